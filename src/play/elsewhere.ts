import { UsageError } from '../core/errors';
import { coachOf, type Setup } from '../core/game';
import type { Judge } from '../core/game/coach';
import type { GameEvent } from '../core/game/rules';
import type { Heat } from '../core/game/strategy';
import { readReport } from '../games/battleship/elsewhere/reports';
import type { BattleshipOptions, BattleshipView } from '../games/battleship/rules/types';
import type { LiveGame, NewGame } from './live/live-game';

/** Nothing is dealt, so there is no seed to keep or to show. */
export function gameElsewhere(setup: Setup, player: string, recordTo?: string): NewGame {
  return { setup, player, seed: 'none', isSeedChosen: false, board: null, recordTo };
}

/** The coach, at the elbow of someone who plays on a table. An answer may be for its advice, so that is never late. */
export class Adviser {
  private readonly judge: Judge;
  private latest: { turn: number; move: number; reason: string; heat: Heat } | undefined;

  constructor(private readonly live: LiveGame) {
    const { game, options } = live.recording.setup;
    this.judge = coachOf(game).follow(options, live.view);
  }

  /** While the game is not over. */
  get advice(): { move: number; reason: string; heat: Heat } {
    const { judge } = this;
    const turn = this.live.position;
    if (this.latest?.turn !== turn) {
      const { move, reason } = judge.advise();
      this.latest = { turn, move: move as number, reason, heat: judge.heat() };
    }
    return this.latest;
  }

  /** Plays what normalised text reports, and returns its events. Throws a UsageError if it cannot be so. */
  report(text: string): GameEvent[] {
    const { live } = this;
    const options = live.recording.setup.options as BattleshipOptions;
    const answer =
      text === 'give up'
        ? undefined
        : readReport(options, live.view as BattleshipView, text, this.advice.move);
    const played = answer ? live.play(answer.cell, [answer]) : live.play(text);
    if ('refusal' in played) throw new UsageError(played.refusal);
    return played.events;
  }
}
