import type { Clock } from '../core/host/clock';
import type { Threads } from '../core/host/thread';

/** How a model works behind its screen. */
export interface Background {
  readonly clock: Clock;
  readonly threads: Threads;
  /** A user's error in the work is shown, and any other is a crash. Its end asks for a frame. */
  track(work: Promise<unknown>): void;
  /** Asks for a frame soon. Any number of requests share one. */
  redraw(): void;
}
