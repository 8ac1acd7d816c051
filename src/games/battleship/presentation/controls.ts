import { readCoordinates, startsColumn } from '../../../core/grid';
import type { Grid } from '../../../core/grid';
import type { Controls } from '../../../core/presentation';
import type { Rules } from '../../../core/rules';
import { didYouMean, quote } from '../../../core/text';
import type { Battleship } from '../rules/types';

export function battleshipControls(
  rules: Rules<Battleship>,
  grid: Grid,
  isLettered: boolean,
): Controls<Battleship> {
  return {
    aims: true,
    example: isLettered ? 'B7 or 6,1' : '3,4',
    startsCell: (key) => /^[\d(]$/.test(key) || startsColumn(key, grid.size),

    keys: () => [
      { keys: ['g'], text: 'give up', label: 'Give up', button: true, warning: 'Give up, for no points?' },
    ],

    pointAt: ({ x, y }) => `${y},${x}`,

    *plan(text) {
      const coordinates = readCoordinates(text);
      const move = coordinates ? grid.cellAt(coordinates) : rules.readMove(text);
      if (move === undefined) {
        const advice =
          didYouMean(text, ['give up']) ||
          ` Type a cell from A1 to ${grid.label(grid.cells - 1)}, or row,column, each from 0 to ${grid.size - 1}.`;
        return `${quote(text)} is not a cell of the board.${advice}`;
      }
      yield move;
      return undefined;
    },
  };
}
