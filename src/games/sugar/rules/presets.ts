import type { Preset } from '../../../core/game/options';
import type { SugarOptions } from './types';

const CLASSIC: SugarOptions = {
  size: 10,
  dimensions: 2,
  depth: 3,
  predators: 2,
  poachers: 0,
  walls: 0,
  pitfalls: 0,
  trail: 0,
  restless: false,
  diagonal: false,
  battle: false,
};

const WILD: SugarOptions = {
  ...CLASSIC,
  size: 15,
  predators: 3,
  poachers: 2,
  walls: 14,
  pitfalls: 2,
  trail: 10,
  battle: true,
};

export const presets: Preset<SugarOptions>[] = [
  { name: 'classic', summary: 'the base rules: 10x10, two predators', options: CLASSIC },
  { name: 'wild', summary: '15x15 with walls, pits, poachers and a battle', options: WILD },
  {
    name: 'nightmare',
    summary: '20x20, wild, and Sugar restless and diagonal',
    options: {
      ...WILD,
      size: 20,
      predators: 5,
      poachers: 3,
      walls: 30,
      pitfalls: 3,
      restless: true,
      diagonal: true,
    },
  },
  {
    name: 'canopy',
    summary: '3D: three levels of 10x10',
    options: { ...CLASSIC, dimensions: 3, predators: 4 },
  },
  {
    name: 'tesseract',
    summary: '4D: three levels in each of three realms',
    options: { ...CLASSIC, dimensions: 4, predators: 8 },
  },
];
