import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, DataError, isExpected } from '../core/errors';
import { LIMITS } from '../core/limits';
import { LineDecoder } from '../core/lines';
import type { DataFolder } from './data-folder';
import { readLimited, replaceFile, withFile } from './files';
import { lock } from './lock';

const LOCK_PATIENCE_MS = 15_000;

export interface StoredFormat<T> {
  /** Names both the file and its format. */
  name: string;
  version: number;
  empty: T;
  /** Throws a DataError if the contents are damaged. */
  parse(contents: unknown): T;
}

class NewerFormatError extends DataError {}

/** A versioned JSON file in the data folder, which several programs may share. */
export class StoredFile<T extends object> {
  private readonly path: string;

  constructor(
    private readonly folder: DataFolder,
    private readonly format: StoredFormat<T>,
  ) {
    this.path = join(folder.path, `${format.name}.json`);
  }

  /** Throws a DataError if the file cannot be read, or is a newer release's. */
  read(): T {
    return withFile(this.path, () => {
      const contents = this.load();
      if ('value' in contents) return contents.value;
      try {
        // It is looked at again under the lock, in case another program has already replaced it.
        return this.locked(() => this.loadOrSetAside());
      } catch (error) {
        if (!isExpected(error)) throw error;
        throw new DataError(`it is damaged (${contents.damage}), and cannot be set aside: ${causeOf(error)}`);
      }
    });
  }

  update(change: (current: T) => T): void {
    withFile(this.path, () => {
      mkdirSync(this.folder.path, { recursive: true });
      this.locked(() => {
        const { name, version } = this.format;
        const changed = { format: `gridseek-${name}`, version, ...change(this.loadOrSetAside()) };
        replaceFile(this.path, `${JSON.stringify(changed, null, 2)}\n`);
      });
    });
  }

  private locked<R>(work: () => R): R {
    const release = lock(this.path, LOCK_PATIENCE_MS);
    try {
      return work();
    } finally {
      release();
    }
  }

  private load(): { value: T } | { damage: string } {
    if (!existsSync(this.path)) return { value: this.format.empty };
    try {
      const decoder = new LineDecoder(Infinity);
      const lines = [...decoder.push(readLimited(this.path, LIMITS.storedFileBytes)), ...decoder.end()];
      const contents = JSON.parse(lines.join('\n')) as { version?: unknown } | null;
      const version = contents?.version;
      if (typeof version !== 'number') throw new DataError('it has no version');
      if (version > this.format.version) {
        throw new NewerFormatError(
          `a newer gridseek wrote it (format version ${version}), so it is left alone`,
        );
      }
      return { value: this.format.parse(contents) };
    } catch (error) {
      if (error instanceof SyntaxError) return { damage: 'it is not valid JSON' };
      if (error instanceof DataError && !(error instanceof NewerFormatError))
        return { damage: causeOf(error) };
      throw error;
    }
  }

  private loadOrSetAside(): T {
    const contents = this.load();
    if ('value' in contents) return contents.value;
    let number = 1;
    while (existsSync(`${this.path}.damaged-${number}`)) number++;
    const aside = `${this.path}.damaged-${number}`;
    renameSync(this.path, aside);
    this.folder.notify(
      `The ${this.format.name} file was damaged (${contents.damage}). It is set aside as ${aside}.`,
    );
    return this.format.empty;
  }
}
