import { sumOf } from '../../../core/numbers';
import { beliefOf } from '../belief';
import type { Belief } from '../belief/belief';
import { cellsOf, covers } from '../rules/fleet';
import { MISS, UNNAMED, UNPROBED } from '../rules/types';
import { viewAfter } from '../rules/view';
import { crowdingAt } from './crowding';

/** One answer that a probe may get, and what would then be known. */
export interface Answer {
  chance: number;
  after: Belief;
}

/** `ship` is MISS for a miss. */
interface Strike {
  chance: number;
  ship: number;
  sinks: boolean;
}

/** An answer that is less likely than this is not worth working out. */
const NEGLIGIBLE = 1e-6;

/** The hits that a probe may make. Those that would leave the same work to do are counted as one. */
function strikesAt(belief: Belief, cell: number): Strike[] {
  const { options, view } = belief;
  // A ship that has been located needs no more probes, so it is no suspect, but it is still there.
  const located = belief.contacts.find(
    ({ placements, length }) =>
      options.until === 'located' && placements.length === 1 && covers(placements[0]!, length, cell),
  );
  if (located) return [{ chance: 1, ship: located.ship, sinks: false }];
  const strikes = new Map<string, Strike>();
  const add = (kind: string, { chance, ship, sinks }: Strike) => {
    const key = options.reports === 'sunk' ? String(sinks && options.fleet[ship]) : kind;
    if (chance > 0) strikes.set(key, { chance: chance + (strikes.get(key)?.chance ?? 0), ship, sinks });
  };
  for (const { ship, length, placement, chance } of belief.suspects()) {
    if (!covers(placement, length, cell)) continue;
    const sinks = cellsOf(placement, length).every(
      (other) => other === cell || view.marks[other] !== UNPROBED,
    );
    add(`ship ${ship}`, { chance, ship, sinks });
  }
  const crowding = crowdingAt(belief, cell);
  for (const [index, { ship, coverage }] of belief.hidden.entries()) {
    const { counts, total, length } = coverage;
    const chance = (belief.untouchedChance(ship) * crowding[index]! * counts[cell]!) / total;
    add(`length ${length}`, { chance, ship, sinks: length === 1 });
  }
  return [...strikes.values()];
}

function beliefAfter({ options, view }: Belief, cell: number, { ship, sinks }: Strike): Belief {
  const isNamed = ship === MISS || options.reports !== 'sunk';
  const answer = isNamed ? { ship } : { ship: UNNAMED, sank: sinks ? ship : undefined };
  const before = { ...view, moves: view.probes.length, outcome: null };
  return beliefOf(options, viewAfter(options, before, { type: 'probe', cell, ...answer })).update();
}

/** The answers that a probe may get. Their chances add up to 1. */
export function answersTo(belief: Belief, cell: number): Answer[] {
  const strikes = strikesAt(belief, cell);
  const hitChance = sumOf(strikes.map(({ chance }) => chance));
  // The belief takes the ships one at a time, so on a crowded board their chances may add up to more than 1.
  const total = Math.max(1, hitChance);
  return [...strikes, { chance: total - hitChance, ship: MISS, sinks: false }]
    .filter(({ chance }) => chance > NEGLIGIBLE)
    .map((strike) => ({
      chance: strike.chance / total,
      after: beliefAfter(belief, cell, strike),
    }));
}
