import { count, printable, quote } from '../../core/text';
import { fail, indented, pass, skip, UNREADABLE } from '../marks';
import type { Assignment, Verdict, Verdicts } from '../marks';
import type { Program } from '../program/program';
import { excerpt } from '../program/trouble';
import { testFiles } from './boards';
import type { Board } from './boards';
import { countingOf, judgeHonesty, judgeStrategic, sweepJudge } from './counts';
import {
  isUnreadable,
  judgeEnding,
  judgeReports,
  judgeShips,
  readableSections,
  wholeSections,
} from './judges';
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
const READS_KEYBOARD = /System\.in\b|(?<![\w.])input\(|\bstdin\b/;

async function runFiles(runner: Trials, files: readonly Board[][]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const boards of files) {
    trials.push(await runner.run(boards));
    const stops = trials.filter(({ wasStopped }) => wasStopped).length;
    if (stops >= (trials.flatMap(wholeSections).length > 0 ? MOST_STOPS : 1)) break;
  }
  return trials;
}

/** Why its output has nothing to do with the file that it was given, where that can be told. */
function whyInputIsUnread(
  trials: readonly Trial[],
  { files }: Trials,
  { sources }: Program,
): string | undefined {
  const sections = trials.flatMap(wholeSections);
  const answers = trials.map((trial) =>
    wholeSections(trial)
      .flatMap(({ section }) => section.ships.flatMap((cells) => [...cells]))
      .sort()
      .join(),
  );
  const isDeaf = trials.length > 1 && new Set(answers).size === 1 && answers[0] !== '';
  if (sections.length > 0 && !isDeaf) return undefined;
  if (files.absolutePath) {
    const { path, source } = files.absolutePath;
    return `${printable(source)} opens ${quote(path, 120)}, an absolute path on its author's machine. Open "input.txt" instead.`;
  }
  if (isDeaf) return 'It reported the same ships whatever input.txt held. Read the games from that file.';
  const typist = sources.find(({ code }) => READS_KEYBOARD.test(code));
  const isSilent = trials.every(({ trouble, firstLines }) => trouble ?? !/\d/.test(firstLines.join()));
  if (!typist || !isSilent) return undefined;
  return `It reported no game, and ${printable(typist.path)} seems to wait for typed input. Read input.txt, and ask for nothing.`;
}

function judgeReadability(trials: readonly Trial[]): Verdict | undefined {
  const sections = trials.flatMap(wholeSections);
  const line = sections.find(({ section, board }) => isUnreadable(section, board))?.section.unread;
  const clean = trials.find(({ trouble, firstLines }) => !trouble && firstLines.length > 0);
  const example =
    'Expected lines such as "Strategy: Horizontal Sweep", "Number of cells searched: 117" and "Carrier found: (0,0) to (0,4)".';
  if (line !== undefined)
    return fail(`Could not read this line. ${UNREADABLE}`, ...indented(excerpt([line])), example);
  if (sections.length > 0) return pass('Its output was understood.');
  return (
    clean &&
    fail(
      `Could not read its output, which begins as below. ${UNREADABLE}`,
      ...indented(clean.firstLines),
      example,
    )
  );
}

async function judgeAnswers(
  runner: Trials,
  trials: readonly Trial[],
  seed: string,
): Promise<BattleshipVerdicts> {
  const counting = countingOf(trials);
  const games = count(new Set(trials.flatMap(readableSections).map(({ board }) => board)).size, 'game');
  const isComplete = trials.every(
    (trial) => readableSections(trial).length === STRATEGIES.length * trial.games.length,
  );
  const sweepIsRight = `Right on ${count(counting.games, 'game')}, counting ${counting.convention}.`;
  return {
    'reads the input': pass('It read the games that it was given.'),
    'every game':
      (await runner.failure(trials, judgeReports, 'game')) ??
      (isComplete
        ? pass(`All three strategies reported on ${games}.`)
        : skip('Some games were cut short, or could not be read.')),
    ships: (await runner.failure(trials, judgeShips, 'game')) ?? pass(`Both ships are right on ${games}.`),
    'sweep count':
      (await runner.failure(trials, sweepJudge(counting), 'game')) ??
      (counting.games > 0 ? pass(sweepIsRight) : skip('No count of a sweep was found.')),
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
  const cause = whyInputIsUnread(trials, runner, program);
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
