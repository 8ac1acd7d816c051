import type { Line } from '../core/display/picture';
import type { GameEvent, State } from '../core/game/rules';
import { clamp } from '../core/numbers';
import { Recording } from './recording';

const REMARKS_KEPT = 200;

/** A recorded game, after so many of its turns. */
export interface Moment {
  readonly recording: Recording;
  /** The number of turns that `state` is after. */
  readonly position: number;
  readonly state: State;
  /** Lines for the move log that are no moves, such as a bot's debugging, each with the turn that it follows. */
  readonly remarks?: readonly { turn: number; line: Line }[];
}

/**
 * A game that can be shown at any of its turns: a replay, a lane of a race, or the home screen's demonstration.
 * It only applies events, and decides nothing.
 */
export class Track implements Moment {
  state: State;
  position = 0;
  readonly remarks: { turn: number; line: Line }[] = [];

  constructor(readonly recording: Recording) {
    this.state = recording.stateAfter(0);
  }

  get length(): number {
    return this.recording.turns.length;
  }

  /** The next turn keeps the same live state. Any other gets a new one, from the nearest checkpoint. */
  seek(turn: number): void {
    const target = clamp(turn, 0, this.length);
    if (target === this.position + 1) this.recording.applyTurn(this.state, target);
    else if (target !== this.position) this.state = this.recording.stateAfter(target);
    this.position = target;
  }

  /** For a game that is still being played. A track that is at its end moves on with it. */
  addTurn(move: unknown, events: GameEvent[]): void {
    const wasAtEnd = this.position === this.length;
    this.recording.addTurn(move, events);
    if (wasAtEnd) this.seek(this.length);
  }

  remark(line: Line): void {
    if (this.remarks.push({ turn: this.length, line }) > REMARKS_KEPT) this.remarks.shift();
  }
}
