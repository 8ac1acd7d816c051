/** Time played, in whole milliseconds. It starts stopped. */
export class Clock {
  private runningSince: number | undefined;

  constructor(
    private banked = 0,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get elapsed(): number {
    return this.banked + (this.runningSince === undefined ? 0 : Math.floor(this.now() - this.runningSince));
  }

  start(): void {
    this.runningSince ??= this.now();
  }

  stop(): void {
    this.banked = this.elapsed;
    this.runningSince = undefined;
  }
}
