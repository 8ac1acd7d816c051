import type { Setup } from '../../core/game';
import { chanceOf, Random } from '../../core/game/random';
import type { Clock } from '../../core/host/clock';
import { normalise } from '../../core/text';
import { fleetOf } from '../../games/battleship/duel/opponents';
import { completeAtRandom, readFleet } from '../../games/battleship/duel/placing';
import type { Duel } from '../../games/battleship/duel/types';
import type { Layout } from '../../games/battleship/rules/types';
import type { DataFolder } from '../../store/data-folder';
import { LiveGame, type NewGame } from '../live/live-game';

/** A duel that has all but its fleets. */
export interface DuelRequest extends Omit<NewGame, 'setup' | 'board'> {
  setup: Setup<Duel>;
}

/** The stream from which a side's fleet is shuffled. */
export function placingRandom({ seed, setup }: DuelRequest, side: number): Random {
  // Two machines that are given one seed must not lay one fleet.
  return chanceOf(seed, 1)('placing', setup.options.second ? 1 : side);
}

/** The names of those who lay a fleet by hand, in turn. */
export function placersOf({ player, setup: { options } }: DuelRequest): string[] {
  return options.opponent === 'friend' ? [player, options.against] : [player];
}

/** The fleets that --place lays: the player's or, at random, a friend's too. */
export function placedFleets(request: DuelRequest, place: string | undefined): Layout[] {
  const { options } = request.setup;
  if (place === undefined) return [];
  if (normalise(place) !== 'random') return [readFleet(options, place)];
  return placersOf(request).map((_, side) => completeAtRandom(options, [], placingRandom(request, side)));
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
