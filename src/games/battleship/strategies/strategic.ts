import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';
import { density } from './density';

export const strategic: Strategy<Battleship> = {
  ...density,
  name: 'strategic',
  title: 'Strategic Search',
  summary: 'the best we can make',
};
