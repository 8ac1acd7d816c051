import { meanOf } from '../../core/numbers';
import { count, printable } from '../../core/text';
import { commandLine } from '../../node/program/bot-command';
import { Moments } from '../../stats/statistics';
import { fail, pass, unsure, type Verdict } from '../marks';
import { FRESH_GAMES, type Convention } from './boards';
import { countsOf, onFreshBoards, type Count } from './counts';
import type { Trial } from './trial';

/** A program that was cut short can show that it wins on fewer boards than it takes to show that it does not. */
const FEWEST_BOARDS = { toPass: 5, toFail: 20 };
/** A mean saving of this many cells may be real, even where so few boards cannot prove it. */
const FAIR_SAVING = 50;

function savingsOf(counts: readonly Count[], convention: Convention): Moments {
  const saved = new Moments();
  for (const { board, cells } of counts) saved.add(board.sweep[convention] - cells);
  return saved;
}

/** Board by board against a right sweep, so that neither luck nor the program's own miscounted sweep decides. */
export function judgeStrategic(trials: readonly Trial[], convention: Convention, seed: string): Verdict {
  const counts = onFreshBoards(countsOf(trials, 'strategic'));
  const tooFew = unsure(
    `Its strategic search finished ${count(counts.length, 'fresh board')}, too few to judge.`,
  );
  if (counts.length < FEWEST_BOARDS.toPass) return tooFew;
  const saved = savingsOf(counts, convention);
  const own = meanOf(counts.map(({ cells }) => cells));
  const means = `${own.toFixed(1)} cells on average, against the sweep's ${(own + saved.mean!).toFixed(1)}, on ${counts.length} fresh boards`;
  if (saved.interval![0] > 0) return pass(`The strategic search took ${means}.`);
  if (counts.length < FEWEST_BOARDS.toFail) return tooFew;
  if (saved.mean! >= FAIR_SAVING) return unsure(`The strategic search took ${means}, which may be luck.`);
  if ((savingsOf(onFreshBoards(countsOf(trials, 'random')), convention).mean ?? 0) >= FAIR_SAVING)
    return unsure(
      'Its random search beats the sweep and its strategic one does not, so which is which is unclear.',
    );
  const deal = ['gridseek', 'deal', 'battleship', '--games', String(FRESH_GAMES), '--seed', seed];
  return fail(
    `Expected the strategic search to take clearly fewer cells than the sweep, but it took ${means}.`,
    `No single board shows that. To get them all: ${printable(commandLine(deal))}`,
  );
}
