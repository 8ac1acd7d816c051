import { join } from 'node:path';
import { Piscina } from 'piscina';
import { PACKAGE_ROOT } from '../core/package-root';
import type { Strategy } from '../core/strategy';
import type { BatchResult } from './batch';
import type { Deals } from './deals';
import type { BatchRequest } from './worker';

const WORKER_FILE = join(PACKAGE_ROOT, 'dist', 'bundle', 'worker.js');

/** Plays batches with a game's built-in strategies on worker threads. */
export class Threads {
  private readonly pool: Piscina<BatchRequest, BatchResult[]>;

  constructor(
    private readonly strategies: readonly Strategy[],
    jobs: number,
  ) {
    this.pool = new Piscina({
      filename: WORKER_FILE,
      minThreads: jobs,
      maxThreads: jobs,
      // A second batch waits at each thread, so that none idles while the main thread is busy.
      concurrentTasksPerWorker: 2,
      recordTiming: false,
    });
  }

  play(deals: Deals, from: number, to: number): Promise<BatchResult[]> {
    const { setup, seed, source } = deals;
    const strategies = this.strategies.map(({ name }) => name);
    const contest = { game: setup.game.name, options: setup.options, strategies };
    if (source.kind !== 'given') return this.pool.run({ contest, seed, source, from, to });
    const slice = { ...source, deals: source.deals.slice(from, to) };
    return this.pool.run({ contest, seed, source: slice, from: 0, to: to - from });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
