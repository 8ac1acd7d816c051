/** Time, as the host keeps it. Tests pass one that they move by hand. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Returns a function that cancels it. */
  after(ms: number, action: () => void): () => void;
  /** Resolves once waiting keys and signals have had their turn. */
  pause(): Promise<void>;
}

/** At most one pending action. While none is set, the program is asleep. */
export class Alarm {
  private cancel: (() => void) | undefined;

  constructor(private readonly clock: Clock) {}

  get isSet(): boolean {
    return this.cancel !== undefined;
  }

  set(ms: number, action: () => void): void {
    this.clear();
    this.cancel = this.clock.after(ms, () => {
      this.cancel = undefined;
      action();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
