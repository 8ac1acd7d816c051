import { posix } from 'node:path';
import type { Start } from '../node/program/languages';
import { isSidelined, isSource } from '../node/program/sources';

/** How much a file looks like the one to run. */
function promiseOf(start: Start, topic: string): number {
  const { path, code } = start;
  const isNamedMain = /main|index|app|driver|run/i.test(posix.basename(path));
  const signs = [!isSidelined(start), path.toLowerCase().includes(topic), isNamedMain, code.includes('.txt')];
  // Each sign outweighs all that follow it.
  return signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
}

/** The source that is most likely the assignment's program. `topic` is a word that its path may hold. */
export function mainFile(starts: readonly Start[], topic: string): Start | undefined {
  return starts
    .filter(({ path, isLibrary }) => isSource(path) && !isLibrary)
    .sort((a, b) => promiseOf(b, topic) - promiseOf(a, topic) || b.code.length - a.code.length)[0];
}
