import { UsageError } from '../../../core/errors';
import { Grid, readCoordinates } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { quote } from '../../../core/text';
import { cellsOf, clash, covers, Dealer } from '../rules/fleet';
import { InputParser } from '../rules/input';
import { cellName, describeFleet, shipNames } from '../rules/names';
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
  const { size, fleet } = options;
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
    problem: `The ${names[ship]} ${how} the ${names[other]} at ${cellName(shared ?? cellsAgainst(other)[0]!, size)}.`,
    cells: layout.flatMap((_, index) => cellsAgainst(index)),
  };
}

/** The next ship of the fleet, from normalised text such as `b2 right`. Throws a UsageError that names the cause. */
export function readPlacement(options: BattleshipOptions, laid: Layout, text: string): Placement {
  const { size, fleet } = options;
  const grid = new Grid(size);
  const reach = fleet[laid.length]! - 1;
  // A ship of one cell needs no direction.
  const [, where = '', word = reach === 0 ? 'right' : ''] = /^(.*[\d)])[ ,]*([a-z]+)?$/.exec(text) ?? [];
  const coordinates =
    readCoordinates(where) ?? /^\(? ?(\d+)[ ,;]+(\d+) ?\)?$/.exec(where)?.slice(1).map(Number).reverse();
  const heading = Object.hasOwn(HEADINGS, word) ? HEADINGS[word] : undefined;
  if (!coordinates || !heading)
    throw new UsageError(
      `${quote(text)} is invalid: type a cell and a direction (right, down, left or up), or random.`,
    );

  const first = grid.cellAt(coordinates);
  const last = grid.cellAt(coordinates.map((value, axis) => value + reach * (heading[axis] ?? 0)));
  if (first === undefined) throw new UsageError(`${quote(where)} is not a cell of the board.`);
  if (last === undefined)
    throw new UsageError(
      `The ${shipNames(fleet)[laid.length]} is ${reach + 1} long, and would run off the board.`,
    );
  const placement = { start: Math.min(first, last), step: heading[0] === 0 && reach > 0 ? size : 1 };
  const clash = clashOf(options, [...laid, placement], laid.length);
  if (clash) throw new UsageError(clash.problem);
  return placement;
}

/** Lays the rest of the fleet at random. Throws a UsageError if the ships already laid leave it no room. */
export function completeAtRandom(options: BattleshipOptions, laid: Layout, random: Random): Layout {
  const dealer = new Dealer(options);
  if (laid.length === 0) return dealer.deal(random);
  for (let attempt = 0; attempt < RANDOM_TRIES; attempt++) {
    const layout = dealer.lay((choices) => random.below(choices), laid);
    if (layout) return layout;
  }
  throw new UsageError('The other ships do not fit around these. Type undo to take one back.');
}

/** A whole fleet, as a line of an input file. Throws a UsageError that names the cause. */
export function readFleet(options: BattleshipOptions, text: string): Layout {
  const [entry, extra] = new InputParser(options).read(text);
  if (entry && 'layout' in entry && !extra) return entry.layout;
  const expected = `give random, or the cells of each ship in turn (${describeFleet(options.fleet)}), each as (row,column)`;
  const problem = extra
    ? 'it has more cells than one fleet'
    : entry && 'problem' in entry
      ? entry.problem
      : expected;
  throw new UsageError(`--place is invalid: ${problem}.`);
}
