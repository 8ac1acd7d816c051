// What a folder of students' work holds, and how much of it is allowed.
import { readdirSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { DataError } from '../../core/errors';
import { grouped } from '../../core/text';

const MOST = { files: 50_000, bytes: 500_000_000 };

/** What version control, an IDE, a Mac, Python or gridseek itself leaves behind. It is never copied. */
export const LITTER =
  /^(\.(git|svn|hg|idea|vscode|metadata|venv|DS_Store|_.*)|__MACOSX|__pycache__|venv|gridseek-scratch-\w+)$/;
/** A program may need these, but nobody's own work is among them. */
const NOT_OWN = /^\.|^(node_modules|site-packages|gradlew(\.bat)?|mvnw(\.cmd)?|Thumbs\.db|desktop\.ini)$/;

const isOwn = (name: string) => !LITTER.test(name) && !NOT_OWN.test(name);

/** Undefined for a path that leads nowhere. Whoever opens it will be told why. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() === true;
export const isZip = (path: string): boolean => /\.zip$/i.test(path) && !isFolder(path);

/** Counts the files of one submission or one zip, and throws at the first that is too much. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  take(bytes: number): void {
    if (++this.files > MOST.files || (this.bytes += bytes) > MOST.bytes)
      throw new DataError(`it is over the limit of ${grouped(MOST.files)} files and ${MOST.bytes / 1e6} MB`);
  }
}

/** In the same order on every system. */
export function pathsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter(isOwn)
    .sort()
    .map((name) => join(folder, name));
}

/** At any depth, relative to the folder, with `/` between the parts. Links count only if they lead to a file. */
export function filesUnder(folder: string, isWanted = isOwn): string[] {
  const allowance = new Allowance();
  const walk = (prefix: string): string[] =>
    readdirSync(join(folder, prefix), { withFileTypes: true })
      .filter(({ name }) => isWanted(name))
      .flatMap((entry) => {
        const path = prefix + entry.name;
        if (entry.isDirectory()) return walk(`${path}/`);
        allowance.take(0);
        return statsOf(join(folder, path))?.isFile() ? path : [];
      });
  return walk('').sort();
}

/** Unpacking an archive often leaves a folder that holds only a folder. */
export function unwrapped(folder: string): string {
  const [only, ...others] = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => isOwn(name));
  return only?.isDirectory() && others.length === 0 ? unwrapped(join(folder, only.name)) : folder;
}
