import type { Match } from '../core/match';
import { publicEvents } from '../core/rules';
import type { GameEvent, View } from '../core/rules';

/** Keeps what happens in a session: in a file, a log or a list. It is given the secret events too. */
export interface Recorder {
  addTurn(move: unknown, events: GameEvent[]): void;
}

/** Someone whom a session waits for: a strategy, or an outside bot. A person makes the same moves, unasked. */
export interface Player<Trouble = never> {
  readonly name: string;
  /** Makes one move, or returns why it could not. */
  takeTurn(session: Session): Trouble | undefined | Promise<Trouble | undefined>;
}

/** One game, whoever plays it. Every move that anyone keeps, shows or answers goes through here. */
export class Session {
  constructor(
    readonly match: Match,
    readonly gameNumber: number,
    private readonly recorder?: Recorder,
  ) {}

  get view(): View {
    return this.match.view;
  }

  /** An illegal move changes nothing. The events are those that a player may know. */
  play(move: unknown): { events: GameEvent[] } | { refusal: string } {
    const events: GameEvent[] = [];
    const refusal = this.match.play(move, events);
    if (refusal !== undefined) return { refusal };
    this.recorder?.addTurn(move, events);
    return { events: publicEvents(events) };
  }

  /** For a move that must be legal, so that a refusal is a bug. */
  playChosen(move: unknown): void {
    const played = this.play(move);
    if ('refusal' in played) throw new Error(`An illegal move was chosen. ${played.refusal}`);
  }

  /** Until the game is over, or the player is in trouble. */
  async playToEnd<Trouble>(player: Player<Trouble>): Promise<Trouble | undefined> {
    while (!this.view.outcome) {
      const trouble = await player.takeTurn(this);
      if (trouble !== undefined) return trouble;
    }
    return undefined;
  }
}

/** A recorder that keeps only the moves, from which the seed gives the rest. */
export function movesInto(moves: unknown[]): Recorder {
  return { addTurn: (move) => void moves.push(move) };
}
