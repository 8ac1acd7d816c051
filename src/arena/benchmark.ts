import type { Clock } from '../core/clock';
import { UsageError } from '../core/errors';
import { clamp, sumOf } from '../core/numbers';
import type { Setup } from '../core/setup';
import type { Strategy } from '../core/strategy';
import type { Threads } from '../core/thread';
import { reportContenders } from '../stats/report';
import type { BenchmarkReport } from '../stats/report';
import { Scoreboard } from '../stats/scoreboard';
import type { DealResult } from '../stats/scoreboard';
import { BatchPlayer, NO_DEAL } from './batch';
import type { BatchResult } from './batch';
import type { Deals } from './deals';
import type { Guest } from './guest';
import { GuestRun } from './guest-run';
import { Pool } from './pool';
import { Slots } from './slots';

export const DEFAULT_GAMES = 1000;

export interface BenchmarkPlan {
  deals: Deals;
  strategies: readonly Strategy[];
  /** Outside bots and strategy modules. */
  bots: readonly Guest[];
  /** Workers can run only built-in strategies. With just a clock to pause by, the games are played on this thread. */
  runOn: { threads: Threads; jobs: number } | { clock: Clock };
}

export const jobsOf = ({ runOn }: BenchmarkPlan): number => ('jobs' in runOn ? runOn.jobs : 1);

/** Throws a UsageError if strategies cannot be measured on these options. */
export function checkMeasurable({ game, options }: Setup): void {
  const objection = game.unmeasurable?.(options);
  if (objection !== undefined) throw new UsageError(objection);
}

/** Long enough to hide the cost of a batch, and short enough that figures and Ctrl-C feel immediate. */
const BATCH_MS = { threaded: 60, here: 12 };
const LARGEST_BATCH = 20_000;

/** Strategies and bots on the same deals. It can run flat out, stop, and take games played one by one. */
export class Benchmark {
  /** The strategies' names, then the bots'. */
  readonly names: string[];
  readonly scoreboard: Scoreboard;
  private readonly player: BatchPlayer;
  /** Every position before this one is on the scoreboard. */
  position = 0;
  /** A guest thinks only while it holds one, so that many cannot time each other out. */
  readonly slots: Slots;
  /** Told of each batch as it is counted, with a result for each contender. */
  onBatch: ((from: number, results: readonly BatchResult[]) => void) | undefined;

