import type { BattleshipOptions } from '../rules/types';
import type { Answers, Belief } from './belief';
import { NamedBelief } from './named';
import { UnnamedBelief } from './unnamed';

export function beliefOf(options: BattleshipOptions, view: Answers): Belief {
  return options.reports === 'sunk' ? new UnnamedBelief(options, view) : new NamedBelief(options, view);
}
