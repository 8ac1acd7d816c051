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

  /** Going forward keeps the same live state, and going back starts a new one from the deal. */
  seek(turn: number): void {
    const target = Math.max(0, Math.min(this.length, turn));
    if (target < this.position) {
      this.state = this.recording.stateAfter(0);
      this.position = 0;
    }
    for (; this.position < target; this.position++) {
      for (const event of this.recording.turns[this.position]!.events) {
        this.recording.setup.rules.apply(this.state, event);
      }
    }
  }
}
