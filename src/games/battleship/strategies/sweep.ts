import type { Strategy } from '../../../core/game/strategy';
import { UNPROBED, type Battleship } from '../rules/types';

export const sweep: Strategy<Battleship> = {
  name: 'sweep',
  title: 'Horizontal Sweep',
  summary: 'row by row from (0,0)',
  deterministic: true,
  prepare:
    ({ size }) =>
    ({ marks }) => {
      let next = 0;
      const choose = () => {
        while (next < marks.length && marks[next] !== UNPROBED) next++;
        return next;
      };
      return {
        choose,
        // The sweep believes nothing, so its heat shows where it is going: a row's length ahead.
        heat() {
          const first = choose();
          return (x, y) => {
            const ahead = y * size + x - first;
            return ahead < 0 ? 0 : Math.max(0, 1 - ahead / size);
          };
        },
        explain: () => `It is next in reading order: cell ${next + 1} of ${marks.length}.`,
      };
    },
};
