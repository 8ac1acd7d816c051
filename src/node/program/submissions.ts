import { statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { DataError } from '../../core/errors';
import { withFile } from '../../core/host/storage';
import { printable } from '../../core/text';
import { isClassFolder, isWork } from './class-folder';
import { Allowance, isFolder, isZip, pathsIn } from './folders';
import { whatIsWrong } from './program';
import { DEEPEST_ZIP, Scratch, type Part } from './scratch';
import { siteNameOf } from './site-names';
import { unzip } from './zip';

/** One student's work. */
export interface Submission {
  /** As the course site gave it, or else the file's or the folder's. */
  name: string;
  /** The course site's number for the student, if the work came from one. It is not for publishing. */
  id?: string;
  parts: Part[];
}

const tidy = (name: string) => printable(name).normalize('NFC').trim();

/** Files that a site named for one student go together, and only the last attempt counts. */
function byStudent(paths: readonly string[]): Submission[] {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const id = siteNameOf(path)?.id;
    const key = id === undefined ? resolve(path) : `${id} in ${dirname(resolve(path))}`;
    groups.set(key, [...(groups.get(key) ?? []), path]);
  }
  return [...groups.values()].map((group) => {
    const named = group.flatMap((path) => {
      const site = siteNameOf(path);
      return site ? { path, ...site } : [];
    });
    if (named.length === 0) {
      const path = group[0]!;
      const { name, base } = parse(resolve(path));
      return { name: tidy(isFolder(path) ? base : name), parts: [{ path, name: base }] };
    }
    const { id } = named[0]!;
    const last = Math.max(...named.map(({ sent }) => sent));
    return {
      name: tidy(named.find(({ student }) => student)?.student ?? id),
      id,
      parts: named.filter(({ sent }) => sent === last).map(({ path, file }) => ({ path, name: file })),
    };
  });
}

/** Finds the students in what a teacher names. Their files last until `close`. */
export class Downloads {
  private readonly unpacked: { zip: string; folder: string; scratch: Scratch }[] = [];

  /** `sign` is in the code of every answer to the assignment. `onSkip` is told of each file that is nobody's work. */
  constructor(
    private readonly sign: RegExp,
    private readonly onSkip: (path: string) => void,
  ) {}

  /** Each path is one student's work, or a class. Throws if one is missing. */
  async submissionsAt(paths: readonly string[]): Promise<Submission[]> {
    for (const path of paths) withFile(path, () => statSync(path));
    const found: string[][] = [];
    for (const path of paths) {
      // One that cannot be opened is taken for a student's, whose row will say why.
      const folder = await this.classIn(path).catch((error: unknown) => void whatIsWrong(error));
      found.push(folder === undefined ? [path] : this.worksIn(folder));
    }
    return byStudent(found.flat());
  }

  /** The path is known to be a class, however few it holds. */
  async classAt(path: string): Promise<Submission[]> {
    withFile(path, () => statSync(path));
    const outermost = isZip(path) ? await this.unpack(path) : path;
    const folder = await this.classIn(outermost).catch((error: unknown) => void whatIsWrong(error));
    return withFile(path, () => {
      if (!isFolder(outermost)) throw new DataError('it is neither a folder nor a zip');
      return byStudent(this.worksIn(folder ?? outermost));
    });
  }

  /** A path as the teacher knows it: through the zips, and not the folders that they were unpacked into. */
  knownAs(path: string): string {
    return this.unpacked.reduceRight((known, { zip, folder }) => known.replace(folder, () => zip), path);
  }

  close(from = 0): void {
    for (const { scratch } of this.unpacked.splice(from)) scratch.remove();
  }

  private worksIn(folder: string): string[] {
    return pathsIn(folder).filter((path) => {
      if (isWork(path) || siteNameOf(path)) return true;
      this.onSkip(printable(basename(path)));
      return false;
    });
  }

  private async unpack(zip: string): Promise<string> {
    const scratch = new Scratch();
    const folder = join(scratch.root, 'class');
    this.unpacked.push({ zip, folder, scratch });
    await unzip(zip, folder, new Allowance());
    return folder;
  }

  /** The folder that holds a class's work, inside any wrapping of folders and zips. Undefined if there is none. */
  private async classIn(path: string, depth = 2 * DEEPEST_ZIP): Promise<string | undefined> {
    if (depth === 0 || siteNameOf(path) || !(isFolder(path) || isZip(path))) return undefined;
    const unpackedBefore = this.unpacked.length;
    const folder = isZip(path) ? await this.unpack(path) : path;
    if (isClassFolder(folder, this.sign)) return folder;
    const [only, ...others] = pathsIn(folder).filter(isWork);
    const isWrapping = only !== undefined && others.length === 0 && basename(only) !== 'src';
    const inner = isWrapping ? await this.classIn(only, depth - 1) : undefined;
    if (inner === undefined) this.close(unpackedBefore);
    return inner;
  }
}
