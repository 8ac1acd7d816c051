import { clamp } from '../../core/numbers';
import type { Binding } from '../terminal/binding';

const FRAMES_A_SECOND = 30;

/** A choice of moves a second. Infinity is as fast as it will go. */
export class Speed {
  private index: number;

  constructor(
    private readonly choices: readonly number[],
    initial: number,
  ) {
    this.index = Math.max(0, choices.indexOf(initial));
  }

  get movesPerSecond(): number {
    return this.choices[this.index]!;
  }

  get label(): string {
    return this.movesPerSecond === Infinity ? 'flat out' : `${this.movesPerSecond}/s`;
  }

  /** Above the frame rate, several moves share a frame. */
  get beat(): { moves: number; ms: number } {
    if (this.movesPerSecond === Infinity) return { moves: Infinity, ms: 0 };
    const moves = Math.ceil(this.movesPerSecond / FRAMES_A_SECOND);
    return { moves, ms: (1000 * moves) / this.movesPerSecond };
  }

  bindings(onChange: () => void): Binding[] {
    const shift = (steps: number) => () => {
      this.index = clamp(this.index + steps, 0, this.choices.length - 1);
      onChange();
    };
    return [
      { keys: ['-', '_'], label: 'speed', run: shift(-1) },
      { keys: ['+', '='], label: 'speed', run: shift(1) },
    ];
  }
}