  private readonly timed: { games: number; wallMs: number; busyMs: number[] };
  private pool: Pool | undefined;
  private batchSize = 1;
  private botsDone: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly plan: BenchmarkPlan,
    private readonly runs = plan.bots.map((guest) => new GuestRun(guest, plan.deals)),
  ) {
    const { setup } = plan.deals;
    checkMeasurable(setup);
    if (plan.strategies.length + plan.bots.length === 0)
      throw new UsageError(`${setup.game.title} has no strategies.`);
    this.slots = new Slots(jobsOf(plan));
    this.names = [...plan.strategies, ...plan.bots].map(({ name }) => name);
    this.scoreboard = new Scoreboard(this.names.length);
    this.player = new BatchPlayer(plan.strategies);
    this.timed = { games: 0, wallMs: 0, busyMs: this.names.map(() => 0) };
  }

  get isComplete(): boolean {
    return this.position >= this.plan.deals.span;
  }

  /** Plays on while `proceed` allows, which is asked after every batch. Batches count in order, whichever ends first. */
  async run(proceed: () => boolean = () => true, end = this.plan.deals.span): Promise<void> {
    const { runOn } = this.plan;
    // Batches wait at each worker, so that none idles while this thread is busy.
    const mostPending = 'jobs' in runOn ? 3 * runOn.jobs : 1;
    const pending: Promise<BatchResult[]>[] = [];
    let dispatched = this.position;
    let lastCounted = performance.now();
    for (;;) {
      const mayGoOn = !this.isClosed && proceed();
      while (mayGoOn && dispatched < end && pending.length < mostPending) {
        const to = Math.min(end, dispatched + this.batchSize);
        const batch = this.playBatch(dispatched, to);
        // Its failure is met when its turn comes to be awaited, unless the run has ended by then.
        batch.catch(() => undefined);
        pending.push(batch);
        dispatched = to;
      }
      const results = await pending.shift()?.catch((error: unknown) => {
        if (!this.isClosed) throw error;
      });
      if (!results || this.isClosed) return;
      this.count(results);
      this.addWallTime(performance.now() - lastCounted);
      lastCounted = performance.now();
    }
  }

  /** Adds the next game, which the caller has played. */
  addGame(result: DealResult): void {
    this.scoreboard.add(result);
    this.position = result.position + 1;
  }

  /** Time spent playing, for the games a second. */
  addWallTime(ms: number): void {
    this.timed.wallMs += ms;
  }

  report(): BenchmarkReport {
    const { setup, seed, source } = this.plan.deals;
    const { games, wallMs, busyMs } = this.timed;
    const exact = source.kind === 'exact' && this.isComplete;
    const allBusyMs = sumOf(busyMs);
    const entries = this.names.map((name, index) => {
      // Contenders take turns, so each is charged its share of the wall clock.
      const seconds = (wallMs / 1000) * (busyMs[index]! / allBusyMs);
      const isExact = exact && this.plan.strategies[index]?.deterministic === true;
      const thinking = this.plan.bots[index - this.plan.strategies.length]?.thinking.figures;
      return { name, gamesPerSecond: seconds > 0 ? games / seconds : 0, isExact, thinking };
    });
    const summary = { game: setup.game.name, options: setup.options, seed, exact, complete: this.isComplete };
    return { ...summary, ...reportContenders(this.scoreboard, entries) };
  }

  /** Ends the threads and the bots. Games under way are dropped. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.pool?.close();
    await Promise.all(this.runs.map((run) => run.stop()));
  }

  private async playBatch(from: number, to: number): Promise<BatchResult[]> {
    // Chained, because each bot plays its games in order, in one process.
    const bots = this.botsDone.then(() =>
      Promise.all(this.runs.map((run) => this.slots.hold(() => run.play(from, to)))),
    );
    this.botsDone = bots;
    return (await Promise.all([this.playStrategies(from, to), bots])).flat();
  }

  private async playStrategies(from: number, to: number): Promise<BatchResult[]> {
    const { deals, strategies, runOn } = this.plan;
    if (strategies.length === 0) return [];
    if ('threads' in runOn)
      return (this.pool ??= new Pool(runOn.threads, runOn.jobs)).play(deals, strategies, from, to);
    await runOn.clock.pause();
    return this.player.play(deals, from, to);
  }

  private count(results: BatchResult[]): void {
    const { length } = results[0]!.scores;
    const scores = results.map(() => 0);
    let offset = 0;
    const detailsOf = (contender: number) => results[contender]!.details?.[offset];
    for (; offset < length; offset++) {
      for (let index = 0; index < scores.length; index++) scores[index] = results[index]!.scores[offset]!;
      const mostMoves = results[0]!.limits[offset]!;
      if (mostMoves === NO_DEAL) continue;
      this.scoreboard.add({ position: this.position + offset, mostMoves, scores, detailsOf });
      this.timed.games++;
    }
    this.onBatch?.(this.position, results);
    this.position += length;

    results.forEach(({ busyMs }, index) => (this.timed.busyMs[index]! += busyMs));
    const msPerGame = results.reduce((sum, { busyMs }) => sum + busyMs, 0) / length;
    const fitting = Math.floor(
      ('threads' in this.plan.runOn ? BATCH_MS.threaded : BATCH_MS.here) / msPerGame,
    );
    this.batchSize = clamp(fitting, 1, Math.min(4 * length, LARGEST_BATCH));
  }
}
