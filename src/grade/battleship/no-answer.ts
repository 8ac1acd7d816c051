// Why a program's output holds no answer to judge: it did not read the input, or we cannot read the output.
import { printable, quote } from '../../core/text';
import { fail, indented, pass, UNREADABLE } from '../marks';
import type { Verdict } from '../marks';
import type { Source } from '../program/sources';
import { excerpt, linesShown } from '../program/trouble';
import type { ProgramFiles } from './files';
import { isUnreadable, wholeSections } from './judges';
import type { Trial } from './trial';

const LINES_QUOTED = 4;
const READS_KEYBOARD = /System\.in\b|(?<![\w.])input\(|\bstdin\b/;
const END_OF_INPUT = /EOFError|NoSuchElement|NullPointer/;
const EXAMPLE =
  'Expected lines such as "Strategy: Horizontal Sweep", "Number of cells searched: 117" and "Carrier found: (0,0) to (0,4)".';

const areAlike = (texts: readonly string[]) => new Set(texts).size === 1;

function shipsIn(trial: Trial): string {
  const cells = wholeSections(trial).flatMap(({ section }) => section.ships.flatMap((ship) => [...ship]));
  return [...new Set(cells)].sort().join();
}

/** Undefined if it did read the input, or if the cause cannot be told. */
export function whyInputIsUnread(
  trials: readonly Trial[],
  { absolutePath }: ProgramFiles,
  sources: readonly Source[],
): string | undefined {
  const ships = trials.map(shipsIn);
  const hasFixedShips = trials.length > 1 && areAlike(ships) && ships[0] !== '';
  const hasNoGames =
    trials.flatMap(wholeSections).length === 0 && areAlike(trials.map(({ output }) => output));
  if (absolutePath && (hasFixedShips || hasNoGames)) {
    const { path, source } = absolutePath;
    return `${printable(source)} opens ${quote(path, 120)}, an absolute path on its author's machine. Open "input.txt" instead.`;
  }
  if (hasFixedShips)
    return 'It reported the same ships whatever input.txt held. Read the games from that file.';
  const typist = sources.find(({ code }) => READS_KEYBOARD.test(code));
  const { trouble } = trials[0]!;
  if (!hasNoGames || !typist || (trouble && !END_OF_INPUT.test(trouble.evidence.join()))) return undefined;
  return `It reported no game, and ${printable(typist.path)} seems to wait for typed input. Read input.txt, and ask for nothing.`;
}

/** Undefined if there was nothing to read. */
export function judgeReadability(trials: readonly Trial[]): Verdict | undefined {
  const unreadable = (what: string, lines: readonly string[]) =>
    fail(`Could not read ${what}. ${UNREADABLE}`, ...indented(excerpt(lines)), EXAMPLE);
  const sections = trials.flatMap(wholeSections);
  const line = sections.find(({ section, board }) => isUnreadable(section, board))?.section.unread;
  if (line !== undefined) return unreadable('this line', [line]);
  if (sections.length > 0) return pass('Its output was understood.');
  const clean = trials.find(({ trouble, output }) => !trouble && output.trim() !== '');
  return (
    clean && unreadable('its output, which begins as below', linesShown(clean.output).slice(0, LINES_QUOTED))
  );
}
