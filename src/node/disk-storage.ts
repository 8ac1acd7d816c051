import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { codeOf } from '../core/errors';
import type { Storage } from '../core/host/storage';
import { sleep } from './clock';
import { chunksOf } from './files';
import { lock } from './lock';

/** Windows cannot replace a file that another program has open, as a virus scanner often has for a moment. */
const HELD_OPEN = ['EPERM', 'EBUSY', 'EACCES'];
const RETRY_DELAYS_MS = [10, 20, 40, 80, 160];

/** The library takes a short write, as on a filling disk, for a whole one. So Node fills the draft, and throws. */
function replaceWhole(path: string, text: string): void {
  writeFileAtomic.sync(path, '', { tmpfileCreated: (draft) => writeFileSync(draft, text) });
}

export class DiskStorage implements Storage {
  readonly place: string;

  /** Without a path, the platform's own folder for a user's data. */
  constructor(path?: string) {
    this.place = path ? resolve(path) : envPaths('gridseek', { suffix: '' }).data;
  }

  pathOf(...names: string[]): string {
    return join(this.place, ...names);
  }

  realPath(path: string): string {
    return realpathSync(path);
  }

  list(path: string): string[] {
    try {
      return readdirSync(path);
    } catch {
      return [];
    }
  }

  size(path: string): number | undefined {
    try {
      return statSync(path, { throwIfNoEntry: false })?.size;
    } catch {
      return undefined;
    }
  }

  read(path: string, limit: number, from?: number): Iterable<Uint8Array> {
    return chunksOf(path, limit, from);
  }

  append(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text);
  }

  replace(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    for (const delay of RETRY_DELAYS_MS) {
      try {
        return replaceWhole(path, text);
      } catch (error) {
        if (!HELD_OPEN.includes(codeOf(error) ?? '')) throw error;
        sleep(delay);
      }
    }
    replaceWhole(path, text);
  }

  rename(from: string, to: string): void {
    renameSync(from, to);
  }

  remove(path: string): void {
    rmSync(path, { force: true });
  }

  lock(path: string, patienceMs: number): () => void {
    mkdirSync(dirname(path), { recursive: true });
    return lock(path, patienceMs);
  }
}
