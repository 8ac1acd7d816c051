import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { aboutFile } from '../core/storage';
import { printable } from '../core/text';
import { expandWildcards } from '../node/wildcards';

export interface Submission {
  name: string;
  path: string;
}

/** Each is named after its folder, or by its whole path where two folders share a name. Throws if one is missing. */
export function findSubmissions(typed: readonly string[]): Submission[] {
  const paths = typed.flatMap((pattern) => {
    try {
      return expandWildcards(pattern).filter((path) => statSync(path));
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
