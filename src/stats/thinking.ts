export interface Thinking {
  msPerMove: number;
  slowestMs: number;
}

/** How long a contender takes to choose its moves. */
export class ThinkingTime {
  private moves = 0;
  private totalMs = 0;
  private slowestMs = 0;

  add(ms: number): void {
    this.moves++;
    this.totalMs += ms;
    this.slowestMs = Math.max(this.slowestMs, ms);
  }

  /** Null before the first move. */
  get figures(): Thinking | null {
    return this.moves > 0 ? { msPerMove: this.totalMs / this.moves, slowestMs: this.slowestMs } : null;
  }
}
