import { count } from '../../core/text';
import { fail, pass, skip } from '../marks';
import type { Assignment, Verdicts } from '../marks';
import type { Program } from '../program/program';
import { testFiles } from './boards';
import type { Board } from './boards';
import { countingOf, judgeHonesty, judgeStrategic, sweepJudge } from './counts';
import { judgeEnding, judgeReports, readableSections, wholeSections } from './judges';
import { judgeReadability, whyInputIsUnread } from './no-answer';
import { judgeShips } from './ships';
import { STRATEGIES } from './tokens';
import { Trials } from './trial';
import type { Trial } from './trial';

const POINTS = {
  builds: 5,
  'ends cleanly': 15,
  'reads the input': 5,
  'readable output': 5,
  'every game': 15,
  ships: 20,
  'sweep count': 20,
  'beats the sweep': 15,
  'honest counts': 0,
};
type BattleshipVerdicts = Verdicts<keyof typeof POINTS>;

/** Each costs a whole timeout, so after this many the remaining files are not tried. */
const MOST_STOPS = 3;
/** Right answers earn nothing until they go beyond the sample, which the student has seen. */
const FEWEST_GAMES = 6;

async function runFiles(runner: Trials, files: readonly Board[][]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const boards of files) {
    trials.push(await runner.run(boards));
    const stops = trials.filter(({ wasStopped }) => wasStopped).length;
    if (stops >= (trials.flatMap(wholeSections).length > 0 ? MOST_STOPS : 1)) break;
  }
  return trials;
}

async function judgeAnswers(
  runner: Trials,
  trials: readonly Trial[],
  seed: string,
): Promise<BattleshipVerdicts> {
  const counting = countingOf(trials);
  const reported = new Set(trials.flatMap(readableSections).map(({ board }) => board)).size;
  const games = count(reported, 'game');
  const passOn = (judged: number, words: string) =>
    judged >= FEWEST_GAMES ? pass(words) : skip('It answered too few games to tell.');
  const isComplete = trials.every(
    (trial) => readableSections(trial).length === STRATEGIES.length * trial.games.length,
  );
  const sweepIsRight = `Right on ${count(counting.games, 'game')}, counting ${counting.convention}.`;
  return {
    'reads the input': passOn(reported, 'It read the games that it was given.'),
    'every game':
      (await runner.failure(trials, judgeReports, 'game')) ??
      (isComplete
        ? pass(`All three strategies reported on ${games}.`)
        : skip('Some games were cut short, or could not be read.')),
    ships:
      (await runner.failure(trials, judgeShips, 'game')) ??
      passOn(reported, `Both ships are right on ${games}.`),
    'sweep count':
      (await runner.failure(trials, sweepJudge(counting), 'game')) ?? passOn(counting.games, sweepIsRight),
    'beats the sweep': judgeStrategic(trials, counting, seed),
    'honest counts': judgeHonesty(trials),
  };
}

async function examine(program: Program, seed: string): Promise<BattleshipVerdicts> {
  const runner = new Trials(program);
  const trials = await runFiles(runner, testFiles(seed));
  const ending =
    (await runner.failure(trials, judgeEnding, 'input file')) ??
    pass(`It ended by itself, without an error, on ${count(trials.length, 'input file')}.`);
  const cause = whyInputIsUnread(trials, runner.files, program.sources);
  if (cause !== undefined) return { 'ends cleanly': ending, 'reads the input': fail(cause) };

  const readability = judgeReadability(trials);
  const verdicts = { 'ends cleanly': ending, 'readable output': readability };
  if (trials.flatMap(readableSections).length > 0)
    return { ...verdicts, ...(await judgeAnswers(runner, trials, seed)) };
  return readability
    ? verdicts
    : { ...verdicts, 'every game': await runner.failure(trials, judgeReports, 'game') };
}

export const battleshipAssignment: Assignment = { name: 'battleship', points: POINTS, examine };
