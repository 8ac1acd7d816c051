// Turns what a judge finds into a verdict: its share of the points, and a small input that shows the fault.
import { count } from '../../core/text';
import { fail, indented, type Exhibit, type Verdict } from '../marks';
import type { Board } from './boards';
import type { Trial, Trials } from './trial';

/** One case that failed in a trial. */
export interface Finding {
  /** The index of the game that shows it, or is most likely to. */
  game: number;
  /** The same for the same fault on another input. */
  symptom: string;
  words: string[];
}

export type Judge = (trial: Trial) => Finding[];

/** A fault that shows on the first few runs of an input is taken to show on all. */
const REPEATS = { few: 4, all: 10 };

export const inputOf = ({ games }: Trial): string[] => indented(games.map(({ board }) => board.line));

export const exhibitOf = (trial: Trial): Exhibit => ({
  caption: ['What it printed for this input.txt:', ...inputOf(trial)].join('\n'),
  text: trial.screen,
});

/** Inputs that may show a fault in fewer games, the likeliest first. */
function smallerInputs(boards: readonly Board[], suspect: number): Board[][] {
  const board = boards[suspect]!;
  const others = boards.filter((other) => other !== board);
  return [
    [board],
    ...others.map((other) => [other]),
    // For what one game leaves behind for the next.
    ...boards.slice(0, suspect).map((earlier) => [earlier, board]),
    // For a program that needs exactly three.
    [board, board, board],
  ];
}

const boardsOf = ({ games }: Trial) => games.map(({ board }) => board);

async function shrink(
  runner: Trials,
  original: Trial,
  judge: Judge,
): Promise<{ trial: Trial; finding: Finding }> {
  const first = judge(original)[0]!;
  for (const input of smallerInputs(boardsOf(original), first.game)) {
    const trial = await runner.run(input);
    const finding = judge(trial).find(({ symptom }) => symptom === first.symptom);
    // A shorter file that breaks the program in a new way would only confuse its author.
    if (finding && (original.trouble || !trial.trouble)) return { trial, finding };
    if (trial.trouble?.byHand) break;
  }
  return { trial: original, finding: first };
}

async function howToSee(runner: Trials, shown: Trial, judge: Judge): Promise<string> {
  let [runs, failures] = [1, 1];
  while (runs < (failures === runs ? REPEATS.few : REPEATS.all)) {
    const trial = await runner.run(boardsOf(shown));
    if (trial.trouble?.byHand) break;
    runs++;
    if (judge(trial).length > 0) failures++;
  }
  return failures === runs
    ? 'To see it, run with this input.txt:'
    : `It comes and goes at random: it showed on ${failures} of ${runs} runs with this input.txt:`;
}

/** Undefined if the judge finds nothing. Each finding is one of `cases.total`. */
export async function failureIn(
  runner: Trials,
  trials: readonly Trial[],
  judge: Judge,
  cases: { total: number; noun: string },
): Promise<Verdict | undefined> {
  const faulty = trials.filter((trial) => judge(trial).length > 0);
  const first = faulty.find(({ trouble }) => !trouble) ?? faulty[0];
  if (!first) return undefined;
  const { trial, finding } = await shrink(runner, first, judge);
  const failed = faulty.flatMap(judge).length;
  const tally = `This check failed on ${failed} of ${count(cases.total, cases.noun)}.`;
  return {
    ...fail(...finding.words, `${tally} ${await howToSee(runner, trial, judge)}`, ...inputOf(trial)),
    share: 1 - failed / cases.total,
    exhibit: exhibitOf(trial),
  };
}
