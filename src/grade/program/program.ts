import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DataError } from '../../core/errors';
import { printable, quote } from '../../core/text';
import { commandLine } from '../../node/bot-command';
import { findRecipe } from './languages';
import type { Recipe } from './languages';
import { Run } from './run';
import { Scratch } from './scratch';
import { readSources } from './sources';
import type { Source } from './sources';
import { excerpt, linesShown, MOST_FILE_BYTES, troubleOf } from './trouble';
import type { Trouble } from './trouble';

const BUILD_TIMEOUT_MS = 120_000;
const COMPILER_LINES = 6;
const FILE_WATCH_MS = 200;

const open = new Set<Program>();
const closeAll = () => open.forEach((program) => program.close());

/** The files directly inside a folder, or none if a program has removed it. */
export function filesIn(folder: string): { path: string; size: number }[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ path: join(folder, name), size: statSync(join(folder, name)).size }));
  } catch {
    return [];
  }
}

function whyNoProgram(files: readonly string[]): string {
  const archive = files.find((file) => /\.(zip|rar|7z|tar|t?gz)$/i.test(file));
  if (archive) return `${quote(archive)} is an archive: unpack it, and grade again.`;
  if (files.some((file) => file.endsWith('.java'))) return 'None of its Java files has a main method.';
  if (files.length === 0) return 'The folder is empty.';
  return 'It holds no Java, Python or JavaScript source to run. For another language, grade with --run COMMAND.';
}

/** A submission's program, in a scratch copy: `build` it, `start` it any number of times, and `close` it. */
export class Program {
  readonly scratch: Scratch;
  sources: readonly Source[] = [];
  /** The folders that it is likely to read and write in: its own, and those of its sources. */
  folders: readonly string[] = [];
  private command = '';
  private latest: Run | undefined;

  constructor(
    path: string,
    readonly timeoutMs: number,
  ) {
    this.scratch = new Scratch(path);
    if (open.size === 0) process.on('exit', closeAll);
    open.add(this);
  }

  /** Returns what will be run. Throws a DataError if there is nothing to run, or it does not compile. */
  async build(topic: string, givenCommand?: string): Promise<string> {
    const { folder, files } = this.scratch;
    await this.scratch.copy();
    this.sources = await readSources(this.scratch);
    this.folders = [...new Set([folder, ...this.sources.map(({ path }) => dirname(join(folder, path)))])];
    if (givenCommand !== undefined) return printable((this.command = givenCommand));
    const recipe = findRecipe(this.sources, topic);
    if (!recipe) throw new DataError(whyNoProgram(files));
    await this.compile(recipe);
    this.command = commandLine(recipe.run);
    return printable(recipe.main);
  }

  start(): Run {
    const bytesOnDisk = () => this.folders.flatMap(filesIn).reduce((sum, { size }) => sum + size, 0);
    const limit = bytesOnDisk() + MOST_FILE_BYTES;
    const run = (this.latest = new Run(this.scratch.folder, this.command));
    const watch = setInterval(() => bytesOnDisk() > limit && void run.stop('file flood'), FILE_WATCH_MS);
    void run.ended.then(() => clearInterval(watch));
    return run;
  }

  /** Undefined if the run has ended cleanly, or not yet. */
  troubleIn({ ending, screen }: Run): Trouble | undefined {
    return ending && troubleOf(ending, this.scratch.withoutPath(screen), this.timeoutMs);
  }

  close(): void {
    void this.latest?.stop('dismissed');
    this.scratch.remove();
    open.delete(this);
    if (open.size === 0) process.off('exit', closeAll);
  }

  private async compile({ main, builds }: Recipe): Promise<void> {
    let complaint: string[] | undefined;
    for (const words of builds) {
      const run = (this.latest = new Run(this.scratch.folder, commandLine(words)));
      const ending = await run.finish(BUILD_TIMEOUT_MS);
      if (ending.kind === 'exit' && ending.status === 0) return;
      complaint ??= linesShown(this.scratch.withoutPath(run.screen)).filter(
        (line) => !/\bnode:|^Node\.js v/.test(line),
      );
    }
    const lines = excerpt(complaint!.slice(0, COMPILER_LINES)).map((line) => `  ${line}`);
    throw new DataError([`The program in ${printable(main)} does not compile:`, ...lines].join('\n'));
  }
}
