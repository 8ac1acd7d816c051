import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';
import { sweep } from './sweep';

export const strategies: Strategy<Battleship>[] = [sweep];
