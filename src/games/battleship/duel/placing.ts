import { UsageError } from '../../../core/errors';
import { Grid, readCoordinates } from '../../../core/game/grid';
import type { Random } from '../../../core/game/random';
import { count, normalise, quote } from '../../../core/text';
import { cellNamer } from '../presentation/cell-names';
import { cellsOf, clash, covers, Dealer } from '../rules/fleet';
import { InputParser } from '../rules/input';
import { describeFleet, shipNames } from '../rules/names';
import type { BattleshipOptions, Layout, Placement } from '../rules/types';

const RANDOM_TRIES = 200_000;

const HEADINGS: Record<string, readonly [dx: number, dy: number]> = {
  ...Object.fromEntries(
    ['right', 'r', 'across', 'east', 'e', 'horizontal', 'h'].map((word) => [word, [1, 0]]),
  ),
  ...Object.fromEntries(['down', 'd', 'south', 's', 'vertical', 'v'].map((word) => [word, [0, 1]])),
  ...Object.fromEntries(['left', 'l', 'west', 'w'].map((word) => [word, [-1, 0]])),
  ...Object.fromEntries(['up', 'u', 'north', 'n'].map((word) => [word, [0, -1]])),
};

/** Why a ship cannot lie where it does among the others, and the cells at fault. */
export function clashOf(
  options: BattleshipOptions,
  layout: Layout,
  ship: number,
): { problem: string; cells: number[] } | undefined {
  const { fleet } = options;
  const names = shipNames(fleet);
  const own = cellsOf(layout[ship]!, fleet[ship]!);
  const cellsAgainst = (other: number) =>
    other === ship
      ? []
      : own.filter((start) => clash(options, { start, step: 1 }, 1, layout[other]!, fleet[other]!));
  const other = layout.findIndex((_, index) => cellsAgainst(index).length > 0);
  if (other < 0) return undefined;
  const shared = own.find((cell) => covers(layout[other]!, fleet[other]!, cell));
  const how = shared === undefined ? 'touches' : 'overlaps';
  return {
    problem: `The ${names[ship]} ${how} the ${names[other]} at ${cellNamer(options)(shared ?? cellsAgainst(other)[0]!)}.`,
    cells: layout.flatMap((_, index) => cellsAgainst(index)),
  };
}

const CELL = /(?:\b[a-z]{1,2} ?\d{1,3}\b|\(? ?\d+[ ,;]+\d+ ?\)?)/.source;
/** A single letter before a number is the next ship's cell. */
const HEADING = Object.keys(HEADINGS)
  .map((word) => (word.length > 1 ? word : `${word}(?! ?\\d)`))
  .join('|');
/** A cell, then the other end or a direction. A ship of one cell needs neither. */
const SHIP = `(${CELL})(?: ?(?:[-\u2013\u2014:]|to|\\.\\.) ?(${CELL})|[ ,]*(${HEADING})\\b)?`;

function coordinatesIn(grid: Grid, text: string): number[] {
  const coordinates = readCoordinates(text.trim()) ?? text.match(/\d+/g)!.map(Number).reverse();
  if (grid.cellAt(coordinates) === undefined)
    throw new UsageError(`${quote(text.trim())} is not a cell of the board.`);
  return coordinates;
}

/** Where a match of SHIP puts a ship. One that is given by a direction gets the length of the next to be laid. */
function spanOf(
  { size, fleet }: BattleshipOptions,
  next: number,
  [text, from, to, word]: string[],
): Placement & { length: number } {
  const grid = new Grid(size);
  const first = coordinatesIn(grid, from!);
  const reach = fleet[next]! - 1;
  const last =
    to === undefined
      ? first.map((value, axis) => value + reach * (HEADINGS[word ?? '']?.[axis] ?? 0))
      : coordinatesIn(grid, to);
  const [a, b] = [grid.cellAt(first)!, grid.cellAt(last)];
  if (b === undefined)
    throw new UsageError(`The ${shipNames(fleet)[next]} is ${reach + 1} long, and would run off the board.`);
  if (first[0] !== last[0] && first[1] !== last[1])
    throw new UsageError(`${quote(text!.trim())} is bent: a ship lies in one row or one column.`);
  return { start: Math.min(a, b), step: first[1] === last[1] ? 1 : size, length: grid.distance(a, b) + 1 };
}

