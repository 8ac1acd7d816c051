import type { Deal, DealSource } from '../arena/deals';
import type { Setup } from '../core/setup';
import type { BenchmarkReport } from '../stats/report';
import type { App } from './app';

const MEANS_SEED = 'dashboard';
/** On a huge board, the games played by then must do. */
const PATIENCE_MS = 5000;
const REPORTS_KEPT = 20;

/** The small benchmarks behind the efficiency chart. Each runs once, in the background, when first asked for. */
export class Samples {
  private readonly reports = new Map<string, BenchmarkReport | undefined>();
  private readonly stops = new Set<() => void>();
  private isClosed = false;

  constructor(private readonly app: App) {}

  /** What the strategies average on boards like this one, as far as it is known yet. */
  means(setup: Setup): BenchmarkReport | undefined {
    return this.report(setup, MEANS_SEED, { kind: 'seeded', games: this.app.options.sampleGames });
  }

  onBoard(setup: Setup, seed: string, deal: Deal): BenchmarkReport | undefined {
    return this.report(setup, seed, { kind: 'given', deals: [deal] });
  }

  close(): void {
    this.isClosed = true;
    this.stops.forEach((stop) => stop());
  }

  private report(setup: Setup, seed: string, source: DealSource): BenchmarkReport | undefined {
    const key = JSON.stringify([setup.game.name, setup.options, seed, source]);
    if (!this.reports.has(key) && setup.game.unmeasurable?.(setup.options) === undefined) {
      if (this.reports.size >= REPORTS_KEPT) this.reports.clear();
      this.reports.set(key, undefined);
      this.app.track(this.measure(key, setup, seed, source));
    }
    return this.reports.get(key);
  }

  private async measure(key: string, setup: Setup, seed: string, source: DealSource): Promise<void> {
    // The frame that asked comes first.
    await new Promise(setImmediate);
    if (this.isClosed) return;
    const { Benchmark } = require('../arena/benchmark') as typeof import('../arena/benchmark');
    const { Deals } = require('../arena/deals') as typeof import('../arena/deals');
    const { threads, timers } = this.app.options;
    const deals = new Deals(setup, seed, source);
    const benchmark = new Benchmark({
      deals,
      strategies: setup.game.strategies,
      bots: [],
      threads: Math.min(1, threads),
    });
    const stop = () => void benchmark.close();
    const cancelDeadline = timers.after(PATIENCE_MS, stop);
    this.stops.add(stop);
    try {
      await benchmark.run(() => {
        this.reports.set(key, benchmark.report());
        this.app.redraw();
        return true;
      });
    } finally {
      cancelDeadline();
      this.stops.delete(stop);
      await benchmark.close();
    }
  }
}
