import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';
import { sweep } from './sweep';

// All but the sweep are loaded when first prepared, so that listing them adds little to start-up.
export const strategies: Strategy<Battleship>[] = [
  sweep,
  {
    name: 'random',
    title: 'Random Search',
    summary: 'any cell not yet probed',
    prepare: (options) => (require('./random') as typeof import('./random')).random(options),
  },
  {
    name: 'strategic',
    title: 'Strategic Search',
    summary: 'a planned lattice, and probes that do two jobs',
    deterministic: true,
    prepare: (options) => (require('./strategic') as typeof import('./strategic')).strategic(options),
  },
  {
    name: 'hunt',
    title: 'Hunt and Target',
    summary: 'random until a hit, then along the ship',
    prepare: (options) => (require('./hunt') as typeof import('./hunt')).hunt(options),
  },
  {
    name: 'parity',
    title: 'Parity Hunt',
    summary: 'hunts on a lattice, then along the ship',
    prepare: (options) => (require('./hunt') as typeof import('./hunt')).parity(options),
  },
  {
    name: 'density',
    title: 'Probability Density',
    summary: 'the cell that most placements still cover',
    deterministic: true,
    prepare: (options) => (require('./density') as typeof import('./density')).density(options),
  },
];
