import type { Strategy } from '../../../core/game/strategy';
import { THRUSTS } from '../rules/space';
import type { Rescue } from '../rules/types';

export const random: Strategy<Rescue> = {
  name: 'random',
  title: 'Random Flight',
  summary: 'any of the eight thrusts',
  prepare: () => (_view, stream) => ({
    choose: () => stream.pick(THRUSTS),
    explain: () => `Each of the ${THRUSTS.length} thrusts was equally likely.`,
  }),
};
