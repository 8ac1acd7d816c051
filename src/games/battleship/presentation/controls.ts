import type { Controls } from '../../../core/presentation';
import type { Rules } from '../../../core/rules';
import { didYouMean, quote } from '../../../core/text';
import type { Battleship, BattleshipOptions } from '../rules/types';

export function battleshipControls(
  { size }: BattleshipOptions,
  rules: Rules<Battleship>,
): Controls<Battleship> {
  return {
    aims: true,
    example: '3,4',
    cellStart: /^[\d(]$/,

    keys: () => [
      { keys: ['g'], text: 'give up', label: 'Give up', button: true, warning: 'Give up, for no points?' },
    ],

    pointAt: ({ x, y }) => `${y},${x}`,

    *plan(text) {
      const move = rules.readMove(text);
      if (move === undefined) {
        const advice = didYouMean(text, ['give up']) || ` Type row,column, each from 0 to ${size - 1}.`;
        return `${quote(text)} is not a cell of the board.${advice}`;
      }
      yield move;
      return undefined;
    },
  };
}
