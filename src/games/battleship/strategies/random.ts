import { heatFromWeights } from '../../../core/strategy';
import type { Strategy } from '../../../core/strategy';
import { count } from '../../../core/text';
import { UNPROBED } from '../types';
import type { Battleship } from '../types';
import { Bag } from './bag';
import { lattice } from './lattice';

export const random: Strategy<Battleship> = {
  name: 'random',
  title: 'Random Search',
  summary: 'any cell not yet probed',
  prepare({ size }) {
    const cells = lattice(size, 1);
    return (view, generator) => {
      const bag = new Bag(cells, view.marks);
      return {
        choose: () => bag.draw(generator),
        heat: () =>
          heatFromWeights(
            view.marks.map((mark) => Number(mark === UNPROBED)),
            size,
          ),
        explain: () => `Drawn at random from the ${count(cells.length - view.moves, 'unprobed cell')}.`,
      };
    };
  },
};
