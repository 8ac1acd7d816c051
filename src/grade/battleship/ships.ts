import type { Finding, Judge } from './failure';
import { isPartOf, place, readableSections } from './judges';
import { namesShips } from './sections';
import { SHIPS } from './tokens';

const CELLS_QUOTED = 8;

/** Both ends, with or without the cells between them. */
function isRight(printed: ReadonlySet<string>, ship: readonly string[]): boolean {
  return printed.has(ship[0]!) && printed.has(ship.at(-1)!) && isPartOf(printed, ship);
}

function whatIsWrong(
  printed: readonly string[],
  ship: readonly string[],
  other: readonly string[],
  earlier: readonly string[],
): string {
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
  if (isPartOf(printed, [...ship, ...earlier]))
    return ' That has cells of an earlier game: start each game afresh.';
  if (isRightAs((row, column) => [column, row]))
    return ' A cell is (row,column): those are the other way round.';
  return isRightAs((row, column) => [row - 1, column - 1]) ? ' Rows and columns count from 0.' : '';
}

const wrongShips: Judge = (trial) =>
  readableSections(trial).flatMap(({ game, board, strategy, section }) =>
    board.ships.flatMap((ship, index): Finding[] => {
      if (isRight(section.ships[index]!, ship)) return [];
      const printed = [...section.ships[index]!];
      const listed = printed.slice(0, CELLS_QUOTED).join(printed.length === 2 ? ' to ' : ' ');
      const got = listed || (namesShips(section) ? 'no cell of it' : 'no cell of either ship');
      const earlier = trial.games.slice(0, game).flatMap((each) => each.board.ships.flat());
      const hint = whatIsWrong(printed, ship, board.ships[1 - index]!, earlier);
      const expected = `the ${SHIPS[index]} from ${ship[0]} to ${ship.at(-1)}`;
      const more = printed.length > CELLS_QUOTED ? ' and more' : '';
      const words = [`${place(game, section)}: expected ${expected}, but got ${got}${more}.${hint}`];
      return [{ game, symptom: `${strategy}${hint}`, words }];
    }),
  );

/** A game is one case, which its first wrong ship fails. */
export const judgeShips: Judge = (trial) =>
  wrongShips(trial).filter(({ game }, at, all) => game !== all[at - 1]?.game);
