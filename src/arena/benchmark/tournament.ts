import { meanOf } from '../../core/numbers';
import type { FaultFacts } from '../../stats/faults';
import type { BenchmarkReport } from '../../stats/report';
import { costOf } from '../../stats/score';
import { Slots } from '../slots';
import { Benchmark, jobsOf, outsideRuns, type BenchmarkPlan } from '.';
import { NO_DEAL, type BatchResult } from './batch';
import { OutsideRun } from './outside-run';
import type { PlayedGame } from './played-game';

/** How one contender did on one deal. */
export interface GameRow {
  gameNumber: number;
  name: string;
  won: boolean;
  moves: number;
  cost: number;
  fault?: FaultFacts;
}

export interface Audience {
  /** In the order of the deals, as they are counted. */
  onRows?: (rows: GameRow[]) => void;
  /** An outside contender's games, as each ends, in whatever order that is. */
  onOutsideGame?: (game: PlayedGame, cost: number) => void;
}

/**
 * A benchmark from start to finish, with never more outside contenders running than jobs. A bot must play all its games in
 * one process, so where there are more, they take turns to play every deal, and the results are counted afterward.
 */
export class Tournament {
  benchmark: Benchmark;
  /** The contenders that had played too little to be ranked when it was stopped. */
  leftOut: string[] = [];

  private readonly runs: OutsideRun[];
  private isTakingTurns = false;

  constructor(private readonly plan: BenchmarkPlan) {
    this.runs = outsideRuns(plan);
    this.benchmark = new Benchmark(plan, this.runs);
  }

  /** The share that is done. */
  get progress(): number {
    const parts = [this.benchmark.counted, ...(this.isCrowded ? this.runs.map(({ reach }) => reach) : [])];
    return meanOf(parts) / this.plan.deals.span;
  }

  async run({ onRows, onOutsideGame }: Audience = {}): Promise<void> {
    for (const run of this.runs) run.onGame = onOutsideGame;
    try {
      const end = this.isCrowded ? await this.takeTurns() : this.plan.deals.span;
      if (onRows) this.benchmark.onBatch = (from, results) => onRows(this.rowsOf(from, results));
      await this.benchmark.run(undefined, end);
    } finally {
      await this.benchmark.close();
    }
  }

  /** `run` then ends with what has been measured. */
  stop(): void {
    if (this.isTakingTurns) for (const run of this.runs) void run.stop();
    else void this.benchmark.close();
  }

  report(): BenchmarkReport {
    const report = this.benchmark.report();
    const complete = report.complete && this.leftOut.length === 0;
    return { ...report, complete };
  }

  private get isCrowded(): boolean {
    return this.runs.length > jobsOf(this.plan);
  }

  /** Returns how many deals there are to count, which is all of them unless it was stopped. */
  private async takeTurns(): Promise<number> {
    const { plan, runs } = this;
    const began = performance.now();
    const slots = new Slots(jobsOf(plan));
    this.isTakingTurns = true;
    await Promise.all(runs.map((run) => slots.hold(() => run.playAhead())));
    this.isTakingTurns = false;

    const end = fairestEnd(runs.filter((run) => !run.isDropped).map(({ reach }) => reach)) ?? plan.deals.span;
    const ranked = runs.filter(({ reach }) => reach >= end);
    this.leftOut = runs.filter(({ reach }) => reach < end).map(({ contender }) => contender.name);
    const contenders = plan.contenders.filter(({ name }) => !this.leftOut.includes(name));
    this.benchmark = new Benchmark({ ...plan, contenders }, ranked);
    this.benchmark.addWallTime(performance.now() - began);
    return end;
  }

  private rowsOf(from: number, results: readonly BatchResult[]): GameRow[] {
    const contenders = this.benchmark.plan.contenders.map(({ name }, place) => ({
      name,
      ...results[place]!,
    }));
    return [...results[0]!.limits].flatMap((limit, offset) => {
      if (limit === NO_DEAL) return [];
      const { gameNumber } = this.plan.deals.at(from + offset)!;
      return contenders.map(({ name, scores, lengths, details }) => {
        const score = scores[offset]!;
        const fault = details?.[offset]?.fault;
        return {
          gameNumber,
          name,
          won: score >= 0,
          moves: lengths[offset]!,
          cost: costOf(score, limit),
          fault,
        };
      });
    });
  }
}

/** Contenders are compared only on deals that they all played. This is the cut that keeps the most games. */
function fairestEnd(reaches: readonly number[]): number | undefined {
  const gamesKept = (end: number) => end * reaches.filter((reach) => reach >= end).length;
  return reaches.toSorted((a, b) => gamesKept(b) - gamesKept(a))[0];
}
