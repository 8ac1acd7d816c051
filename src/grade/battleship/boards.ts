import { freshLayouts, inputLine } from '../../games/battleship/deal';
import { cellsOf } from '../../games/battleship/rules/fleet';
import { cellName, endsOf } from '../../games/battleship/rules/names';
import { STANDARD } from '../../games/battleship/rules/options';
import type { Layout } from '../../games/battleship/rules/types';
import { BattleshipSearch } from '../../games/battleship/search';
import { TRAP_COUNT, trickyLayouts } from '../../games/battleship/tricky';

const { size, fleet } = STANDARD;
export const SIZE = size;
export const CELLS = size * size;
/** Most students' programs take exactly this many. */
const GAMES_IN_FILE = 3;
export const FRESH_GAMES = 30;

/** The ways in which handouts and students count the sweep. */
export const CONVENTIONS = ['until sunk', 'until sunk, less one', 'until located'] as const;
export type Convention = (typeof CONVENTIONS)[number];

/** One game, with its answer key. */
export interface Board {
  origin: 'sample' | 'fresh' | 'tricky';
  line: string;
  /** Each ship's cells, as `(row,column)`, from one end to the other. */
  ships: string[][];
  sweep: Record<Convention, number>;
  /** What a sweep by columns would count until sunk. */
  byColumns: number;
  /** What a sweep has counted when it has touched both ships. */
  untilTouched: number;
}

const across = (row: number, column: number) => ({ start: row * size + column, step: 1 });
const down = (row: number, column: number) => ({ start: row * size + column, step: size });

/** The handout's own input file. */
const SAMPLE: Layout[] = [
  [across(0, 0), across(4, 15)],
  [across(5, 9), across(20, 5)],
  [down(15, 3), across(24, 6)],
];

/** Each ship lies where the other lay in the game before, which shows what a program has failed to forget. */
const HANDED_ON: Layout[] = [
  [across(3, 3), down(10, 10)],
  [down(9, 10), across(3, 4)],
  [down(1, 5), across(11, 9)],
];

/** Each ship in each corner, both ways round. The last, which fills their file, is found last by a sweep. */
const CORNERS: Layout[] = [
  [across(0, 0), across(24, 22)],
  [across(0, 20), across(24, 0)],
  [across(24, 0), across(0, 22)],
  [across(24, 20), across(0, 0)],
  [down(0, 0), down(22, 24)],
  [down(0, 24), down(22, 0)],
  [down(20, 0), down(0, 24)],
  [down(20, 24), down(0, 0)],
  [across(24, 17), across(24, 22)],
];

function boardOf(origin: Board['origin'], layout: Layout, search: BattleshipSearch): Board {
  const farEnds = layout.map((placement, ship) => endsOf(placement, fleet[ship]!)[1]);
  const sunk = Math.max(...farEnds) + 1;
  return {
    origin,
    line: inputLine(STANDARD, layout),
    ships: layout.map((placement, ship) =>
      cellsOf(placement, fleet[ship]!).map((cell) => cellName(cell, size)),
    ),
    sweep: {
      'until sunk': sunk,
      'until sunk, less one': sunk - 1,
      'until located': search.search(layout).cellsSearched,
    },
    untilTouched: Math.max(...layout.map(({ start }) => start)) + 1,
    byColumns: Math.max(...farEnds.map((cell) => (cell % size) * size + Math.floor(cell / size))) + 1,
  };
}

/** The input files that every submission meets: the sample, fresh boards, and each kind of tricky one. */
export function testFiles(seed: string): Board[][] {
  const search = new BattleshipSearch();
  const take = (origin: Board['origin'], layouts: Iterator<Layout, never>, length: number) =>
    Array.from({ length }, () => boardOf(origin, layouts.next().value, search));
  const boards = [
    ...SAMPLE.map((layout) => boardOf('sample', layout, search)),
    ...take('fresh', freshLayouts(STANDARD, seed), FRESH_GAMES),
    ...take('tricky', trickyLayouts(STANDARD, seed), Math.ceil(TRAP_COUNT / GAMES_IN_FILE) * GAMES_IN_FILE),
    ...[...HANDED_ON, ...CORNERS].map((layout) => boardOf('tricky', layout, search)),
  ];
  return Array.from({ length: boards.length / GAMES_IN_FILE }, (_, file) =>
    boards.slice(file * GAMES_IN_FILE, (file + 1) * GAMES_IN_FILE),
  );
}
