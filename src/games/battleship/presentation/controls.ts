import type { Controls } from '../../../core/display/controls';
import { readCoordinates, startsColumn, type Grid } from '../../../core/game/grid';
import { didYouMean, quote } from '../../../core/text';
import { battleshipRules } from '../rules';
import { UNPROBED, type Battleship, type BattleshipOptions } from '../rules/types';
import type { CellNamer } from './cell-names';
import { chart } from './charted';

export function battleshipControls(
  options: BattleshipOptions,
  grid: Grid,
  isLettered: boolean,
  nameCell: CellNamer,
): Controls<Battleship> {
  const rules = battleshipRules(options);
  return {
    aims: true,
    verb: 'probe',
    example: isLettered ? 'B7 or 6,1' : '3,4',
    startsCell: (key) => /^[\d(]$/.test(key) || startsColumn(key, grid.size),

    keys: () => [
      {
        keys: ['g'],
        text: 'give up',
        label: 'Give up',
        button: true,
        isAside: true,
        warning: 'Give up, for no points?',
      },
    ],

    caution: (move, view) =>
      move !== 'give up' && chart(options, view).clear.has(move)
        ? `No ship can be on ${nameCell(move)}, since ships never touch.`
        : undefined,
    pointAt: ({ x, y }) => `${y},${x}`,

    *plan(text, view) {
      const coordinates = readCoordinates(text);
      const move = coordinates ? grid.cellAt(coordinates) : rules.readMove(text);
      if (move === undefined) {
        const advice =
          didYouMean(text, ['give up']) ||
          ` Type a cell from A1 to ${grid.label(grid.cells - 1)}, or row,column, each from 0 to ${grid.size - 1}.`;
        return `${quote(text)} is not a cell of the board.${advice}`;
      }
      // The rules would refuse it too, but in their own notation.
      if (move !== 'give up' && view.marks[move] !== UNPROBED)
        return `${nameCell(move)} has been probed already.`;
      yield move;
      return undefined;
    },
  };
}
