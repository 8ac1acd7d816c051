import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { aboutFile } from '../core/storage';
import { printable } from '../core/text';

export interface Submission {
  name: string;
  path: string;
}

/** Windows' shells leave a `*` to the program. It is understood in the last part of a path. */
function expand(path: string): string[] {
  const parent = dirname(path);
  if (!basename(path).includes('*') || existsSync(path) || !existsSync(parent)) return [path];
  const pieces = basename(path).split('*');
  const pattern = new RegExp(`^${pieces.map((piece) => piece.replace(/\W/g, '\\$&')).join('.*')}$`, 'i');
  const names = readdirSync(parent).filter((name) => pattern.test(name) && !name.startsWith('.'));
  return names.length > 0 ? names.sort().map((name) => join(parent, name)) : [path];
}

/** Each is named after its folder, or by its whole path where two folders share a name. Throws if one is missing. */
export function findSubmissions(typed: readonly string[]): Submission[] {
  const paths = typed.flatMap((pattern) => {
    try {
      return expand(pattern).filter((path) => statSync(path));
    } catch (error) {
      throw aboutFile(pattern, error);
    }
  });
  const distinct = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  const names = distinct.map((path) => basename(resolve(path)));
  return distinct.map((path, index) => {
    const name = names[index]!;
    return { name: printable(names.indexOf(name) === names.lastIndexOf(name) ? name : path), path };
  });
}
