import { FAULT } from './batch';
import { Moments } from './statistics';
import type { Histogram } from './statistics';

export type Extreme = 'best' | 'worst';

/** A loss is worse than any win, and a fault is worse than a loss. */
const badness = (score: number) => (score >= 0 ? score : 2 ** 32 - score);

/** One contender's results, in memory that does not grow with the number of games. */
export class Tally {
  games = 0;
  faults = 0;
  /** Of the moves of won games. */
  readonly moments = new Moments();
  /** The first of its best and of its worst games. An outside bot's come with their moves. */
  readonly extremes: Partial<
    Record<Extreme, { position: number; score: number; moves?: readonly unknown[] }>
  > = {};
  private readonly counts: number[] = [];

  add(position: number, score: number, moves?: readonly unknown[]): void {
    this.games++;
    if (score === FAULT) this.faults++;
    if (score >= 0) {
      this.moments.add(score);
      this.counts[score] = (this.counts[score] ?? 0) + 1;
    }
    const { best, worst } = this.extremes;
    if (!best || badness(score) < badness(best.score)) this.extremes.best = { position, score, moves };
    if (!worst || badness(score) > badness(worst.score)) this.extremes.worst = { position, score, moves };
  }

  get histogram(): Histogram {
    return this.counts.flatMap((count, moves): Histogram => [[moves, count]]);
  }
}

/** Every contender's tally, and their differences deal by deal. */
export class Scoreboard {
  readonly tallies: Tally[];
  private readonly pairs: Moments[][];

  constructor(contenders: number) {
    this.tallies = Array.from({ length: contenders }, () => new Tally());
    this.pairs = this.tallies.map((_, index) => Array.from({ length: index }, () => new Moments()));
  }

  /** Adds one deal, with a score for each contender. */
  add(
    position: number,
    scores: readonly number[],
    movesOf?: (contender: number) => readonly unknown[] | undefined,
  ): void {
    for (let a = 0; a < scores.length; a++) {
      const score = scores[a]!;
      this.tallies[a]!.add(position, score, movesOf?.(a));
      if (score < 0) continue;
      for (let b = 0; b < a; b++) if (scores[b]! >= 0) this.pairs[a]![b]!.add(score - scores[b]!);
    }
  }

  /** Over the deals that both won: the later contender's moves less the earlier one's. */
  pair(a: number, b: number): Moments {
    return this.pairs[Math.max(a, b)]![Math.min(a, b)]!;
  }
}
