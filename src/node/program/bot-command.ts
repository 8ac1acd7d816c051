import { statSync } from 'node:fs';
import { chunksOf } from '../files';
import { utf16Of } from './sources';

const IS_WINDOWS = process.platform === 'win32';

/** For examples. Python's Windows installer gives no `python3`. */
export const PYTHON_BOT = `${IS_WINDOWS ? 'py' : 'python3'} bot.py`;

function quoted(word: string): string {
  if (IS_WINDOWS) return /^[\w./\\:-]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`;
  return /^[\w./:=+,@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A line for the system's shell that passes exactly these words. */
export function commandOf(words: readonly string[]): string {
  return words.map(quoted).join(' ');
}

/** One word is a whole command line. Of several, the user's shell has taken the quotes off, so they go back on. */
export function commandLine(words: readonly string[]): string {
  return words.length === 1 ? words[0]! : commandOf(words);
}

function isUtf16(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const [start] = chunksOf(path, Infinity);
    return start !== undefined && utf16Of(start) !== undefined;
  } catch {
    return false;
  }
}

/** The files that a command names which are in UTF-16, as Windows PowerShell's `>` writes them. */
export function utf16Sources(command: string): string[] {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[3]!,
  );
  return words.filter(isUtf16);
}
