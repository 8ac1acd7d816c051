import type { Strategy } from '../../../core/strategy';
import type { Rescue } from '../types';
import { navigator } from './navigator';
import { random } from './random';

export const strategies: Strategy<Rescue>[] = [navigator, random];