/** The next ship of the fleet, from normalised text: `b2 right` or `b2 to b6`. Throws a UsageError that names the cause. */
export function readPlacement(options: BattleshipOptions, laid: Layout, text: string): Placement {
  const [name, wanted] = [shipNames(options.fleet)[laid.length]!, options.fleet[laid.length]!];
  const match = new RegExp(`^(?:${name.toLowerCase()} )?${SHIP}$`).exec(text);
  if (!match || (wanted > 1 && match[2] === undefined && match[3] === undefined))
    throw new UsageError(
      `${quote(text)} is invalid: type a cell and a direction (right, down, left or up), both ends, or random.`,
    );
  const { length, ...placement } = spanOf(options, laid.length, match);
  if (length !== wanted) throw new UsageError(`The ${name} is ${wanted} long, not ${length}.`);
  const clash = clashOf(options, [...laid, placement], laid.length);
  if (clash) throw new UsageError(clash.problem);
  return placement;
}

/** Ships as `readPlacement` takes them. Those that are given by their ends may come in any order. */
function readShips(options: BattleshipOptions, matches: string[][]): Layout {
  const { fleet } = options;
  const places: (Placement | undefined)[] = fleet.map(() => undefined);
  if (matches.length !== fleet.length)
    throw new UsageError(
      `--place has ${count(matches.length, 'ship')}, but the fleet is ${describeFleet(fleet)}.`,
    );
  for (const match of matches) {
    const { length, ...placement } = spanOf(options, places.indexOf(undefined), match);
    const ship = fleet.findIndex((own, index) => own === length && !places[index]);
    if (ship < 0)
      throw new UsageError(
        `${quote(match[0]!.trim())} is ${length} long, and no ship that is left to place is.`,
      );
    places[ship] = placement;
  }
  const layout = places as Layout;
  const clash = layout.map((_, ship) => clashOf(options, layout, ship)).findLast(Boolean);
  if (clash) throw new UsageError(clash.problem);
  return layout;
}

/** Lays the rest of the fleet at random. Throws a UsageError if the ships already laid leave it no room. */
export function completeAtRandom(options: BattleshipOptions, laid: Layout, random: Random): Layout {
  const dealer = new Dealer(options);
  if (laid.length === 0) return dealer.deal(random);
  for (let attempt = 0; attempt < RANDOM_TRIES; attempt++) {
    const layout = dealer.lay(random, laid);
    if (layout) return layout;
  }
  throw new UsageError('The other ships do not fit around these. Type undo to take one back.');
}

/** A whole fleet: each ship by its ends or a direction, or a line of an input file. Throws a UsageError that names the cause. */
export function readFleet(options: BattleshipOptions, text: string): Layout {
  // A duel prints the fleet after its owner's name.
  const ships = [...normalise(text.replace(/^.*fleet:/, '')).matchAll(new RegExp(SHIP, 'g'))];
  if (ships.some(([, , to, word]) => to ?? word) || ships.length === options.fleet.length)
    return readShips(options, ships);
  const [entry, extra] = new InputParser(options).read(text);
  if (entry && 'layout' in entry && !extra) return entry.layout;
  const expected = `give random, or the ends of each ship, such as A1-A5, for ${describeFleet(options.fleet)}`;
  const problem = extra
    ? 'it has more cells than one fleet'
    : entry && 'problem' in entry
      ? entry.problem
      : expected;
  throw new UsageError(`--place is invalid: ${problem}.`);
}
