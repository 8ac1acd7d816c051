import { heatFromWeights, type StartSearch } from '../../../core/game/strategy';
import { count } from '../../../core/text';
import { UNPROBED, type Battleship, type BattleshipOptions } from '../rules/types';
import { Bag } from './bag';
import { lattice } from './lattice';

export function random({ size }: BattleshipOptions): StartSearch<Battleship> {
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
}
