import { note, unsure, type Verdict } from '../marks';
import { CELLS, CONVENTIONS, type Board, type Convention } from './boards';
import { countsIn, onFreshBoards } from './counts';
import type { Judge } from './failure';
import { place } from './judges';
import type { Trial } from './trial';

/**
 * How far past its first touch of the later ship a sweep may count, if it turns aside to follow each ship that it hits:
 * surely, and where its own way of counting would have to be read from the source.
 */
const FOLLOWING = { surely: { least: 1, most: 30 }, perhaps: { least: -10, most: 45 } };
const MOSTLY = 0.85;

const sweepsIn = (trials: readonly Trial[]) => trials.flatMap((trial) => countsIn(trial, 'sweep'));

/** The way of counting that fits most of a program's sweeps. */
export interface Counting {
  convention: Convention;
  fits: number;
  games: number;
}

export function countingOf(trials: readonly Trial[]): Counting {
  const sweeps = sweepsIn(trials);
  const fitsOf = (convention: Convention) =>
    sweeps.filter(({ board, cells }) => board.sweep[convention] === cells).length;
  const convention = CONVENTIONS.toSorted((a, b) => fitsOf(b) - fitsOf(a))[0]!;
  return { convention, fits: fitsOf(convention), games: sweeps.length };
}

function likelyCause({ sweep, byColumns, ships }: Board, cells: number): string {
  const other = CONVENTIONS.find((convention) => sweep[convention] === cells);
  const shipCells = ships.flat().length;
  if (other) return ` That is the count ${other}: keep to one way of counting.`;
  if ([byColumns, byColumns - 1].includes(cells)) return ' That fits a sweep by columns: go row by row.';
  if (cells === sweep['until sunk'] - shipCells)
    return ` That leaves out the ships' own ${shipCells} cells: hits count too.`;
  return cells === CELLS ? ' That is the whole grid: stop once both ships are found.' : '';
}

export function sweepJudge({ convention, fits, games }: Counting): Judge {
  const isSettled = fits > games / 2;
  return (trial) =>
    countsIn(trial, 'sweep').flatMap(({ game, board, section, cells }) => {
      if (cells === board.sweep[convention]) return [];
      const expected = isSettled
        ? `${board.sweep[convention]} cells (${convention}, as on most of its games)`
        : CONVENTIONS.map((each) => `${board.sweep[each]} (${each})`).join(' or ');
      const cause = likelyCause(board, cells);
      return [
        {
          game,
          symptom: cause,
          words: [`${place(game, section)}: expected ${expected}, but got ${cells}.${cause}`],
        },
      ];
    });
}

/** A verdict on counts that are not the key's, and yet may be no mistake. */
export function otherSweep(trials: readonly Trial[], { fits, games }: Counting): Verdict | undefined {
  if (fits === games) return undefined;
  // Where the ships touch, following one may find the other early.
  const fresh = onFreshBoards(sweepsIn(trials)).map(({ board, cells }) => cells - board.untilTouched);
  const isWithin = ({ least, most }: { least: number; most: number }) =>
    fresh.filter((more) => more >= least && more <= most).length > MOSTLY * fresh.length;
  if (isWithin(FOLLOWING.surely))
    return note(
      'Its counts are those of a sweep by rows that follows a ship once it is hit. That is allowed.',
    );
  if (isWithin(FOLLOWING.perhaps))
    return unsure('Its sweep goes by rows, but seems to stop counting once it has touched both ships.');
  return CONVENTIONS.some((convention) => printsKey(trials, convention)) && fits < MOSTLY * games
    ? unsure("Its output holds the sweep's right counts, but not where they were looked for.")
    : undefined;
}

/** Whether the right counts are there at all, which does not depend on how the output is read. */
function printsKey(trials: readonly Trial[], convention: Convention): boolean {
  const found = trials.flatMap((trial) => {
    const numbers = new Set(trial.screen.match(/\d+/g));
    return countsIn(trial, 'sweep').map(({ board }) => numbers.has(String(board.sweep[convention])));
  });
  return found.filter(Boolean).length > MOSTLY * found.length;
}
