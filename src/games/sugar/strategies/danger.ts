import { landings } from '../belief/animal-steps';
import type { Ground } from '../belief/ground';
import { isObstacle, type JungleTables, type Step } from '../belief/jungle-tables';
import { POACHER_COST } from '../rules/animals';
import type { SugarView } from '../rules/types';
import { Flight } from './flight';

/** Roughly the chance that a player who is cornered is then caught. */
const CAUGHT_IF_CORNERED = 0.3;
/** The guesses that the search loses when predators block every move for a turn. */
const CROWDING_COST = 0.4;

/** The chance of each mishap in one turn. */
export interface Danger {
  caught: number;
  poacher: number;
  /** 1 for a step into a known pit. The risk of an unseen one is part of the step's effort. */
  pit: number;
  /**
   * The chance that next turn's safest move still ends on or beside a predator, because every move does or because an
   * unseen wall blocks the way out.
   */
  cornered: number;
  /** The expected share of next turn's moves, waiting included, that aim on or beside a predator. */
  crowding: number;
  /**
   * The chance of being caught in the next few turns, however well the player flees. It is worked out only while
   * carrying Sugar in a jungle with walls.
   */
  runDown: number;
}

const SAFE: Danger = { caught: 0, poacher: 0, pit: 0, cornered: 0, crowding: 0, runDown: 0 };

/** Gives the danger of any step that is open to the player now. */
export function dangersOfSteps(
  tables: JungleTables,
  view: Readonly<SugarView>,
  ground: Ground,
): (step: Step) => Danger {
  const flight = view.carrying && tables.options.walls > 0 ? new Flight(tables, view, ground) : undefined;
  const dangerOn = (cell: number) => ({
    ...dangerAt(tables, view, ground, cell),
    runDown: flight?.riskAfter(cell) ?? 0,
  });
  const here = dangerOn(view.player);

  return ({ to }) => {
    if (view.pits.has(to)) return { ...SAFE, pit: 1 };
    if (to === view.player) return here;
    const there = dangerOn(to);
    // A wall would leave the player where he is.
    const wall = ground.wallChance(to);
    const blend = (key: keyof Danger) => wall * here[key] + (1 - wall) * there[key];
    return {
      ...there,
      caught: blend('caught'),
      poacher: blend('poacher'),
      cornered: blend('cornered'),
      runDown: blend('runDown'),
    };
  };
}

/** What meeting a poacher costs, in guesses. */
export function poacherCost({ restartCost }: JungleTables, { carrying }: Readonly<SugarView>): number {
  return POACHER_COST + (carrying ? restartCost : 0);
}

/** What a danger is expected to cost, in guesses. */
export function costOfDanger(tables: JungleTables, view: Readonly<SugarView>, danger: Danger): number {
  // Both estimate the same risk, so take the larger. `runDown` looks further ahead, and `cornered` counts every predator.
  const caughtLater = Math.max(danger.runDown, CAUGHT_IF_CORNERED * danger.cornered);
  return (
    (danger.caught + caughtLater) * tables.caughtCost +
    danger.poacher * poacherCost(tables, view) +
    danger.pit * tables.restartCost +
    (view.carrying ? 0 : CROWDING_COST * danger.crowding)
  );
}

function dangerAt(tables: JungleTables, view: Readonly<SugarView>, ground: Ground, cell: number): Danger {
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
    ...hemmedIn(tables, view, ground, cell, prey),
  };
}

/** Looks at the turn after this one, over all the predators together: two can close every way out. */
function hemmedIn(
  tables: JungleTables,
  view: Readonly<SugarView>,
  ground: Ground,
  cell: number,
  prey: number | undefined,
) {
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

  let [cornered, crowding] = [0, 0];
  for (const [bits, chance] of chances) {
    const clear = ways.filter((_, index) => !((bits >> index) & 1));
    crowding += chance * (1 - clear.length / ways.length);
    // There is one try at getting away, and it fails if the way turns out to be a wall.
    if (clear[0] !== cell) cornered += chance * Math.min(1, ...clear.map((way) => ground.wallChance(way)));
  }
  return { cornered, crowding };
}
