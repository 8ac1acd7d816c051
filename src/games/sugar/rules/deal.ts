import type { Random } from '../../../core/random';
import { HIDING_DISTANCE } from './jungle';
import type { Jungle } from './jungle';
import type { SugarBoard, SugarOptions } from './types';

export const PREDATOR_DISTANCE = 4;

/** Uniform over the allowed cells. The limits on the options make sure that there are plenty. */
export function randomCell(jungle: Jungle, random: Random, isAllowed: (cell: number) => boolean): number {
  for (;;) {
    const cell = random.below(jungle.cells);
    if (isAllowed(cell)) return cell;
  }
}

/** Whether the open cells would still all connect without this one: its neighbours must reach each other. */
function canBlock(jungle: Jungle, blocked: ReadonlySet<number>, candidate: number): boolean {
  const [first, ...others] = jungle.neighbours(candidate).filter((cell) => !blocked.has(cell));
  const unreached = new Set(others);
  const seen = new Set([first!]);
  for (const cell of seen) {
    unreached.delete(cell);
    if (unreached.size === 0) return true;
    for (const next of jungle.neighbours(cell)) if (next !== candidate && !blocked.has(next)) seen.add(next);
  }
  return false;
}

export function deal(options: SugarOptions, jungle: Jungle, random: Random): SugarBoard {
  const camp = random.below(jungle.cells);
  const blocked = new Set<number>();

  const obstacle = () => {
    const isFree = (cell: number) => cell !== camp && !blocked.has(cell) && canBlock(jungle, blocked, cell);
    const cell = randomCell(jungle, random, isFree);
    blocked.add(cell);
    return cell;
  };
  const awayFromCamp = (distance: number) =>
    randomCell(jungle, random, (cell) => !blocked.has(cell) && jungle.distance(cell, camp) >= distance);
  const animals = (length: number) => Array.from({ length }, () => awayFromCamp(PREDATOR_DISTANCE));

  const walls = Array.from({ length: options.walls }, obstacle);
  const pits = Array.from({ length: options.pitfalls }, obstacle);
  const sugar = awayFromCamp(HIDING_DISTANCE);
  return {
    camp,
    sugar,
    predators: animals(options.predators),
    poachers: animals(options.poachers),
    walls,
    pits,
  };
}
