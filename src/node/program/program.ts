import { join, sep } from 'node:path';
import { causeOf, DataError, isExpected } from '../../core/errors';
import { printable, quote } from '../../core/text';
import { CapturedRun, excerpt, linesShown } from './captured-run';
import { filesUnder } from './folders';
import { recipeFor, startsAmong, type Start } from './languages';
import { MachineError, throwIfDiskIsFull } from './machine';
import { Scratch } from './scratch';
import { readSource, type Source } from './sources';

const BUILD_SECONDS = 120;
const COMPILER_LINES = 10;
const NODE_INTERNALS = /\bnode:|^Node\.js v/;

export class CompileError extends DataError {
  constructor(
    readonly main: string,
    /** The first lines of the compiler's. */
    readonly complaint: string[],
    /** What this machine may lack, if the fault may not be the program's. */
    readonly lack: string | undefined,
  ) {
    super('it does not compile');
  }
}

/** What is wrong with a submission, in words that follow its name. Throws the error again if it is not the submission's. */
export function whatIsWrong(error: unknown): string {
  throwIfDiskIsFull(error);
  if (error instanceof MachineError || !isExpected(error)) throw error;
  return printable(causeOf(error));
}

function whyNoProgram(sources: readonly Source[]): string {
  const paths = sources.map(({ path }) => path);
  const archive = paths.find((path) => /\.(zip|rar|7z|tar|t?gz)$/i.test(path));
  if (archive) return `${quote(archive)} is an archive that gridseek does not unpack`;
  if (paths.some((path) => /\.java$/i.test(path))) return 'its Java has no main method';
  return paths.length === 0 ? 'it is empty' : 'it holds no program that gridseek can run';
}

/** A student's program, be it a bot or work to mark: `open` it, `build` it, and `close` it. */
export class Program {
  readonly scratch = new Scratch();
  /** Where it runs. */
  folder = '';
  sources: readonly Source[] = [];
  private compiler: CapturedRun | undefined;

  /** The folder is the original, which is then only read, or a copy in `scratch`. */
  open(folder: string, files: readonly string[] = filesUnder(folder)): void {
    this.folder = folder;
    this.sources = files.map((file) => readSource(folder, file));
  }

  /** Returns the file that `choose` picks, and the command that runs it. Throws a DataError if there is none. */
  async build(
    choose: (starts: Start[]) => Start | undefined,
    { isBrief }: { isBrief: boolean },
  ): Promise<{ main: string; command: string[] }> {
    const { folder, sources } = this;
    const main = choose(startsAmong(folder, sources));
    if (!main) throw new DataError(whyNoProgram(sources));
    const buildFolder = join(this.scratch.root, 'build');
    const recipe = recipeFor(main, { folder, sources, buildFolder, isBrief });
    const complaint = await this.compile(recipe.builds, recipe.buildIn ?? folder);
    if (complaint === undefined) return { main: main.path, command: recipe.run };
    const lines = linesShown(this.withoutPath(complaint)).filter((line) => !NODE_INTERNALS.test(line));
    throw new CompileError(main.path, excerpt(lines.slice(0, COMPILER_LINES)), recipe.lack?.(complaint));
  }

  /** Takes this machine's folders out of a message, which leaves the paths that the student knows. */
  withoutPath(text: string): string {
    return text
      .replaceAll(this.folder + sep, '')
      .replaceAll(this.scratch.root + sep, '')
      .replace(/^\.[\\/]/gm, '');
  }

  close(): void {
    void this.compiler?.stop('dismissed');
    this.scratch.remove();
  }

  /** What the first of these commands printed, if they all fail. */
  private async compile(builds: readonly string[][], folder: string): Promise<string | undefined> {
    let complaint: string | undefined;
    for (const words of builds) {
      const run = (this.compiler = new CapturedRun(words, folder));
      const ending = await run.finish(1000 * BUILD_SECONDS);
      if (ending.kind === 'timeout')
        throw new DataError(`it was not compiled within ${BUILD_SECONDS} seconds`);
      if (ending.kind !== 'exit' || typeof ending.status === 'string')
        throw new DataError('its compiler was stopped');
      if (ending.status === 0) return undefined;
      complaint ??= run.screen;
    }
    return complaint;
  }
}
