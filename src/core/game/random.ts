// Alea alone: seedrandom's default generator starts alike for the seeds "1" and "11".
import alea from 'seedrandom/lib/alea';

const TWO_TO_32 = 2 ** 32;

/** A stream of random numbers, decided wholly by its key. */
export class Random {
  private generator: (() => number) | undefined;

  constructor(private readonly key: readonly (string | number)[]) {}

  /** Uniform in [0, 1), with 32 bits. */
  fraction(): number {
    // Seeded on first use, because seeding costs as much as dozens of moves.
    this.generator ??= alea(JSON.stringify(this.key));
    return this.generator();
  }

  /** Uniform over the integers from 0 to `bound` - 1, exactly, for any safe integer. */
  below(bound: number): number {
    if (bound >= 2 ** 31) return this.belowLarge(bound);
    // Integer division, and the limit worked out only for a draw that is near it: a tight fleet takes thousands of draws.
    for (;;) {
      const drawn = (this.fraction() * TWO_TO_32) >>> 0;
      if (drawn < TWO_TO_32 - bound || drawn < TWO_TO_32 - (TWO_TO_32 % bound))
        return (drawn % (bound >>> 0)) | 0;
    }
  }

  private belowLarge(bound: number): number {
    const isWide = bound > TWO_TO_32;
    const limit = Math.floor((isWide ? 2 ** 53 : TWO_TO_32) / bound) * bound;
    for (;;) {
      const low = this.fraction() * TWO_TO_32;
      const drawn = isWide ? Math.floor(this.fraction() * 2 ** 21) * TWO_TO_32 + low : low;
      if (drawn < limit) return drawn % bound;
    }
  }

  /** Uniform over a list that is not empty. */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.below(items.length)]!;
  }
}

/** The streams of one game. Each has a label and a number, so drawing from one never shifts another. */
export type Chance = (label: string, index?: number) => Random;

export function chanceOf(seed: string, gameNumber: number): Chance {
  return (label, index = 0) => new Random([seed, gameNumber, label, index]);
}

/** The only randomness that does not come from a seed. Not from crypto, which is slow to load. */
export function freshSeed(): string {
  // eslint-disable-next-line no-restricted-properties
  return Array.from({ length: 12 }, () => Math.floor(Math.random() * 36).toString(36)).join('');
}
