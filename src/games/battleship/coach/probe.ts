// What can be said of a probe by looking at the board, as a player would.
import { Grid } from '../../../core/game/grid';
import { mostBy, sumOf } from '../../../core/numbers';
import { chanceOfHit, smallestHidden, type Belief, type Hidden } from '../belief/belief';
import { covers } from '../rules/fleet';
import { rowAndColumn, shipNames } from '../rules/names';
import { MISS, UNPROBED } from '../rules/types';

/** Chances that should add up to 1 may fall just short of it, so anything from here up is a certainty. */
export const CERTAIN = 1 - 1e-9;

/** The ship that a probe follows up, and the chance of hitting it. Undefined for a probe that mainly hunts. */
export function leadAt(belief: Belief, cell: number): { name: string; chance: number } | undefined {
  const { fleet, reports } = belief.options;
  const suspects = belief.suspects().filter(({ placement, length }) => covers(placement, length, cell));
  const chance = Math.min(1, sumOf(suspects.map((suspect) => suspect.chance)));
  if (chance === 0 || 2 * chance < chanceOfHit(belief, cell)) return undefined;
  const { ship } = mostBy(suspects, (suspect) => suspect.chance);
  return { name: reports === 'sunk' ? 'a ship already hit' : `the ${shipNames(fleet)[ship]}`, chance };
}

/** The ways in which the hidden ships could lie across a cell. */
export const waysAcross = ({ hidden }: Belief, cell: number): number =>
  sumOf(hidden.map(({ coverage }) => coverage.counts[cell]!));

/** The hidden ship for which one cell falls furthest short of another. There must be one. */
export function neglectedShip({ hidden }: Belief, cell: number, better: number): Hidden {
  return mostBy(hidden, ({ coverage: { counts, length } }) => (counts[better]! - counts[cell]!) / length);
}

export function isOnEdge({ options: { size } }: Belief, cell: number): boolean {
  return rowAndColumn(cell, size).some((place) => place === 0 || place === size - 1);
}

/** Whether it touches, even at a corner, a hit on a ship that needs no more probes. */
export function isByWreck(belief: Belief, cell: number): boolean {
  const grid = new Grid(belief.options.size);
  const afloat = belief.suspects().filter(({ chance }) => chance > 0.1);
  return [...grid.neighbours(cell), ...grid.corners(cell)].some(
    (near) =>
      belief.view.marks[near]! > 0 &&
      !afloat.some(({ placement, length }) => covers(placement, length, near)),
  );
}

/** A miss in a cell's row or column, with only unprobed cells between them. */
export interface Spacing {
  miss: number;
  distance: number;
}

/** The nearest miss in each direction, as far as it bears on where the smallest hidden ship could lie. */
export function spacingsOf(belief: Belief, cell: number): Spacing[] {
  const { options, view } = belief;
  const [row, column] = rowAndColumn(cell, options.size);
  const reach = 2 * smallestHidden(belief).length - 1;
  const last = options.size - 1;
  const ways = [
    [-1, column],
    [1, last - column],
    [-options.size, row],
    [options.size, last - row],
  ] as const;
  return ways.flatMap(([step, room]) => {
    for (let distance = 1; distance <= Math.min(room, reach); distance++) {
      const miss = cell + distance * step;
      if (view.marks[miss] !== UNPROBED) return view.marks[miss] === MISS ? { miss, distance } : [];
    }
    return [];
  });
}
