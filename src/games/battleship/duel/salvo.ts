// A volley is chosen whole, before any of its shots is answered.
import type { Plan } from '../../../core/display/controls';
import { UsageError } from '../../../core/errors';
import { Grid } from '../../../core/game/grid';
import { count, quote } from '../../../core/text';
import { cellNamer } from '../presentation/cell-names';
import { readOpenCell } from '../presentation/cell-reader';
import { fitFleet } from '../rules/fitting';
import { answersAt } from '../rules/outside';
import { UNPROBED, type BattleshipOptions, type BattleshipView } from '../rules/types';
import { shipsAfloat, viewAfter } from '../rules/view';
import type { DuelView } from './types';

const CELL = /[a-z]{1,2} ?\d+|\(? ?\d+(?: ?[,;] ?| )\d+ ?\)?/g;

export const shotsLeft = ({ volley }: DuelView): number => volley.size - volley.fired;

/** The different unprobed cells that normalised text lists. Throws a UsageError that names the cause. */
export function readCells(options: BattleshipOptions, search: BattleshipView, text: string): number[] {
  const [grid, nameCell] = [new Grid(options.size), cellNamer(options)];
  const isList = /^[ ,;]*$/.test(text.replace(CELL, ''));
  const cells = ((isList && text.match(CELL)) || [text]).map((name) => {
    const cell = readOpenCell(grid, nameCell, search, name.trim());
    if (typeof cell === 'string') throw new UsageError(cell);
    return cell;
  });
  const repeated = cells.find((cell, index) => cells.indexOf(cell) < index);
  if (repeated !== undefined) throw new UsageError(`${nameCell(repeated)} is in that salvo twice.`);
  return cells;
}

/** The whole turn of the side that is to fire. Throws a UsageError that names the cause. */
export function readVolley(options: BattleshipOptions, view: DuelView, text: string): number[] {
  const cells = readCells(options, view.searches[view.turn], text);
  if (cells.length === shotsLeft(view)) return cells;
  throw new UsageError(
    `${quote(text)} is invalid: this turn is ${count(shotsLeft(view), 'shot')}${shotsLeft(view) > 1 ? ', on one line' : ''}.`,
  );
}

/** Plays the cells that `read` gives, until the fleet is sunk. `read` refuses by throwing a UsageError. */
export function* planOfVolley(view: DuelView, read: () => readonly number[]): Plan {
  let cells: readonly number[];
  try {
    cells = read();
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
  for (const cell of cells) if (!view.outcome) yield cell;
  return undefined;
}

/**
 * The view from which to choose the next shot of a volley. The last is supposed to have missed unless it must have hit,
 * so the next one tests what that has left open. Undefined once the shots so far are sure to sink the fleet.
 */
export function supposingMiss(
  options: BattleshipOptions,
  view: BattleshipView,
  cell: number,
): BattleshipView | undefined {
  for (const answer of answersAt(options, view, cell)) {
    const after = viewAfter(options, view, answer);
    if (fitFleet(options, after).kind === 'fits') return shipsAfloat(options, after) > 0 ? after : undefined;
  }
  return undefined;
}

/** A volley from anything that can choose one shot. */
export function chooseVolley(
  options: BattleshipOptions,
  search: BattleshipView,
  shots: number,
  choose: (view: BattleshipView) => number,
): number[] {
  const cells = [choose(search)];
  let view: BattleshipView | undefined = search;
  while (cells.length < shots) {
    view &&= supposingMiss(options, view, cells.at(-1)!);
    cells.push(
      view
        ? choose(view)
        : search.marks.findIndex((mark, cell) => mark === UNPROBED && !cells.includes(cell)),
    );
  }
  return cells;
}
