// A path that only its author's machine has is pointed into the scratch copy, so that the rest can be marked.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Program } from '../../node/program/program';
import { STRING, stringsIn, unquoted } from '../../node/program/sources';

/** Stands for every folder of the author's machine. */
export const ELSEWHERE = '.elsewhere';

/** Not "/input.txt" or "/src/input.txt", which programs add to the name of a folder. */
const ABSOLUTE_FILE =
  /^([a-z]:[\\/]|\\\\|~\/|\/(users|home|volumes|mnt|media|root|tmp|var|opt|workspaces?)\/|(\/[^/]+){4}).*\.txt$/i;
const HOME_FOLDER = /^([a-z]:)?[\\/](users|home)[\\/]/i;

export const isAbsolute = (path: string): boolean => ABSOLUTE_FILE.test(path) || HOME_FOLDER.test(path);
export const lastPart = (path: string): string => path.split(/[\\/]/).at(-1)!;

function redirected(literal: string): string {
  const path = unquoted(literal);
  if (!isAbsolute(path)) return literal;
  return `${literal[0]}${ELSEWHERE}/${ABSOLUTE_FILE.test(path) ? lastPart(path) : ''}${literal[0]}`;
}

export function redirectAbsolutePaths({ folder, sources }: Program): void {
  for (const { path } of sources.filter((source) => stringsIn(source).some(isAbsolute))) {
    mkdirSync(join(folder, ELSEWHERE), { recursive: true });
    // Latin-1 has a character for every byte, so all else stays as it is.
    const text = readFileSync(join(folder, path), 'latin1');
    writeFileSync(join(folder, path), text.replace(STRING, redirected), 'latin1');
  }
}
