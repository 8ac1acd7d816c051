import type { Board } from './boards';
import { readableSections } from './judges';
import type { StrategyName } from './tokens';
import type { Trial } from './trial';

export interface Count {
  board: Board;
  cells: number;
}

/** By chance, one file in six has three rising counts. */
const GROWTH = { fewestFiles: 8, share: 0.9 };

/** The counts that a strategy printed in one trial. */
export function countsIn(trial: Trial, wanted: StrategyName) {
  return readableSections(trial)
    .filter(({ strategy, section }) => strategy === wanted && section.cellsSearched !== undefined)
    .map((each) => ({ ...each, cells: each.section.cellsSearched! }));
}

/** Whether each game's count starts from the last one's. */
export function growsByGame(trials: readonly Trial[], strategy: StrategyName): boolean {
  const files = trials.map((trial) => countsIn(trial, strategy)).filter(({ length }) => length > 2);
  const rising = files.filter((counts) =>
    counts.slice(1).every(({ cells }, at) => cells > counts[at]!.cells),
  );
  return files.length >= GROWTH.fewestFiles && rising.length >= GROWTH.share * files.length;
}

/** What each game took. A count that is never reset is one fault, and must not fail a second check. */
export function countsOf(trials: readonly Trial[], strategy: StrategyName): Count[] {
  const grows = growsByGame(trials, strategy);
  return trials.flatMap((trial) =>
    countsIn(trial, strategy).map(({ board, cells }, at, all) => ({
      board,
      cells: grows ? cells - (all[at - 1]?.cells ?? 0) : cells,
    })),
  );
}

export const onFreshBoards = (counts: readonly Count[]): Count[] =>
  counts.filter(({ board }) => board.origin === 'fresh');
