import { heatFromWeights } from '../../../core/strategy';
import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';
import { Chart, firstBest } from './chart';
import { Memory } from './memory';
import { describeProbe } from './reasons';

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
        explain: (move: number) => `Likeliest cell: ${describeProbe(current(), move)}`,
      };
    };
  },
};
