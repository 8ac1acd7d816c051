import type { Subject } from '../subject';
import type { Trouble } from '../trouble';
import type { Board } from './boards';
import { ProgramFiles } from './files';
import { readReports, sectionsIn, type GameReport } from './reports';
import { STRATEGIES } from './tokens';
import { LAST_KEYS, otherWays, USUAL_WAY } from './ways-in';

/** One run of a program on one input file. */
export interface Trial {
  games: { board: Board; report: GameReport }[];
  trouble: Trouble | undefined;
  /** What it printed on stdout, or wrote to a file. */
  output: string;
  /** The same, with its errors. */
  screen: string;
}

/** A program that has answered none of this many files is not given the rest. */
const MOST_UNANSWERED = 3;

const sectionCount = (reports: readonly GameReport[]) => reports.flatMap(sectionsIn).length;
const isComplete = (report: GameReport) => sectionsIn(report).length === STRATEGIES.length;

/** The index of the first game that lacks a report, else of the last. */
export function gameReached({ games }: Trial): number {
  const index = games.findIndex(({ report }) => !isComplete(report));
  return index < 0 ? games.length - 1 : index;
}

/** Whether anything in it could only have come from its input. */
const hasReadInput = ({ games }: Trial) =>
  games.some(({ board, report }) =>
    sectionsIn(report).some(
      ([, { ships, cellsSearched }]) =>
        Object.values(board.sweep).includes(cellsSearched ?? NaN) ||
        ships.some((printed) => printed.size > 1 && board.ships.flat().some((cell) => printed.has(cell))),
    ),
  );

/** A program may show the next game's ships before that game's heading. They are no part of the last report. */
function dropEcho(report: GameReport, board: Board, next: Board): void {
  const echoed = next.ships.flat();
  for (const printed of Object.values(report).flatMap(({ ships }) => ships)) {
    const own = board.ships.find((ship) => printed.has(ship[0]!) && printed.has(ship.at(-1)!));
    if (own) echoed.filter((cell) => !own.includes(cell)).forEach((cell) => printed.delete(cell));
  }
}

export function gamesIn(output: string, boards: readonly Board[]): Trial['games'] {
  return readReports(output, boards.length).map((report, index) => {
    const [board, next] = [boards[index]!, boards[index + 1]];
    if (next && next !== board) dropEcho(report, board, next);
    return { board, report };
  });
}

/** Runs one program on input files. */
export class Trials {
  way = USUAL_WAY;
  private readonly files: ProgramFiles;

  constructor(private readonly subject: Subject) {
    this.files = new ProgramFiles(subject);
  }

  async run(boards: readonly Board[], way = this.way): Promise<Trial> {
    const { subject, files } = this;
    const lines = boards.map(({ line }) => line);
    files.serve(lines, way.isElsewhere === true);
    const run = subject.start(way.args);
    run.type([...(way.typed?.(lines) ?? []), ...LAST_KEYS]);
    await run.finish(subject.timeoutMs);
    const sections = ({ games }: Pick<Trial, 'games'>) => sectionCount(games.map(({ report }) => report));
    const { text, games } = [run.stdout, ...files.written()]
      .map((each) => ({ text: each, games: gamesIn(each, boards) }))
      .sort((a, b) => sections(b) - sections(a) || b.text.length - a.text.length)[0]!;
    return {
      games,
      trouble: subject.troubleIn(run),
      output: subject.program.withoutPath(text),
      screen: subject.program.withoutPath(text === run.stdout ? run.screen : text + run.screen),
    };
  }

  /** A trial for each file, until the program has to be stopped. The first finds the way in. */
  async runAll([first, ...files]: readonly Board[][]): Promise<Trial[]> {
    const trials = [await this.findWay(first!)];
    for (const boards of files) {
      const hasReports = trials.some(({ games }) => sectionCount(games.map(({ report }) => report)) > 0);
      if (trials.at(-1)!.trouble?.byHand || (trials.length >= MOST_UNANSWERED && !hasReports)) break;
      trials.push(await this.run(boards));
    }
    return trials;
  }

  /** Gives each board that a crash kept the program from a file of its own, where it comes first. */
  async runMissed(trials: readonly Trial[]): Promise<Trial[]> {
    const missed = trials
      .filter(({ trouble }) => trouble && !trouble.byHand)
      .flatMap(({ games }) => games.filter(({ report }) => sectionsIn(report).length === 0));
    const reruns: Trial[] = [];
    for (const { board } of missed) {
      // Many programs need as many games as the handout's file has.
      const trial = await this.run(trials[0]!.games.map(() => board));
      reruns.push({ ...trial, games: trial.games.slice(0, 1) });
      if (trial.trouble?.byHand) break;
    }
    return reruns;
  }

  private async findWay(boards: readonly Board[]): Promise<Trial> {
    const usual = await this.run(boards);
    if (hasReadInput(usual)) return usual;
    for (const way of otherWays(this.files)) {
      // A search of an empty board never ends. Any other slow program would only be slow again.
      if (usual.trouble?.isTimeout && !way.isElsewhere) break;
      const trial = await this.run(boards, way);
      // Even an answer that cannot be read, or a crash that comes later, shows that the file was what it lacked.
      const isFurther = way.isElsewhere && trial.output.split('\n').length > usual.screen.split('\n').length;
      if (hasReadInput(trial) || isFurther) {
        this.way = way;
        return trial;
      }
    }
    return usual;
  }
}
