import { causeOf, DataError, isExpected } from '../core/errors';
import { withFile } from '../core/host/storage';
import { LIMITS } from '../core/limits';
import { EncodingError, linesIn } from '../core/text/lines';
import type { DataFolder } from './data-folder';

/** Nothing answers while this is waited out, so it is short. */
const LOCK_PATIENCE_MS = 500;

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
    this.path = folder.storage.pathOf(`${format.name}.json`);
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
      this.locked(() => {
        const { name, version } = this.format;
        const changed = { format: `gridseek-${name}`, version, ...change(this.loadOrSetAside()) };
        this.folder.storage.replace(this.path, `${JSON.stringify(changed, null, 2)}\n`);
      });
    });
  }

  private locked<R>(work: () => R): R {
    const release = this.folder.storage.lock?.(this.path, LOCK_PATIENCE_MS);
    try {
      return work();
    } finally {
      release?.();
    }
  }

  private load(): { value: T } | { damage: string } {
    const { storage } = this.folder;
    if (storage.size(this.path) === undefined) return { value: this.format.empty };
    try {
      const lines = [...linesIn(storage.read(this.path, LIMITS.storedFileBytes), Infinity, true)];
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
      // These two can be mended by the user, so the file stays where it is.
      const isSound = error instanceof NewerFormatError || error instanceof EncodingError;
      if (error instanceof DataError && !isSound) return { damage: causeOf(error) };
      throw error;
    }
  }

  private loadOrSetAside(): T {
    const contents = this.load();
    if ('value' in contents) return contents.value;
    let number = 1;
    const { storage } = this.folder;
    while (storage.size(`${this.path}.damaged-${number}`) !== undefined) number++;
    const aside = `${this.path}.damaged-${number}`;
    storage.rename(this.path, aside);
    this.folder.notify(
      `The ${this.format.name} file was damaged (${contents.damage}). It is set aside as ${aside}.`,
    );
    return this.format.empty;
  }
}
