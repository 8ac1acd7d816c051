import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { tooLarge } from '../core/host/storage';

const CHUNK_BYTES = 1 << 14;

/** A file's bytes, piece by piece. It counts as it reads, because a pipe or a device tells no size. */
export function* chunksOf(path: string, limit: number, from = 0): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let total = from, { size } = fstatSync(descriptor); Math.max(total, size) <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      // A pipe cannot be read by position.
      const length = readSync(descriptor, chunk, 0, CHUNK_BYTES, from > 0 ? total : null);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      total += length;
    }
    throw tooLarge(limit);
  } finally {
    closeSync(descriptor);
  }
}
