import { isUtf8 } from 'node:buffer';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { linesIn } from '../../core/lines';
import type { Scratch } from './scratch';

const SOURCE = /\.(java|py|[cm]?js|ts|kt|scala|c|cc|cpp|h|cs|go|rs|rb|swift)$/;
const LIBRARY = /(^|\/)(node_modules|site-packages)\//;
/** A larger file is not a student's own work. */
const MOST_BYTES = 1_000_000;

const STRING = /"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'|`[^`\n]{0,500}`/.source;
const STRING_OR_COMMENT = {
  python: new RegExp(`(${STRING})|#.*`, 'g'),
  other: new RegExp(`(${STRING})|//.*|/\\*[^]*?(?:\\*/|$)`, 'g'),
};

export interface Source {
  /** Relative to the submission, with `/` between the parts. */
  path: string;
  /** Its text, without comments. */
  code: string;
}

/** What is not Unicode is read as Latin-1: only the letters in comments and messages can suffer. */
function decode(bytes: Buffer): string {
  const isUtf16 = /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));
  return isUtf16 || isUtf8(bytes) ? [...linesIn([bytes], MOST_BYTES)].join('\n') : bytes.toString('latin1');
}

/** Reads the student's own source files, and rewrites the copies in UTF-8, which every compiler takes. */
export async function readSources({ folder, files }: Scratch): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of files.filter((file) => SOURCE.test(file) && !LIBRARY.test(file)).sort()) {
    const copy = join(folder, path);
    if ((await stat(copy)).size > MOST_BYTES) continue;
    const text = decode(await readFile(copy));
    await writeFile(copy, `${text}\n`);
    const pattern = path.endsWith('.py') ? STRING_OR_COMMENT.python : STRING_OR_COMMENT.other;
    sources.push({ path, code: text.replace(pattern, '$1') });
  }
  return sources;
}

/** The text of each string in the code. */
export function stringsIn({ code }: Source): string[] {
  return Array.from(code.matchAll(new RegExp(STRING, 'g')), ([text]) =>
    text.slice(1, -1).replaceAll('\\\\', '\\'),
  );
}
