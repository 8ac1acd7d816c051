import type { Clock } from '../../core/host/clock';

/** Time played, in whole milliseconds. It starts stopped. */
export class Stopwatch {
  private runningSince: number | undefined;

  constructor(
    private banked: number,
    private readonly clock: Clock,
  ) {}

  get elapsed(): number {
    return (
      this.banked + (this.runningSince === undefined ? 0 : Math.floor(this.clock.now() - this.runningSince))
    );
  }

  start(): void {
    this.runningSince ??= this.clock.now();
  }

  stop(): void {
    this.banked = this.elapsed;
    this.runningSince = undefined;
  }
}
