import type { Clock } from './clock';

/** Allows so many of something in each second. */
export class RateLimit {
  private left = 0;
  private until = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
  ) {}

  /** Counts one more, and returns whether it is within the limit. */
  allows(): boolean {
    const now = this.clock.now();
    if (now >= this.until) [this.left, this.until] = [this.perSecond, now + 1000];
    return this.left-- > 0;
  }

  /** Allows more, until this second is over. */
  extend(more: number): void {
    this.left += more;
  }
}
