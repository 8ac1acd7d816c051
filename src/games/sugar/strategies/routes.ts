import type { SugarView } from '../types';
import type { Atlas, Step } from './atlas';

/** A cell that the known walls and pits cut off is at least this many steps away. */
export const UNREACHABLE = 2 ** 30;

/**
 * The steps to every cell around the known walls and pits, from the end of each of these steps.
 * Stepping into a pit counts as waiting.
 */
export function routesAfter(
  atlas: Atlas,
  view: Readonly<SugarView>,
  steps: readonly Step[],
): ArrayLike<number>[] {
  if (view.walls.size + view.pits.size === 0) return steps.map(({ to }) => atlas.distancesFrom(to));
  const { lengths, firstSteps } = explore(atlas, view, steps);
  return steps.map(({ to }, index) => {
    if (to === view.player || view.pits.has(to)) return lengths;
    // On a grid every step changes every distance by exactly one, so one search serves them all.
    const after = new Int32Array(lengths.length);
    for (let cell = 0; cell < after.length; cell++) {
      after[cell] = lengths[cell]! + 1 - 2 * ((firstSteps[cell]! >> index) & 1);
    }
    return after;
  });
}

/** Breadth first from the player. `firstSteps` has a bit for each step that starts a shortest way there. */
function explore({ jungle }: Atlas, view: Readonly<SugarView>, steps: readonly Step[]) {
  const lengths = new Int32Array(jungle.cells).fill(UNREACHABLE);
  const firstSteps = new Uint8Array(jungle.cells);
  const isSettled = new Uint8Array(jungle.cells);
  for (const cell of [view.player, ...view.walls, ...view.pits]) isSettled[cell] = 1;
  lengths[view.player] = 0;

  let frontier: number[] = [];
  steps.forEach(({ to }, index) => {
    if (isSettled[to]) return;
    firstSteps[to] = 1 << index;
    frontier.push(to);
  });
  for (let length = 1; frontier.length > 0; length++) {
    for (const cell of frontier) {
      lengths[cell] = length;
      isSettled[cell] = 1;
    }
    const next: number[] = [];
    for (const cell of frontier) {
      for (const neighbour of jungle.neighbours(cell)) {
        if (isSettled[neighbour]) continue;
        if (firstSteps[neighbour] === 0) next.push(neighbour);
        firstSteps[neighbour]! |= firstSteps[cell]!;
      }
    }
    frontier = next;
  }
  return { lengths, firstSteps };
}
