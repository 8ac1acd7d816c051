import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, DataError, isExpected } from '../core/errors';
import { printable } from '../core/text';

const CHUNK_BYTES = 1 << 14;

export function tooLarge(limit: number): DataError {
  return new DataError(`it is larger than the limit of ${limit / 1_000_000} MB`);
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

/** A file's bytes, piece by piece. It counts as it reads, because a pipe or a device tells no size. */
export function* chunksOf(path: string, limit: number): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let total = 0, { size } = fstatSync(descriptor); Math.max(total, size) <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      total += length;
    }
    throw tooLarge(limit);
  } finally {
    closeSync(descriptor);
  }
}

export function readLimited(path: string, limit: number): Buffer {
  return Buffer.concat([...chunksOf(path, limit)]);
}

/** A kill at any moment leaves either the old contents or the new. */
export function replaceFile(path: string, text: string): void {
  writeFileAtomic.sync(path, text);
}
