import { causeOf, DataError, isExpected } from '../errors';
import { grouped, printable } from '../text';
import type { Task } from './task';

/** The host's files. A failure throws a DataError, or an error with a system code such as `ENOSPC`. */
export interface Storage {
  /** Where the data is kept, in words for the user. */
  readonly place: string;
  /** The path of something in the data folder. */
  pathOf(...names: string[]): string;
  /** The same for every name of one file. */
  realPath(path: string): string;
  /** The names in a folder, or none if it cannot be read. */
  list(path: string): string[];
  /** In bytes. Undefined if there is no such file. */
  size(path: string): number | undefined;
  /** Piece by piece, from a position. Throws a DataError past `limit` bytes. */
  read(path: string, limit: number, from?: number): Iterable<Uint8Array>;
  /** Both create the file and its folders if need be. A kill during `replace` leaves the old text or the new. */
  append(path: string, text: string): void;
  replace(path: string, text: string): void;
  rename(from: string, to: string): void;
  remove(path: string): void;
  /** Returns its release, or throws a LockedError after `patienceMs`. Missing where the host has no locks. */
  lock?(path: string, patienceMs: number): () => void;
}

export class LockedError extends DataError {}

export function tooLarge(limit: number): DataError {
  return new DataError(`it is larger than the limit of ${grouped(limit / 1_000_000)} MB`);
}

/** Names the file in an error, unless that is a bug. */
export function aboutFile(path: string, error: unknown): unknown {
  return isExpected(error) ? new DataError(printable(`${path}: ${causeOf(error)}`)) : error;
}

export function withFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw aboutFile(path, error);
  }
}

export function* taskOnFile<T>(path: string, task: Task<T>): Task<T> {
  try {
    return yield* task;
  } catch (error) {
    throw aboutFile(path, error);
  }
}
