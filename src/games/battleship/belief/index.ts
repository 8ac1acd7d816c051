import type { BattleshipOptions } from '../rules/types';
import type { Answers } from './belief';
import { NamedBelief } from './named';
import { UnnamedBelief } from './unnamed';

export type AnyBelief = NamedBelief | UnnamedBelief;

export function beliefOf(options: BattleshipOptions, view: Answers): AnyBelief {
  return options.reports === 'sunk' ? new UnnamedBelief(options, view) : new NamedBelief(options, view);
}
