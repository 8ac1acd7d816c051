import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';

export const sweep: Strategy<Battleship> = {
  name: 'sweep',
  title: 'Horizontal Sweep',
  summary: 'row by row from (0,0)',
  deterministic: true,
  prepare: () => (view) => ({
    choose: () => view.moves,
    explain: () => 'It is the next cell in reading order.',
  }),
};
