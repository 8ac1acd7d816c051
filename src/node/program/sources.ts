import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = /\.(java|py|[cm]?js|ts|kt|scala|c|cc|cpp|h|cs|go|rs|rb|swift)$/i;
/** A larger file is not a student's own work. */
const MOST_BYTES = 5_000_000;

export const STRING = /"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'|`[^`\n]{0,500}`/g;
const STRING_OR_COMMENT = {
  python: new RegExp(`(${STRING.source})|#.*`, 'g'),
  other: new RegExp(`(${STRING.source})|//.*|/\\*[^]*?(?:\\*/|$)`, 'g'),
};
const BYTE_ORDER_MARKS: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

export interface Source {
  /** Relative to the submission, with `/` between the parts. */
  path: string;
  /** Its text, without comments. Empty for a file that is no source, such as a jar. */
  code: string;
}

export const isSource = (path: string): boolean => SOURCE.test(path);

export const utf16Of = (bytes: Buffer): string | undefined => BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)];

/** Java's source does not say how it is encoded, and Windows saves it in a code page. Only its messages can suffer. */
export function textOf(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder(utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'latin1')).decode(bytes);
}

export function readSource(folder: string, path: string): Source {
  const file = join(folder, path);
  if (!isSource(path) || statSync(file).size > MOST_BYTES) return { path, code: '' };
  const pattern = /\.py$/i.test(path) ? STRING_OR_COMMENT.python : STRING_OR_COMMENT.other;
  return { path, code: textOf(file).replace(pattern, '$1') };
}

/** What a string in the code stands for, as far as a path goes. */
export const unquoted = (literal: string): string => literal.slice(1, -1).replaceAll('\\\\', '\\');

export const stringsIn = ({ code }: Source): string[] => (code.match(STRING) ?? []).map(unquoted);

const SIDELINED = /(^|[^a-z])(tests?|spec|old|backup|copy|docs?|config|setup)([^a-z]|$)|__init__/i;

/** Tests, old copies and the like, by their paths. */
export const isSidelined = ({ path }: Source): boolean =>
  SIDELINED.test(path) || /Test(er|s)?\.|Test[A-Z]/.test(path);
