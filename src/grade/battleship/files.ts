import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, resolve, sep } from 'node:path';
import { isExpected } from '../../core/errors';
import { MOST_OUTPUT_BYTES } from '../../node/program/captured-run';
import { throwIfDiskIsFull } from '../../node/program/machine';
import { stringsIn } from '../../node/program/sources';
import { filesIn, type Subject } from '../subject';
import { ELSEWHERE, isAbsolute, lastPart } from './absolute-paths';

export const INPUT = 'input.txt';
const OUTPUT = /(output|result|report|(?<![a-z])(out|log)(?![a-z])).*\.(txt|log)$/i;
/** A path, where "Cannot open input.txt" is a message. */
const TEXT_FILE = /^(.*[\\/])?[^\s\\/]+\.txt$/i;

/** Gives a program its input file wherever it may look for one, and collects the files that it writes. */
export class ProgramFiles {
  /** An input file's path in the source, which only its author's machine has. */
  readonly absolutePath: { path: string; source: string } | undefined;
  private readonly inputs: string[];
  /** Where its absolute paths lead, now that they have been redirected. */
  private readonly inputsElsewhere: string[];
  private readonly folders: string[];

  constructor({ program: { folder, scratch, sources }, folders }: Subject) {
    const strings = sources.flatMap((source) =>
      stringsIn(source).map((path) => ({ path, source: source.path })),
    );
    const isInput = (path: string) => !OUTPUT.test(lastPart(path));
    this.absolutePath = strings.find(({ path }) => isAbsolute(path) && isInput(path));

    const mentions = strings.filter(({ path }) => TEXT_FILE.test(path));
    const relative = mentions
      .filter(({ path }) => !isAbsolute(path))
      .flatMap(({ path, source }) => [path, posix.join(source, '..', path)]);
    const names = new Set([INPUT, ...relative.map(lastPart)].map((name) => name.toLowerCase()));
    const handedIn = sources
      .map(({ path }) => path)
      .filter((file) => names.has(lastPart(file).toLowerCase()));
    const within = (home: string, paths: readonly string[]) =>
      paths.map((path) => resolve(join(home, path))).filter((path) => path.startsWith(scratch.root + sep));
    const places = [
      ...within(folder, [...relative, ...handedIn, `src/${INPUT}`]),
      ...folders.map((each) => join(each, INPUT)),
    ];
    const elsewhere = within(
      join(folder, ELSEWHERE),
      mentions.map(({ path }) => (isAbsolute(path) ? lastPart(path) : path)),
    );
    this.inputs = [...new Set(places.filter(isInput))];
    this.inputsElsewhere = elsewhere.filter(isInput);
    this.folders = [...new Set([...places, ...elsewhere].map(dirname))];
  }

  serve(lines: readonly string[], isElsewhereToo: boolean): void {
    // An old output file, or one that is added to on every run, would pass for the new answer.
    for (const { path } of this.outputs()) rmSync(path, { force: true });
    for (const path of this.inputsElsewhere) rmSync(path, { force: true });
    for (const path of [...this.inputs, ...(isElsewhereToo ? this.inputsElsewhere : [])]) {
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, lines.map((line) => `${line}\n`).join(''));
      } catch (error) {
        throwIfDiskIsFull(error);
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
