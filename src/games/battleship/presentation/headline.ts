import type { Line } from '../../../core/display/picture';
import { count } from '../../../core/text';
import { isSunk } from '../rules/fleet';
import { shipNames } from '../rules/names';
import { MISS, type BattleshipOptions, type BattleshipView } from '../rules/types';
import { shipsAfloat } from '../rules/view';

export function headline(options: BattleshipOptions, view: BattleshipView): Line {
  const { fleet, until } = options;
  const names = shipNames(fleet);
  const last = view.probes.at(-1);
  const afloat = shipsAfloat(options, view);
  if (last === undefined) return { text: `Find ${count(afloat, 'ship')}. Aim, and press Enter.` };
  const sunk = view.sunkAt.indexOf(last);
  if (sunk >= 0) return { text: `You sank the ${names[sunk]}! ${afloat} to go.`, tone: 'good' };
  const hit = names[view.marks[last]! - 1];
  if (view.marks[last] !== MISS)
    return { text: hit ? `You hit the ${hit}. Try beside it.` : 'A hit! Try beside it.', tone: 'warn' };
  const burning = names.find((_, ship) => view.hits[ship]! > 0 && !isSunk(options, view, ship));
  if (burning && until === 'sunk') return { text: `A miss. The ${burning} is still afloat.` };
  return { text: 'A miss. Try where a ship has room.' };
}
