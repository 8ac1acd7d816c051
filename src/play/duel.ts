import type { Clock } from '../core/clock';
import { Cancelled } from '../core/errors';
import { chanceOf } from '../core/random';
import type { Random } from '../core/random';
import type { GameEvent, View } from '../core/rules';
import type { Setup } from '../core/setup';
import { heatFromWeights } from '../core/strategy';
import type { Heat } from '../core/strategy';
import { beliefOf } from '../games/battleship/belief';
import { fleetOf, Gunner } from '../games/battleship/duel/opponents';
import type { Duel, DuelOptions, DuelView } from '../games/battleship/duel/types';
import type { BattleshipView, Layout } from '../games/battleship/rules/types';
import type { Note, Recording } from '../replay/recording';
import type { DataFolder } from '../store/data-folder';
import { LiveGame } from './live-game';
import type { NewGame } from './live-game';

/** A bot that could not go on. */
export type Forfeit = Omit<Extract<Note, { note: 'fault' }>, 'note'>;

/** Whoever fires back, apart from a friend. */
export interface Opponent {
  aim(): Promise<number | Forfeit>;
  close(): Promise<void>;
}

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

function gunnerOf({ header, setup }: Recording): Gunner {
  return new Gunner(setup.options as DuelOptions, chanceOf(header.seed, header.gameNumber));
}

export function strategyOpponent(live: LiveGame): Opponent {
  const gunner = gunnerOf(live.recording);
  return {
    aim: () => Promise.resolve(gunner.aim((live.view as DuelView).searches[1])),
    close: () => Promise.resolve(),
  };
}

export function isOpponentsTurn({ view }: LiveGame): boolean {
  return !view.outcome && (view as DuelView).turn === 1;
}

/** Plays one shot of the opponent's, and returns its events. Throws Cancelled if the game was closed meanwhile. */
export async function letFire(live: LiveGame, opponent: Opponent): Promise<GameEvent[]> {
  const shot = await opponent.aim();
  if (live.isClosed) throw new Cancelled();
  if (typeof shot !== 'number') live.noteOnce({ note: 'fault', ...shot });
  const played = live.play(typeof shot === 'number' ? shot : 'forfeit');
  if ('refusal' in played) throw new Error(`An opponent chose an illegal shot. ${played.refusal}`);
  return played.events;
}

/** A strategy is asked again. What a bot or a friend thought is not known, so it is what their answers allowed. */
export function opponentsBelief(recording: Recording): (view: View) => Heat | undefined {
  const options = recording.setup.options as DuelOptions;
  const gunner = options.opponent === 'strategy' ? gunnerOf(recording) : undefined;
  const heatOf = (search: BattleshipView) =>
    gunner
      ? gunner.heat(search)
      : heatFromWeights(beliefOf(options, search).update().shownChances(), options.size);
  let last: { shots: number; heat: Heat | undefined } | undefined;
  return (view) => {
    const search = (view as DuelView).searches[1];
    if (view.outcome) return undefined;
    if (last?.shots !== search.moves) last = { shots: search.moves, heat: heatOf(search) };
    return last.heat;
  };
}
