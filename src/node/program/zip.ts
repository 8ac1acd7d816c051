import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openPromise, type Entry } from 'yauzl';
import { causeOf, DataError } from '../../core/errors';
import { printable, quote } from '../../core/text';
import { LITTER, type Allowance } from './folders';
import { throwIfDiskIsFull } from './machine';

const isWanted = ({ fileName }: Entry) =>
  !fileName.endsWith('/') && !fileName.split('/').some((name) => LITTER.test(name));
const isExecutable = ({ externalFileAttributes }: Entry) => ((externalFileAttributes >>> 16) & 0o100) !== 0;

async function extract(path: string, folder: string, allowance: Allowance): Promise<void> {
  const zip = await openPromise(path, { autoClose: false });
  try {
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      allowance.take(entry.uncompressedSize);
      if (isWanted(entry)) entries.push(entry);
    }
    await mkdir(folder, { recursive: true });
    for (const entry of entries) {
      const target = join(folder, entry.fileName);
      await mkdir(dirname(target), { recursive: true });
      const mode = isExecutable(entry) ? 0o755 : 0o644;
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target, { mode }));
    }
  } finally {
    zip.close();
  }
}

/**
 * Writes nothing until the whole zip is known to be within the allowance. yauzl refuses a path that leads outside the
 * folder and a file that outgrows its stated size, and a link comes out as a plain file.
 */
export async function unzip(path: string, folder: string, allowance: Allowance): Promise<void> {
  try {
    await extract(path, folder, allowance);
  } catch (error) {
    throwIfDiskIsFull(error);
    throw new DataError(`${quote(basename(path))} cannot be unpacked: ${printable(causeOf(error))}`);
  }
}
