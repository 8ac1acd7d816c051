import { count } from '../../core/text';
import { fail, indented } from '../marks';
import type { Verdict } from '../marks';
import type { Program } from '../program/program';
import type { Trouble } from '../program/trouble';
import type { Board } from './boards';
import { ProgramFiles } from './files';
import { readReports, sectionsIn } from './reports';
import type { GameReport } from './reports';
import { STRATEGIES } from './tokens';

/** One run of a program on one input file. */
export interface Trial {
  games: { board: Board; report: GameReport }[];
  trouble: Trouble | undefined;
  /** It ran into the limit on time or output. */
  wasStopped: boolean;
  /** What it printed, or wrote to a file. */
  output: string;
}

/** Something wrong in a trial. */
export interface Finding {
  /** The index of the game that shows it, or is most likely to. */
  game: number;
  /** The same for the same fault on another input. */
  symptom: string;
  words: string[];
}

export type Judge = (trial: Trial) => Finding[];

const sectionCount = (reports: readonly GameReport[]) => reports.flatMap(sectionsIn).length;

/** The index of the first game that lacks a report, else of the last. */
export function gameReached({ games }: Trial): number {
  const index = games.findIndex(({ report }) => sectionsIn(report).length < STRATEGIES.length);
  return index < 0 ? games.length - 1 : index;
}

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
    boards.map(() => board),
  ];
}

/** Runs one program on input files. */
export class Trials {
  readonly files: ProgramFiles;

  constructor(private readonly program: Program) {
    this.files = new ProgramFiles(program);
  }

  async run(boards: readonly Board[]): Promise<Trial> {
    const { program, files } = this;
    files.serve(boards.map(({ line }) => line));
    const run = program.start();
    const { kind } = await run.finish(program.timeoutMs);
    const [fullest] = [run.stdout, ...files.written()]
      .map((text) => ({ text, reports: readReports(text, boards.length) }))
      .sort((a, b) => sectionCount(b.reports) - sectionCount(a.reports) || b.text.length - a.text.length);
    return {
      games: boards.map((board, index) => ({ board, report: fullest!.reports[index]! })),
      trouble: program.troubleIn(run),
      wasStopped: kind !== 'exit',
      output: program.scratch.withoutPath(fullest!.text),
    };
  }

  /** The first fault that the judge finds, on the smallest input that shows it. Undefined if there is none. */
  async failure(
    trials: readonly Trial[],
    judge: Judge,
    unit: 'game' | 'input file',
  ): Promise<Verdict | undefined> {
    const faulty = trials.filter((trial) => judge(trial).length > 0);
    const first = faulty.find(({ trouble }) => !trouble) ?? faulty[0];
    if (!first) return undefined;
    const { trial, finding } = await this.shrink(first, judge);
    const gamesIn = (each: Trial) => new Set(judge(each).map(({ game }) => game)).size;
    const [bad, all] =
      unit === 'game'
        ? [faulty.reduce((sum, each) => sum + gamesIn(each), 0), trials.flatMap(({ games }) => games).length]
        : [faulty.length, trials.length];
    return fail(
      ...finding.words,
      `This check failed on ${bad} of ${count(all, unit)}. To see it, run with this input.txt:`,
      ...indented(trial.games.map(({ board }) => board.line)),
    );
  }

  private async shrink(original: Trial, judge: Judge): Promise<{ trial: Trial; finding: Finding }> {
    const first = judge(original)[0]!;
    const boards = original.games.map(({ board }) => board);
    for (const input of smallerInputs(boards, first.game)) {
      const trial = await this.run(input);
      const finding = judge(trial).find(({ symptom }) => symptom === first.symptom);
      // A shorter file that breaks the program in a new way would only confuse its author.
      if (finding && (original.trouble || !trial.trouble)) return { trial, finding };
      if (trial.wasStopped) break;
    }
    return { trial: original, finding: first };
  }
}
