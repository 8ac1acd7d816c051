import type { Strategy } from '../../../core/game/strategy';
import type { Rescue } from '../rules/types';
import { navigator } from './navigator';
import { random } from './random';

export const strategies: Strategy<Rescue>[] = [navigator, random];
