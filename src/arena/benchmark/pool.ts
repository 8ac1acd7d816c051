import { Thread, type Threads } from '../../core/host/thread';
import { leastBy } from '../../core/numbers';
import type { Contender } from '../../play/contender';
import type { BatchResult } from './batch';
import type { Deals } from './deals';
import { contestOf, type ContestService } from './service';

/** Shares batches of games among worker threads. */
export class Pool {
  private readonly workers: Thread<ContestService>[];

  constructor(threads: Threads, jobs: number) {
    this.workers = Array.from({ length: jobs }, () => new Thread(threads));
  }

  play(deals: Deals, contenders: readonly Contender[], from: number, to: number): Promise<BatchResult[]> {
    const worker = leastBy(this.workers, ({ callsWaiting }) => callsWaiting);
    const { source } = deals;
    const contest = contestOf(deals, contenders);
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
