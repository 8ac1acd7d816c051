import type { Controls } from '../../../core/display/controls';
import { startsColumn, type Grid } from '../../../core/game/grid';
import type { Battleship, BattleshipOptions } from '../rules/types';
import type { CellNamer } from './cell-names';
import { readOpenCell } from './cell-reader';
import { chart } from './charted';

export function battleshipControls(
  options: BattleshipOptions,
  grid: Grid,
  isLettered: boolean,
  nameCell: CellNamer,
): Controls<Battleship> {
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
      const move = text === 'give up' ? text : readOpenCell(grid, nameCell, view, text);
      if (typeof move === 'string' && move !== 'give up') return move;
      yield move;
      return undefined;
    },
  };
}
