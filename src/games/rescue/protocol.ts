import type { Protocol } from '../../core/game';
import { sizeOf } from './rules/options';
import { MOVES } from './rules/space';
import type { Rescue, RescueOptions, RescueView } from './rules/types';

function situation({ now, fuel }: RescueView): string[] {
  return [
    `you ${now.at.x} ${now.at.y}`,
    `fuel ${fuel}`,
    now.range === null ? 'nocontact' : `range ${now.range}`,
    ...(now.disabled ? [`target ${now.disabled.x} ${now.disabled.y}`] : []),
  ];
}

export function rescueProtocol(options: RescueOptions): Protocol<Rescue> {
  return {
    expected: `one of: ${MOVES.join(', ')}`,
    intro: (view) => [`size ${sizeOf(options)}`, `detector ${options.detector}`, ...situation(view)],
    report: (_events, view) => situation(view),
    allows: () => true,
  };
}
