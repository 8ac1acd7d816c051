import type { Strategy } from '../../../core/game/strategy';
import type { Battleship } from '../rules/types';
import { admiral } from './admiral';
import { density } from './density';
import { hunt, parity } from './hunt';
import { random } from './random';
import { strategic } from './strategic';
import { sweep } from './sweep';

export const strategies: Strategy<Battleship>[] = [
  sweep,
  {
    name: 'random',
    title: 'Random Search',
    summary: 'any cell not yet probed',
    prepare: random,
  },
  {
    name: 'strategic',
    title: 'Strategic Search',
    summary: 'a planned lattice, and probes that do two jobs',
    hasBelief: true,
    deterministic: true,
    prepare: strategic,
  },
  {
    name: 'hunt',
    title: 'Hunt and Target',
    summary: 'random until a hit, then along the ship',
    prepare: hunt,
  },
  {
    name: 'parity',
    title: 'Parity Hunt',
    summary: 'hunts on a lattice, then along the ship',
    prepare: parity,
  },
  {
    name: 'density',
    title: 'Probability Density',
    summary: 'the cell that most placements still cover',
    hasBelief: true,
    deterministic: true,
    prepare: density,
  },
];

export const extraStrategies: Strategy<Battleship>[] = [
  {
    name: 'admiral',
    title: 'The Admiral',
    summary: 'learns the habits of a fleet that a person placed',
    hasBelief: true,
    prepare: admiral,
  },
];
