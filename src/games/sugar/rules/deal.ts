import type { Random } from '../../../core/game/random';
import { HIDING_DISTANCE, type Jungle } from './jungle';
import type { SugarBoard, SugarOptions } from './types';

const PREDATOR_DISTANCE = 4;
/** How many cells `canBlock` searches from each neighbour on its first try. */
const FIRST_SEARCH = 32;

/** Draws uniformly from the allowed cells, by trying until one fits. The limits on the options leave plenty of them. */
export function randomCell(jungle: Jungle, random: Random, isAllowed: (cell: number) => boolean): number {
  for (;;) {
    const cell = random.below(jungle.cells);
    if (isAllowed(cell)) return cell;
  }
}

/** Whether the open cells beside a cell all connect round its corners, as they nearly always do. */
function connectAround(open: readonly number[], blocked: ReadonlySet<number>, centre: number): boolean {
  const joined = open.slice(0, 1);
  for (const cell of joined) {
    for (const other of open) {
      const corner = cell + other - centre;
      if (corner !== centre && !joined.includes(other) && !blocked.has(corner)) joined.push(other);
    }
  }
  return joined.length === open.length;
}

/** Whether the open cells would still all connect without this one: its neighbours must reach each other. */
function canBlock(jungle: Jungle, blocked: ReadonlySet<number>, candidate: number): boolean {
  const open = jungle.neighbours(candidate).filter((cell) => !blocked.has(cell));
  if (connectAround(open, blocked, candidate)) return true;
  // Each neighbour searches a little further in turn, so a small pocket is found before the whole jungle is searched.
  for (let limit = FIRST_SEARCH; ; limit *= 4) {
    for (const start of open) {
      const seen = new Set([start]);
      for (const cell of seen) {
        for (const next of jungle.neighbours(cell))
          if (next !== candidate && !blocked.has(next)) seen.add(next);
        if (seen.size > limit) break;
      }
      if (open.every((cell) => seen.has(cell))) return true;
      if (seen.size <= limit) return false;
    }
  }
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
