import type { Setup } from '../../core/game';
import { chanceOf, Random } from '../../core/game/random';
import type { Clock } from '../../core/host/clock';
import { fleetOf } from '../../games/battleship/duel/opponents';
import type { Duel } from '../../games/battleship/duel/types';
import type { Layout } from '../../games/battleship/rules/types';
import type { DataFolder } from '../../store/data-folder';
import { LiveGame, type NewGame } from '../live/live-game';

/** A duel that has all but its fleets. */
export interface DuelRequest extends Omit<NewGame, 'setup' | 'board'> {
  setup: Setup<Duel>;
}

/** The stream from which a side's fleet is shuffled. */
export function placingRandom({ seed }: DuelRequest, side: number): Random {
  return chanceOf(seed, 1)('placing', side);
}

/** The names of those who lay a fleet by hand, in turn. */
export function placersOf({ player, setup: { options } }: DuelRequest): string[] {
  return options.opponent === 'friend' ? [player, options.against] : [player];
}

/** `fleets` are those that people have laid. */
export function startDuel(
  folder: DataFolder,
  clock: Clock,
  request: DuelRequest,
  [own, other]: readonly Layout[],
): LiveGame {
  const board = [own, other ?? fleetOf(request.setup.options, chanceOf(request.seed, 1))];
  return LiveGame.start(folder, clock, { ...request, board });
}
