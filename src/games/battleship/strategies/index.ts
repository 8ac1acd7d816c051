import type { Strategy } from '../../../core/strategy';
import type { Battleship } from '../types';
import { density } from './density';
import { hunt, parity } from './hunt';
import { random } from './random';
import { strategic } from './strategic';
import { sweep } from './sweep';

export const strategies: Strategy<Battleship>[] = [sweep, random, strategic, hunt, parity, density];
