import { meanOf } from '../../core/numbers';
import { count, printable } from '../../core/text';
import { commandLine } from '../../node/bot-command';
import { Moments } from '../../stats/statistics';
import { fail, note, pass, skip } from '../marks';
import type { Verdict } from '../marks';
import { CELLS, CONVENTIONS, FRESH_GAMES } from './boards';
import type { Board, Convention } from './boards';
import { place, readableSections } from './judges';
import type { StrategyName } from './tokens';
import type { Judge, Trial } from './trial';

/** A program that was cut short can show that it wins on fewer boards than it takes to show that it does not. */
const FEWEST_BOARDS = { toPass: 5, toFail: 20 };
/** Even with all the luck there is, it takes this many probes to locate both ships. */
const FEWEST_PROBES = 3;
/** The probes that it takes merely to touch both ships, roughly. A mean this many standard errors below is not luck. */
const TOUCHING = { mean: 105, deviation: 48, standardErrors: 4 };

function countsOf(trials: readonly Trial[], wanted: StrategyName) {
  return trials
    .flatMap(readableSections)
    .filter(({ strategy, section }) => strategy === wanted && section.cellsSearched !== undefined)
    .map((each) => ({ ...each, cells: each.section.cellsSearched! }));
}

const freshCounts = (trials: readonly Trial[], strategy: StrategyName) =>
  countsOf(trials, strategy).filter(({ board }) => board.origin === 'fresh');

/** The way of counting that fits most of a program's sweeps. */
export interface Counting {
  convention: Convention;
  fits: number;
  games: number;
}

export function countingOf(trials: readonly Trial[]): Counting {
  const sweeps = countsOf(trials, 'sweep');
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
    countsOf([trial], 'sweep').flatMap(({ game, board, section, cells }) => {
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

/** Board by board against a right sweep, so that neither luck nor the program's own miscounted sweep decides. */
export function judgeStrategic(trials: readonly Trial[], { convention }: Counting, seed: string): Verdict {
  const counts = freshCounts(trials, 'strategic');
  const tooFew = skip(
    `Its strategic search finished ${count(counts.length, 'fresh board')}, too few to compare.`,
  );
  if (counts.length < FEWEST_BOARDS.toPass) return tooFew;
  const saved = new Moments();
  for (const { board, cells } of counts) saved.add(board.sweep[convention] - cells);
  const own = meanOf(counts.map(({ cells }) => cells));
  const means = `${own.toFixed(1)} cells on average, against the sweep's ${(own + saved.mean!).toFixed(1)}, on ${counts.length} fresh boards`;
  if (saved.interval![0] > 0) return pass(`The strategic search took ${means}.`);
  if (counts.length < FEWEST_BOARDS.toFail) return tooFew;
  const deal = ['gridseek', 'deal', 'battleship', '--games', String(FRESH_GAMES), '--seed', seed];
  return fail(
    `Expected the strategic search to take clearly fewer cells than the sweep, but it took ${means}.`,
    `No single board shows that. To get them all: ${printable(commandLine(deal))}`,
  );
}

function oddities(trials: readonly Trial[], strategy: StrategyName): string[] {
  const all = countsOf(trials, strategy).map(({ cells }) => cells);
  const fresh = freshCounts(trials, strategy).map(({ cells }) => cells);
  const [least, most, mean] = [Math.min(...all), Math.max(...all), meanOf(fresh)];
  const luckiestMean =
    TOUCHING.mean - (TOUCHING.standardErrors * TOUCHING.deviation) / Math.sqrt(fresh.length);
  const isTooGood = fresh.length >= FEWEST_BOARDS.toFail && (mean < luckiestMean || most < TOUCHING.mean);
  const remarks = [
    most > CELLS &&
      `counted up to ${most} cells on a grid of ${CELLS}, so it searches some more than once. That is allowed.`,
    least < FEWEST_PROBES &&
      `counted only ${count(least, 'cell')} on a board, which cannot locate both ships.`,
    isTooGood &&
      `took ${mean.toFixed(1)} cells on average and never over ${most}, but merely touching both ships takes about ` +
        `${TOUCHING.mean} on average. Does it look at the ships' places, or leave cells uncounted?`,
  ];
  return remarks.filter((remark) => remark !== false).map((remark) => `The ${strategy} search ${remark}`);
}

/** Only ever a note: the teacher decides what an impossible count means. */
export function judgeHonesty(trials: readonly Trial[]): Verdict {
  const remarks = [...oddities(trials, 'random'), ...oddities(trials, 'strategic')];
  return remarks.length > 0 ? note(...remarks) : pass('An honest search could reach these counts.');
}
