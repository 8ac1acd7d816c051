import { heatFromWeights } from '../../../core/strategy';
import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';
import { Chart } from './chart';
import { Memory } from './memory';
import { describeProbe } from './reasons';

function firstBest(scores: Float64Array): number {
  let best = 0;
  for (let cell = 1; cell < scores.length; cell++) if (scores[cell]! > scores[best]!) best = cell;
  return best;
}

export const density: Strategy<Battleship> = {
  name: 'density',
  title: 'Probability Density',
  summary: 'the cell that most placements still cover',
  deterministic: true,
  prepare(options) {
    const memory = new Memory();
    return (view) => {
      let chart: Chart | undefined;
      const current = () => (chart ??= new Chart(options, view)).update();
      return {
        choose: memory.recall(view, () => firstBest(current().chances())),
        heat: () => heatFromWeights(current().chances(), options.size),
        explain: (move) => (move === 'give up' ? '' : describeProbe(current(), move)),
      };
    };
  },
};
