import { clamp } from '../core/numbers';
import type { State } from '../core/rules';
import type { Recording } from './recording';

/** A position in a recording that can move to any turn. It only applies events, and decides nothing. */
export class Timeline {
  state: State;
  /** The number of turns applied. */
  position = 0;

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
}
