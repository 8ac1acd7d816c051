import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, resolve, sep } from 'node:path';
import { isExpected } from '../../core/errors';
import { filesIn } from '../program/program';
import type { Program } from '../program/program';
import { MOST_OUTPUT_BYTES } from '../program/run';
import { stringsIn } from '../program/sources';

const INPUT = 'input.txt';
const OUTPUT = /(output|result|report|(?<![a-z])(out|log)(?![a-z])).*\.(txt|log)$/i;
/** A path, where "Cannot open input.txt" is a message. */
const TEXT_FILE = /^(.*[\\/])?[^\s\\/]+\.txt$/i;
/** Not "/input.txt" or "/src/input.txt", which programs add to the name of a folder. */
const ABSOLUTE =
  /^([a-z]:[\\/]|\\\\|~\/|\/(users|home|volumes|mnt|media|root|tmp|var|opt|workspaces?)\/|(\/[^/]+){4})/i;

const lastPart = (path: string) => path.split(/[\\/]/).at(-1)!;

/** Gives a program its input file wherever it may look for one, and collects the files that it writes. */
export class ProgramFiles {
  /** An input file's path in the source, which only its author's machine has. */
  readonly absolutePath: { path: string; source: string } | undefined;
  private readonly inputs: string[];
  private readonly folders: string[];

  constructor({ scratch, sources, folders }: Program) {
    const mentions = sources.flatMap((source) =>
      stringsIn(source)
        .filter((path) => TEXT_FILE.test(path))
        .map((path) => ({ path, source: source.path })),
    );
    const isInput = (path: string) => !OUTPUT.test(lastPart(path));
    this.absolutePath = mentions.find(({ path }) => ABSOLUTE.test(path) && isInput(path));

    const relative = mentions
      .filter(({ path }) => !ABSOLUTE.test(path))
      .flatMap(({ path, source }) => [path, posix.join(source, '..', path)]);
    const names = new Set([INPUT, ...relative.map(lastPart)].map((name) => name.toLowerCase()));
    const handedIn = scratch.files.filter((file) => names.has(lastPart(file).toLowerCase()));
    const places = [...relative, ...handedIn, `src/${INPUT}`]
      .map((path) => resolve(join(scratch.folder, path)))
      .concat(folders.map((folder) => join(folder, INPUT)))
      .filter((path) => path.startsWith(scratch.root + sep));
    this.inputs = [...new Set(places.filter(isInput))];
    this.folders = [...new Set(places.map(dirname))];
  }

  serve(lines: readonly string[]): void {
    // An old output file, or one that is added to on every run, would pass for the new answer.
    for (const { path } of this.outputs()) rmSync(path, { force: true });
    for (const path of this.inputs) {
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, lines.map((line) => `${line}\n`).join(''));
      } catch (error) {
        // Most of these places are guesses, and some cannot exist.
        if (!isExpected(error)) throw error;
      }
    }
  }

  /** The text of each output file since the input was served. */
  written(): string[] {
    return this.outputs()
      .filter(({ size }) => size <= MOST_OUTPUT_BYTES)
      .map(({ path }) => readFileSync(path, 'utf8'));
  }

  private outputs(): { path: string; size: number }[] {
    return this.folders.flatMap(filesIn).filter(({ path }) => OUTPUT.test(basename(path)));
  }
}
