import { landings } from '../belief/animal-steps';
import type { Footprints } from '../belief/footprints';
import { isObstacle } from '../belief/jungle-tables';
import type { JungleTables, Step } from '../belief/jungle-tables';
import { POACHER_COST } from '../rules/animals';
import type { SugarView } from '../rules/types';

/** About how often a cornered player is then caught. */
const CAUGHT_IF_CORNERED = 0.3;
/** The guesses that the search loses when predators block every move for a turn. */
const CROWDING_COST = 0.4;

/** The chance of each mishap in one turn. */
export interface Danger {
  caught: number;
  poacher: number;
  /** Only a pit already seen. */
  pit: number;
  /** That next turn every move, waiting included, ends on or beside a predator. */
  cornered: number;
  /** The expected share of next turn's moves that do. */
  crowding: number;
}

const SAFE: Danger = { caught: 0, poacher: 0, pit: 0, cornered: 0, crowding: 0 };

export function dangerOf(
  tables: JungleTables,
  view: Readonly<SugarView>,
  footprints: Footprints,
  { to }: Step,
): Danger {
  if (view.pits.has(to)) return { ...SAFE, pit: 1 };
  const there = dangerAt(tables, view, to);
  if (tables.options.walls === 0 || footprints.lastVisits()[to] !== -1) return there;
  // An animal on the cell shows that it is open. Otherwise a wall may leave the player where he is.
  if (view.predators.includes(to) || view.poachers.includes(to)) return there;
  const { wall } = footprints.unseenOdds();
  const here = dangerAt(tables, view, view.player);
  const blend = (key: keyof Danger) => wall * here[key] + (1 - wall) * there[key];
  return { ...there, caught: blend('caught'), poacher: blend('poacher') };
}

/** What meeting a poacher costs, in guesses. */
export function poacherCost({ restartCost }: JungleTables, { carrying }: Readonly<SugarView>): number {
  return POACHER_COST + (carrying ? restartCost : 0);
}

/** In guesses. */
export function costOfDanger(tables: JungleTables, view: Readonly<SugarView>, danger: Danger): number {
  return (
    (danger.caught + CAUGHT_IF_CORNERED * danger.cornered) * tables.caughtCost +
    danger.poacher * poacherCost(tables, view) +
    danger.pit * tables.restartCost +
    (view.carrying ? 0 : CROWDING_COST * danger.crowding)
  );
}

function dangerAt(tables: JungleTables, view: Readonly<SugarView>, cell: number): Danger {
  if (cell === view.camp) return SAFE;
  const prey = view.carrying ? cell : undefined;
  const distances = tables.distancesFrom(cell);

  const meeting = (animals: readonly number[], chased?: number) => {
    let missed = 1;
    for (const from of animals) {
      if (from === cell && cell !== view.player) return 1;
      if (distances[from] !== 1) continue;
      missed *=
        1 - landings(tables.jungle, view, from, chased).find((landing) => landing.cell === cell)!.chance;
    }
    return 1 - missed;
  };

  return {
    ...SAFE,
    caught: meeting(view.predators, prey),
    poacher: meeting(view.poachers),
    ...hemmedIn(tables, view, cell, prey),
  };
}

/** Looks at the turn after this one, over all the predators together: two can close every way out. */
function hemmedIn(tables: JungleTables, view: Readonly<SugarView>, cell: number, prey: number | undefined) {
  const { jungle } = tables;
  const distances = tables.distancesFrom(cell);
  const near = view.predators.filter((from) => distances[from]! <= 3);
  if (near.length === 0) return { cornered: 0, crowding: 0 };
  const ways = [cell, ...jungle.neighbours(cell).filter((way) => !isObstacle(view, way))];
  const waysThreatenedFrom = (predator: number) =>
    ways.reduce(
      (bits, way, index) =>
        way !== view.camp && jungle.distance(way, predator) <= 1 ? bits | (1 << index) : bits,
      0,
    );

  // The chance of each set of threatened ways, a bit for each way.
  let chances = new Map([[0, 1]]);
  for (const from of near) {
    const next = new Map<number, number>();
    for (const landing of landings(jungle, view, from, prey)) {
      const bits = waysThreatenedFrom(landing.cell);
      for (const [before, chance] of chances) {
        next.set(before | bits, (next.get(before | bits) ?? 0) + chance * landing.chance);
      }
    }
    chances = next;
  }

  let crowding = 0;
  for (const [bits, chance] of chances) {
    crowding += (chance * ways.filter((_, index) => (bits >> index) & 1).length) / ways.length;
  }
  return { cornered: chances.get((1 << ways.length) - 1) ?? 0, crowding };
}
