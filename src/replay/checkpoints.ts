import type { Rules, State } from '../core/game/rules';

const FIRST_SPACING = 64;
const MOST_KEPT = 32;

/** Copies of a game's state at evenly spaced turns. The spacing doubles as the game grows, so they stay few. */
export class Checkpoints {
  private states: State[] = [];
  private spacing = FIRST_SPACING;

  constructor(private readonly rules: Rules) {}

  /** To be told of each turn as it is applied. */
  offer(turn: number, state: State): void {
    if (!this.rules.copy || turn !== (this.states.length + 1) * this.spacing) return;
    if (this.states.push(this.rules.copy(state)) < MOST_KEPT) return;
    this.states = this.states.filter((_, index) => index % 2 === 1);
    this.spacing *= 2;
  }

  /** The last turn that has one, up to this turn. 0 is the deal. */
  nearest(turn: number): number {
    return Math.min(this.states.length, Math.floor(turn / this.spacing)) * this.spacing;
  }

  /** Undefined for the deal. */
  restore(turn: number): State | undefined {
    const kept = this.states[turn / this.spacing - 1];
    return kept && this.rules.copy!(kept);
  }
}
