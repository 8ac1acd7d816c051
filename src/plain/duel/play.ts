import type { Setup } from '../../core/game';
import { planOfVolley, readVolley } from '../../games/battleship/duel/salvo';
import type { Duel, DuelView } from '../../games/battleship/duel/types';
import type { LiveGame, OtherSeat } from '../../play/live/live-game';
import { playPlain } from '../dialogue/play';
import type { Console } from '../io/console';

/** A duel on this machine. In a salvo, each line is a whole volley. */
export function playDuel(console: Console, live: LiveGame, opponent: OtherSeat | undefined): Promise<void> {
  const { options } = live.recording.setup as Setup<Duel>;
  const view = live.view as DuelView;
  return playPlain(console, live, {
    opponent,
    planOf: (text) =>
      options.salvo && text !== 'give up'
        ? planOfVolley(view, () => readVolley(options, view, text))
        : undefined,
  });
}
