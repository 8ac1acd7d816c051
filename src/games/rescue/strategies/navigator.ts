import type { Strategy } from '../../../core/game/strategy';
import { sizeOf } from '../rules/options';
import type { Rescue } from '../rules/types';
import { Pilot } from './pilot';
import { Planner } from './planner';

export const navigator: Strategy<Rescue> = {
  name: 'navigator',
  title: 'Navigator',
  summary: 'the shortest route the readings allow',
  hasBelief: true,
  deterministic: true,
  prepare(options) {
    const planner = new Planner(sizeOf(options));
    return (view) => new Pilot(planner, view);
  },
};
