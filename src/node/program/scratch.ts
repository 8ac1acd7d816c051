import { mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { chmod, copyFile, mkdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { causeOf } from '../../core/errors';
import { printable } from '../../core/text';
import { Allowance, filesUnder, isFolder, LITTER } from './folders';
import { MachineError } from './machine';
import { isSource } from './sources';
import { unzip } from './zip';

const OWNER_WRITES = 0o600;
/** Zips within zips. */
export const DEEPEST_ZIP = 4;

/** A file or folder that was handed in. A file is copied under `name`. */
export interface Part {
  path: string;
  name: string;
}

/** The zips that must be opened to reach any source. Beside a source, a zip is only a backup. */
export const zipsToOpen = (files: readonly string[]): string[] =>
  files.some(isSource) ? [] : files.filter((file) => /\.zip$/i.test(file));

const roots = new Set<string>();
const removeAll = () => roots.forEach(remove);

function remove(root: string): void {
  try {
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows holds a file while its program is dying, and clears its temporary folder by itself.
  }
  roots.delete(root);
  if (roots.size === 0) process.off('exit', removeAll);
}

/** A temporary folder. It is made when first used, and removed at exit if not before. */
export class Scratch {
  /** Whether `copy` opened a zip. */
  hasUnpacked = false;
  private made: string | undefined;

  get root(): string {
    if (this.made !== undefined) return this.made;
    try {
      this.made = realpathSync(mkdtempSync(join(tmpdir(), 'gridseek-scratch-')));
    } catch (error) {
      throw new MachineError(printable(`${tmpdir()}: ${causeOf(error)}`));
    }
    if (roots.size === 0) process.on('exit', removeAll);
    roots.add(this.made);
    return this.made;
  }

  /** Returns a folder with these parts in it, unpacked. It holds no links, so nothing there can reach the original. */
  async copy(parts: readonly Part[]): Promise<string> {
    // It lies deep, so that a path such as `../../input.txt` stays inside.
    const folder = join(this.root, 'class', 'submissions', 'work');
    const allowance = new Allowance();
    const files = parts.flatMap(({ path, name }) =>
      isFolder(path)
        ? filesUnder(path, (each) => !LITTER.test(each)).map((file) => ({
            path: join(path, file),
            name: file,
          }))
        : { path, name },
    );
    for (const { path } of files) allowance.take(statSync(path).size);
    await mkdir(folder, { recursive: true });
    for (const { path, name } of files) {
      const copy = join(folder, name);
      await mkdir(dirname(copy), { recursive: true });
      await copyFile(path, copy);
      await chmod(copy, statSync(path).mode | OWNER_WRITES);
    }
    for (let depth = 0; depth < DEEPEST_ZIP; depth++) {
      for (const zip of zipsToOpen(filesUnder(folder)).map((file) => join(folder, file))) {
        await unzip(zip, zip.slice(0, -'.zip'.length), allowance);
        await rm(zip);
        this.hasUnpacked = true;
      }
    }
    return folder;
  }

  remove(): void {
    if (this.made !== undefined) remove(this.made);
  }
}
