import { clamp } from '../../core/numbers';
import type { Binding } from '../terminal/binding';

const FRAMES_A_SECOND = 30;

/** One of a few speeds, slowest first, with the keys that change it. */
export class Dial {
  private index: number;

  constructor(
    private readonly choices: readonly number[],
    initial: number,
  ) {
    this.index = Math.max(0, choices.indexOf(initial));
  }

  get value(): number {
    return this.choices[this.index]!;
  }

  bindings(onChange?: () => void): Binding[] {
    const shift = (steps: number) => () => {
      this.index = clamp(this.index + steps, 0, this.choices.length - 1);
      onChange?.();
    };
    return [
      { keys: ['-', '_'], label: 'speed', run: shift(-1) },
      { keys: ['+', '='], label: 'speed', run: shift(1) },
    ];
  }
}

/** In moves a second. */
export class Speed extends Dial {
  get label(): string {
    return `${this.value}/s`;
  }

  /** Above the frame rate, several moves share a frame. */
  get beat(): { moves: number; ms: number } {
    const moves = Math.ceil(this.value / FRAMES_A_SECOND);
    return { moves, ms: (1000 * moves) / this.value };
  }
}
