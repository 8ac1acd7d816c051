import type { Clock } from '../core/host/clock';

export const systemClock: Clock = {
  // Not `performance`, which takes a moment to load.
  now: () => process.uptime() * 1000,
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
  pause: () => new Promise((resolve) => setImmediate(resolve)),
};

/** Blocks the thread, for a short wait inside work that cannot be left half done. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
