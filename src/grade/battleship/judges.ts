import { quote } from '../../core/text';
import { indented } from '../marks';
import { sectionsIn } from './reports';
import { namesShips } from './sections';
import type { Section } from './sections';
import { SHIPS, STRATEGIES } from './tokens';
import { gameReached } from './trial';
import type { Board } from './boards';
import type { Finding, Judge, Trial } from './trial';

const CELLS_QUOTED = 8;

export const place = (game: number, { title }: Section) => `Game ${game + 1}, ${quote(title)}`;

function isRight(printed: ReadonlySet<string>, ship: readonly string[]): boolean {
  return (
    printed.has(ship[0]!) && printed.has(ship.at(-1)!) && [...printed].every((cell) => ship.includes(cell))
  );
}

const isPartOf = (printed: Iterable<string>, ship: readonly string[]) =>
  [...printed].every((cell) => ship.includes(cell));

/** A fact is lacking, and a line that could not be read may hold it. */
export function isUnreadable(section: Section, { ships }: Board): boolean {
  const lacksCells = ships.some((ship, index) => {
    const printed = section.ships[index]!;
    return printed.size < 2 && isPartOf(printed, ship);
  });
  return section.unread !== undefined && (section.cellsSearched === undefined || lacksCells);
}

/** A run that was cut short may have stopped halfway through its last section. */
export function wholeSections({ games, trouble }: Trial) {
  const all = games.flatMap(({ board, report }, game) =>
    sectionsIn(report).map(([strategy, section]) => ({ game, board, strategy, section })),
  );
  const isWhole = ({ cellsSearched, ships }: Section) =>
    cellsSearched !== undefined && ships.every(({ size }) => size > 1);
  return all.filter(({ section }, index) => !trouble || index < all.length - 1 || isWhole(section));
}

export const readableSections = (trial: Trial) =>
  wholeSections(trial).filter(({ section, board }) => !isUnreadable(section, board));

export const judgeEnding: Judge = (trial) => {
  if (!trial.trouble) return [];
  const { summary, evidence } = trial.trouble;
  const game = gameReached(trial);
  const lead = evidence.length > 0 ? ' It printed:' : '';
  const words = [
    `Expected it to end by itself, without an error, but it ${summary}.${lead}`,
    ...indented(evidence),
  ];
  return [{ game, symptom: trial.wasStopped ? summary : words.join().replace(/\d+/g, ''), words }];
};

/** What a crash or a hang leaves out is the other check's business. */
export const judgeReports: Judge = (trial) => {
  if (trial.trouble) return [];
  return trial.games.flatMap(({ report, board }, game) => {
    const sections = sectionsIn(report);
    if (sections.some(([, section]) => isUnreadable(section, board))) return [];
    const lacking = STRATEGIES.filter((strategy) => report[strategy]?.cellsSearched === undefined);
    if (lacking.length === 0) return [];
    const got =
      lacking.length === STRATEGIES.length ? 'none' : `none from the ${lacking.join(' or ')} search`;
    const words = [
      `Game ${game + 1}: expected a count of cells from each of the three strategies, but got ${got}.`,
    ];
    return [{ game, symptom: got, words }];
  });
};

function whatIsWrong(printed: readonly string[], ship: readonly string[], other: readonly string[]): string {
  const isRightAs = (change: (row: number, column: number) => number[]) => {
    const changed = printed.map((cell) =>
      change(...(cell.slice(1, -1).split(',').map(Number) as [number, number])),
    );
    return isRight(new Set(changed.map((pair) => `(${pair.join(',')})`)), ship);
  };
  if (printed.length === 0) return '';
  if (isPartOf(printed, ship)) return ' An end is missing.';
  if (isPartOf(printed, other)) return ' That is the other ship.';
  if (isPartOf(printed, [...ship, ...other])) return ' That mixes the two ships.';
  if (isRightAs((row, column) => [column, row]))
    return ' A cell is (row,column): those are the other way round.';
  return isRightAs((row, column) => [row - 1, column - 1]) ? ' Rows and columns count from 0.' : '';
}

export const judgeShips: Judge = (trial) =>
  readableSections(trial).flatMap(({ game, board, strategy, section }) =>
    board.ships.flatMap((ship, index): Finding[] => {
      if (isRight(section.ships[index]!, ship)) return [];
      const printed = [...section.ships[index]!];
      const listed = printed.slice(0, CELLS_QUOTED).join(printed.length === 2 ? ' to ' : ' ');
      const got = listed || (namesShips(section) ? 'no cell of it' : 'no cell of either ship');
      const hint = whatIsWrong(printed, ship, board.ships[1 - index]!);
      const expected = `the ${SHIPS[index]} from ${ship[0]} to ${ship.at(-1)}`;
      const more = printed.length > CELLS_QUOTED ? ' and more' : '';
      const words = [`${place(game, section)}: expected ${expected}, but got ${got}${more}.${hint}`];
      return [{ game, symptom: `${strategy}${hint}`, words }];
    }),
  );
