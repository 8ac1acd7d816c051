import { leastBy } from '../core/numbers';
import type { Strategy } from '../core/strategy';
import { Thread } from '../core/thread';
import type { Threads } from '../core/thread';
import type { BatchResult } from './batch';
import { contestOf } from './contest-service';
import type { ContestService } from './contest-service';
import type { Deals } from './deals';

/** Shares batches of games among worker threads. */
export class Pool {
  private readonly workers: Thread<ContestService>[];

  constructor(threads: Threads, jobs: number) {
    this.workers = Array.from({ length: jobs }, () => new Thread(threads));
  }

  play(deals: Deals, strategies: readonly Strategy[], from: number, to: number): Promise<BatchResult[]> {
    const worker = leastBy(this.workers, ({ callsWaiting }) => callsWaiting);
    const { source } = deals;
    const contest = contestOf(deals, strategies);
    if (source.kind !== 'given') return worker.call('playBatch', contest, source, from, to);
    return worker.call(
      'playBatch',
      contest,
      { ...source, deals: source.deals.slice(from, to) },
      0,
      to - from,
    );
  }

  close(): void {
    for (const worker of this.workers) worker.close();
  }
}
