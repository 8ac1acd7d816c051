import type { Game } from '../core/game';
import { normalise, pickByName } from '../core/text';
import { battleship } from './battleship';
import { duel } from './battleship/duel';
import { rescue } from './rescue';
import { sugar } from './sugar';

export const games: readonly Game[] = [battleship, sugar, rescue];

export function findGame(name: string, mode?: 'duel'): Game {
  if (mode === 'duel') return pickByName('duel', name, [duel]);
  return games.find(({ title }) => normalise(title) === normalise(name)) ?? pickByName('game', name, games);
}
