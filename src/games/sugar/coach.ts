import type { Coach } from '../../core/coach';
import { heatFromWeights } from '../../core/strategy';
import { isButton } from './moves';
import { plainMove } from './strategies';
import type { Sugar } from './types';

export const coach: Coach<Sugar> = {
  measure: () => ({ lossUnit: 'guesses', mistake: 1.5, blunder: 5, luckUnit: 'guesses' }),
  follow: (options, view) => ({
    advise: () => ({ move: plainMove(options, view), reason: 'Toward a cell not yet searched.' }),
    heat: () =>
      heatFromWeights(
        view.searched.map((was) => 1 - was),
        options.size,
      ),
    grade: (move) => (isButton(move) ? undefined : { best: move, loss: 0, reason: 'Fine.', luck: () => 0 }),
  }),
};
