/** Time, as far as the dashboard knows it. Tests pass one that they move by hand. */
export interface Timers {
  /** In milliseconds. */
  now(): number;
  /** Returns a function that cancels it. */
  after(ms: number, action: () => void): () => void;
}

export const realTimers: Timers = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** At most one pending action. While none is set, the program is asleep. */
export class Alarm {
  private cancel: (() => void) | undefined;

  constructor(private readonly timers: Timers) {}

  get isSet(): boolean {
    return this.cancel !== undefined;
  }

  set(ms: number, action: () => void): void {
    this.clear();
    this.cancel = this.timers.after(ms, () => {
      this.cancel = undefined;
      action();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
