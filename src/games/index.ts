import type { Game } from '../core/game';
import { normalise, pickByName } from '../core/text';
import { battleship } from './battleship';
import { duel } from './battleship/duel';
import { elsewhere } from './battleship/elsewhere';
import { rescue } from './rescue';
import { sugar } from './sugar';

export const games: readonly Game[] = [battleship, sugar, rescue];

/** Other ways to play those games. */
export const modes: readonly Game[] = [duel, elsewhere];

export function findGame(name: string, mode?: string): Game {
  if (mode !== undefined)
    return pickByName(
      mode,
      name,
      modes.filter((game) => game.mode === mode),
    );
  return games.find(({ title }) => normalise(title) === normalise(name)) ?? pickByName('game', name, games);
}
