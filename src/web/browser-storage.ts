import { DataError } from '../core/errors';
import { tooLarge, type Storage } from '../core/host/storage';

const DATA = 'gridseek';
const CHUNK_BYTES = 1 << 14;

/** Reading storage that is blocked finds nothing. */
function read<T>(work: (storage: globalThis.Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

function write(work: (storage: globalThis.Storage) => void): void {
  try {
    work(localStorage);
  } catch (error) {
    const isFull = (error as Error).name === 'QuotaExceededError';
    throw new DataError(
      isFull
        ? "this browser's storage is full: delete old games under Replays"
        : 'this browser blocks its storage',
    );
  }
}

/**
 * The data folder in localStorage, with a key for each file. It has no locks, since tabs cannot wait for each other.
 * Files that the user opens are held in memory, by their names, and take none of its room.
 */
export class BrowserStorage implements Storage {
  readonly place = "this browser's storage. Ctrl-S on the home screen downloads it all.";
  private readonly opened = new Map<string, Uint8Array>();

  /** Returns its path. */
  hold(name: string, contents: Uint8Array | string): string {
    this.opened.set(name, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
    return name;
  }

  pathOf(...names: string[]): string {
    return [DATA, ...names].join('/');
  }

  realPath(path: string): string {
    return path;
  }

  list(path: string): string[] {
    const keys = read((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(`${path}/`)).map((key) => key.slice(path.length + 1));
  }

  size(path: string): number | undefined {
    return this.bytesOf(path)?.length;
  }

  *read(path: string, limit: number, from = 0): Iterable<Uint8Array> {
    const bytes = this.bytesOf(path);
    if (!bytes) throw new DataError("it is not in this browser's storage");
    if (bytes.length > limit) throw tooLarge(limit);
    for (let at = from; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
  }

  append(path: string, text: string): void {
    this.replace(path, this.textOf(path) + text);
  }

  replace(path: string, text: string): void {
    if (this.opened.has(path)) this.hold(path, text);
    else write((storage) => storage.setItem(path, text));
  }

  rename(from: string, to: string): void {
    this.replace(to, this.textOf(from));
    this.remove(from);
  }

  remove(path: string): void {
    write((storage) => storage.removeItem(path));
  }

  private textOf(path: string): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytesOf(path));
  }

  private bytesOf(path: string): Uint8Array | undefined {
    if (this.opened.has(path)) return this.opened.get(path);
    const text = read((storage) => storage.getItem(path));
    return typeof text === 'string' ? new TextEncoder().encode(text) : undefined;
  }
}
