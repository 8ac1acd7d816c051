import type { Jungle } from './jungle';
import type { SugarOptions } from './types';

/** How Sugar moves: the trail, restless and diagonal options as data, for the rules and the strategies alike. */
export interface Gait {
  /** The numbers of steps that he may take in a turn, all equally likely. */
  stepCounts: readonly number[];
  /** A cell that he left on turn t is closed to him up to turn t + trailTurns, if that is above 0. */
  trailTurns: number;
  /** Where one step could take him, before camp, walls, pits and his trail are ruled out. */
  reach(cell: number): readonly number[];
}

export function gaitOf({ restless, diagonal, trail }: SugarOptions, jungle: Jungle): Gait {
  const withCorners = new Array<readonly number[] | undefined>(diagonal ? jungle.cells : 0);
  return {
    stepCounts: restless ? [0, 1, 2, 3] : [1],
    trailTurns: trail === 'permanent' ? Infinity : trail,
    reach: diagonal
      ? (cell) => (withCorners[cell] ??= [...jungle.neighbours(cell), ...jungle.corners(cell)])
      : (cell) => jungle.neighbours(cell),
  };
}
