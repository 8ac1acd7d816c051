import { count } from '../../core/text';
import { fail, pass, unsure, type Assignment, type Verdict, type Verdicts } from '../marks';
import type { Subject } from '../subject';
import { redirectAbsolutePaths } from './absolute-paths';
import { testFiles } from './boards';
import { countsOf } from './counts';
import { exhibitOf, failureIn, inputOf } from './failure';
import { judgeHonesty } from './honesty';
import { judgeEnding, judgeReports, readableSections, wholeSections } from './judges';
import { judgeReadability } from './readability';
import { judgeShips } from './ships';
import { judgeStrategic } from './strategic';
import { countingOf, otherSweep, sweepJudge } from './sweep';
import { STRATEGIES, type StrategyName } from './tokens';
import { Trials, type Trial } from './trial';

const POINTS = {
  builds: 5,
  'ends cleanly': 10,
  'reads the input': 5,
  'readable output': 5,
  'every game': 10,
  ships: 20,
  'sweep count': 20,
  'beats the sweep': 15,
  'honest counts': 10,
};
type BattleshipVerdicts = Verdicts<keyof typeof POINTS>;

/** A program that answered less than this share of the boards has not shown what it can do. */
const LEAST_ANSWERED = 0.5;

/** A program that had to be stopped, or that never got as far as an answer, is for a person to look at. */
function unfinished(trials: readonly Trial[], isAnswered: boolean): Verdict | undefined {
  const trial =
    trials.find(({ trouble }) => trouble?.byHand) ?? trials.find(({ trouble }) => trouble && !isAnswered);
  if (!trial) return undefined;
  const { byHand, summary } = trial.trouble!;
  const reason = byHand ?? `It ${summary}, and answered too few games to be marked.`;
  const { words } = judgeEnding(trial)[0]!;
  return { ...unsure(reason, ...words, 'Its input.txt was:', ...inputOf(trial)), exhibit: exhibitOf(trial) };
}

function hasFixedShips(trials: readonly Trial[]): boolean {
  const cellsIn = (trial: Trial) =>
    wholeSections(trial).flatMap(({ section }) => section.ships.flatMap((ship) => [...ship]));
  const [first, ...others] = trials.map((trial) => [...new Set(cellsIn(trial))].sort().join());
  return first !== '' && others.length > 0 && others.every((cells) => cells === first);
}

async function judgeAnswers(
  runner: Trials,
  trials: readonly Trial[],
  seed: string,
): Promise<BattleshipVerdicts> {
  const answered = new Set(trials.flatMap(readableSections).map(({ board }) => board)).size;
  const games = count(answered, 'game');
  const due =
    STRATEGIES.length * trials.filter(({ trouble }) => !trouble).flatMap((trial) => trial.games).length;
  const counting = countingOf(trials);
  const absence = (strategy: StrategyName) => {
    if (countsOf(trials, strategy).length > 0) return undefined;
    return due > 0
      ? fail(`It has no ${strategy} search.`)
      : unsure(`It always crashed before its ${strategy} search reported.`);
  };
  return {
    'every game':
      (await failureIn(runner, trials, judgeReports, { total: due, noun: 'report' })) ??
      pass(`Its strategies reported on ${games}.`),
    ships:
      (await failureIn(runner, trials, judgeShips, {
        total: answered,
        noun: 'game',
      })) ?? pass(`Both ships are right on ${games}.`),
    'sweep count':
      absence('sweep') ??
      otherSweep(trials, counting) ??
      (await failureIn(runner, trials, sweepJudge(counting), { total: counting.games, noun: 'game' })) ??
      pass(`Right on ${count(counting.games, 'game')}, counting ${counting.convention}.`),
    'beats the sweep': absence('strategic') ?? judgeStrategic(trials, counting.convention, seed),
    'honest counts': absence('random') ?? judgeHonesty(trials),
  };
}

async function examine(subject: Subject, seed: string): Promise<BattleshipVerdicts> {
  const runner = new Trials(subject);
  const files = testFiles(seed);
  const wholeFiles = await runner.runAll(files);
  const trials = [...wholeFiles, ...(await runner.runMissed(wholeFiles))];
  const answered = new Set(trials.flatMap(wholeSections).map(({ board }) => board)).size;
  const cutShort = unfinished(trials, answered >= LEAST_ANSWERED * files.flat().length);
  if (cutShort) return { 'ends cleanly': cutShort };

  const ending =
    (await failureIn(runner, wholeFiles, judgeEnding, { total: wholeFiles.length, noun: 'run' })) ??
    pass(`It ended by itself, without an error, on ${count(wholeFiles.length, 'input file')}.`);
  if (hasFixedShips(wholeFiles))
    return {
      'ends cleanly': ending,
      'reads the input': unsure('It reported the same ships whatever input.txt held.'),
    };
  const readability = judgeReadability(trials);
  const verdicts = { 'ends cleanly': ending, 'readable output': readability };
  if (readability?.status !== 'pass') return verdicts;
  return {
    ...verdicts,
    'reads the input': runner.way.verdict,
    ...(await judgeAnswers(runner, trials, seed)),
  };
}

export const battleshipAssignment: Assignment = {
  name: 'battleship',
  points: POINTS,
  sign: /sweep|strateg/i,
  prepare: redirectAbsolutePaths,
  examine,
};
