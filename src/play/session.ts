import type { Match } from '../core/game/match';
import { publicEvents, type GameEvent, type View } from '../core/game/rules';

/** Keeps what happens in a session: in a file, a log or a list. It is given the secret events too. */
export interface Recorder {
  addTurn(move: unknown, events: GameEvent[]): void;
}

/** Without a board, it is the one that the seed deals for that game number. */
export interface Deal {
  gameNumber: number;
  board?: unknown;
}

/** One game, whoever plays it. Every move that anyone keeps, shows or answers goes through here. */
export class Session {
  constructor(
    readonly match: Match,
    readonly deal: Deal,
    private readonly recorder?: Recorder,
  ) {}

  get view(): View {
    return this.match.view;
  }

  /** An illegal move changes nothing. The events are those that a player may know. */
  play(move: unknown, told?: readonly GameEvent[]): { events: GameEvent[] } | { refusal: string } {
    const events: GameEvent[] = [];
    const refusal = this.match.play(move, events, told);
    if (refusal !== undefined) return { refusal };
    this.recorder?.addTurn(move, events);
    return { events: publicEvents(events) };
  }

  /** For a move that must be legal, so that a refusal is a bug. */
  playChosen(move: unknown): void {
    const played = this.play(move);
    if ('refusal' in played) throw new Error(`An illegal move was chosen. ${played.refusal}`);
  }
}

/** A recorder that keeps only the moves, from which the seed gives the rest. */
export function movesInto(moves: unknown[]): Recorder {
  return { addTurn: (move) => void moves.push(move) };
}
