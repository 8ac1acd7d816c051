import { heatFromWeights } from '../../../core/strategy';
import type { StartSearch } from '../../../core/strategy';
import type { Battleship, BattleshipOptions } from '../types';
import { Chart, firstBest } from './chart';
import { Memory, Recall } from './memory';
import { describeProbe } from './reasons';

export function density(options: BattleshipOptions): StartSearch<Battleship> {
  const memory = new Memory();
  return (view) => {
    let chart: Chart | undefined;
    const current = () => (chart ??= new Chart(options, view)).update();
    const recall = new Recall(memory, view, () => [firstBest(current().chances())]);
    return {
      choose: () => recall.nextProbe(),
      heat: () => heatFromWeights(current().chances(), options.size),
      explain: (move: number) => `Likeliest cell: ${describeProbe(current(), move)}`,
    };
  };
}
