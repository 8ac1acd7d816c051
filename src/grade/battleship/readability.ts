import { excerpt, linesShown } from '../../node/program/captured-run';
import { indented, pass, unsure, type Verdict } from '../marks';
import { CELLS, SIZE } from './boards';
import { exhibitOf } from './failure';
import { isUnreadable, lackingIn, wholeSections } from './judges';
import { sectionsIn } from './reports';
import { namesShips } from './sections';
import type { Trial } from './trial';

const LINES_QUOTED = 4;
const EXAMPLE =
  'That is not a wrong answer. Expected lines such as "Strategy: Horizontal Sweep", "Number of cells searched: 117" and "Carrier found: (0,0) to (0,4)".';

const isCountLike = (number: number) => number > SIZE && number !== CELLS;

/** Where a strategy seems to be missing, a line with a number that may well be its count. */
function unplacedCount(trial: Trial): string | undefined {
  if (trial.trouble || !trial.games.some(({ report }) => lackingIn(report).length > 0)) return undefined;
  const placed = wholeSections(trial).map(({ section }) => section.cellsSearched);
  return linesShown(trial.output).find((line) =>
    (line.match(/\d+/g) ?? []).map(Number).some((number) => isCountLike(number) && !placed.includes(number)),
  );
}

/** A ship has both its ends, but also cells where no ship has ever been: more likely our misreading than its answer. */
function hasStrayCells(trial: Trial): boolean {
  const known = new Set(trial.games.flatMap(({ board }) => board.ships.flat()));
  return wholeSections(trial).some(({ section, board }) =>
    board.ships.some((ship, index) => {
      const printed = section.ships[index]!;
      const hasEnds = printed.has(ship[0]!) && printed.has(ship.at(-1)!);
      return hasEnds && [...printed].some((cell) => !known.has(cell));
    }),
  );
}

/** A strategy seems to name no ship, while the carrier's far end is printed more often than it has been read. */
function hasUnplacedShips(trial: Trial): boolean {
  return (
    !trial.trouble &&
    trial.games.some(({ board, report }) => {
      const sections = sectionsIn(report).map(([, section]) => section);
      if (sections.every(namesShips)) return false;
      const end = board.ships[0]!.at(-1)!;
      const [row, column] = end.match(/\d+/g)!;
      const printed = trial.screen.match(new RegExp(`(?<!\\d)${row}\\D{1,10}${column}(?!\\d)`, 'g')) ?? [];
      return printed.length > sections.filter(({ ships }) => ships.some((cells) => cells.has(end))).length;
    })
  );
}

function unreadLine(trial: Trial): string | undefined {
  const unread = wholeSections(trial).find(({ section, board }) => isUnreadable(section, board));
  return unread?.section.unread ?? unplacedCount(trial);
}

/** Undefined if the program only ever crashed, and so left nothing to read. */
export function judgeReadability(trials: readonly Trial[]): Verdict | undefined {
  const unreadable = (
    reason: string,
    trial: Trial,
    lines = linesShown(trial.output).slice(0, LINES_QUOTED),
  ) => ({
    ...unsure(reason, ...indented(excerpt(lines)), EXAMPLE),
    exhibit: exhibitOf(trial),
  });
  if (trials.flatMap(wholeSections).length === 0) {
    const clean = trials.find(({ trouble }) => !trouble);
    if (!clean) return undefined;
    return unreadable(clean.output.trim() ? 'Its output could not be read.' : 'It printed nothing.', clean);
  }
  for (const trial of trials) {
    const line = unreadLine(trial);
    if (line !== undefined) return unreadable('A line of its output could not be read.', trial, [line]);
    if (hasUnplacedShips(trial))
      return unreadable('Its ships could not be matched with its strategies.', trial);
    if (hasStrayCells(trial))
      return unreadable("Its ships' cells could not be told from other cells.", trial);
  }
  return { ...pass('Its output was understood.'), exhibit: exhibitOf(trials[0]!) };
}
