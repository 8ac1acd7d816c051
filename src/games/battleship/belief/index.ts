import type { BattleshipOptions } from '../rules/types';
import type { Answers } from './belief';
import { NamedBelief } from './named';
import { UnnamedBelief } from './unnamed';

export function beliefOf(options: BattleshipOptions, view: Answers): NamedBelief | UnnamedBelief {
  return options.reports === 'sunk' ? new UnnamedBelief(options, view) : new NamedBelief(options, view);
}
