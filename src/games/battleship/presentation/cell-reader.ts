import { readCoordinates, type Grid } from '../../../core/game/grid';
import { didYouMean, quote } from '../../../core/text';
import { readRowAndColumn } from '../rules/names';
import { UNPROBED, type BattleshipView } from '../rules/types';
import type { CellNamer } from './cell-names';

/** The unprobed cell that normalised text names, by letter or by numbers. Otherwise, what is wrong with the text. */
export function readOpenCell(
  grid: Grid,
  nameCell: CellNamer,
  view: BattleshipView,
  text: string,
): number | string {
  const coordinates = readCoordinates(text);
  const cell = coordinates ? grid.cellAt(coordinates) : readRowAndColumn(text, grid.size);
  if (cell === undefined) {
    const advice =
      didYouMean(text, ['give up']) ||
      ` Type a cell from A1 to ${grid.label(grid.cells - 1)}, or row,column, each from 0 to ${grid.size - 1}.`;
    return `${quote(text)} is not a cell of the board.${advice}`;
  }
  // The rules would refuse it too, but in their own notation.
  return view.marks[cell] === UNPROBED ? cell : `${nameCell(cell)} has been probed already.`;
}
