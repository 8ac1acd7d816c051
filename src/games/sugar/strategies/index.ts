import type { Strategy } from '../../../core/game/strategy';
import type { Sugar } from '../rules/types';
import { patrol } from './patrol';
import { random } from './random';
import { tracker } from './tracker';

export const strategies: Strategy<Sugar>[] = [tracker, patrol, random];
