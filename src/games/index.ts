import type { Game } from '../core/game';
import { normalise, pickByName } from '../core/text';
import { battleship } from './battleship';
import { rescue } from './rescue';
import { sugar } from './sugar';

export const games: readonly Game[] = [battleship, sugar, rescue];

export function findGame(name: string): Game {
  return games.find(({ title }) => normalise(title) === normalise(name)) ?? pickByName('game', name, games);
}
