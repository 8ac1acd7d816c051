import { UsageError } from '../../core/errors';
import type { Setup } from '../../core/game';
import type { Clock } from '../../core/host/clock';
import type { Threads } from '../../core/host/thread';
import { clamp, sumOf } from '../../core/numbers';
import type { Contender } from '../../play/contender';
import { BuiltIn } from '../../play/contender/built-in';
import { reportContenders, type BenchmarkReport } from '../../stats/report';
import { Scoreboard } from '../../stats/scoreboard';
import { Slots } from '../slots';
import { NO_DEAL, playBatch, type BatchResult } from './batch';
import type { Deals } from './deals';
import { OutsideRun } from './outside-run';
import { Pool } from './pool';

export const DEFAULT_GAMES = 1000;

export interface BenchmarkPlan {
  deals: Deals;
  /** In the order of entry, which every result keeps. */
  contenders: readonly Contender[];
  /** Workers can run only built-in strategies. With just a clock to pause by, the games are played on this thread. */
  runOn: { threads: Threads; jobs: number } | { clock: Clock };
}

export const jobsOf = ({ runOn }: BenchmarkPlan): number => ('jobs' in runOn ? runOn.jobs : 1);

export function outsideRuns({ contenders, deals }: BenchmarkPlan): OutsideRun[] {
  return contenders.filter(({ strategy }) => !strategy).map((contender) => new OutsideRun(contender, deals));
}

/** Throws a UsageError if strategies cannot be measured on these options. */
export function checkMeasurable({ game, options }: Setup): void {
  const objection = game.unmeasurable?.(options);
  if (objection !== undefined) throw new UsageError(objection);
}

/** Long enough to hide the cost of a batch, and short enough that figures and Ctrl-C feel immediate. */
const BATCH_MS = { threaded: 60, here: 12 };
const LARGEST_BATCH = 20_000;

/** Contenders on the same deals. It can stop, and go on. */
export class Benchmark {
  readonly scoreboard: Scoreboard;
  private readonly builtIns: readonly BuiltIn[];
  /** Every deal before this index is on the scoreboard. */
  counted = 0;
  /** An outside contender thinks only while it holds one, so that many cannot time each other out. */
  private readonly slots: Slots;
  /** Told of each batch as it is counted, with a result for each contender. */
  onBatch: ((from: number, results: readonly BatchResult[]) => void) | undefined;

  private readonly timed: { games: number; wallMs: number; busyMs: number[] };
  private pool: Pool | undefined;
  private batchSize = 1;
  private outsideDone: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly plan: BenchmarkPlan,
    readonly runs = outsideRuns(plan),
  ) {
    const { setup } = plan.deals;
    checkMeasurable(setup);
    if (plan.contenders.length === 0) throw new UsageError(`${setup.game.title} has no strategies.`);
    this.slots = new Slots(jobsOf(plan));
    this.scoreboard = new Scoreboard(plan.contenders.length);
    this.builtIns = plan.contenders.filter((contender) => contender instanceof BuiltIn);
    this.timed = { games: 0, wallMs: 0, busyMs: plan.contenders.map(() => 0) };
  }

  get isComplete(): boolean {
    return this.counted >= this.plan.deals.span;
  }

  /** Plays on while `proceed` allows, which is asked after every batch. Batches count in order, whichever ends first. */
  async run(proceed: () => boolean = () => true, end = this.plan.deals.span): Promise<void> {
    const { runOn } = this.plan;
    // Batches wait at each worker, so that none idles while this thread is busy.
    const mostPending = 'jobs' in runOn ? 3 * runOn.jobs : 1;
    const pending: Promise<BatchResult[]>[] = [];
    let dispatched = this.counted;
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

  /** Time spent playing, for the games a second. */
  addWallTime(ms: number): void {
    this.timed.wallMs += ms;
  }

  report(): BenchmarkReport {
    const { setup, seed, source } = this.plan.deals;
    const { games, wallMs, busyMs } = this.timed;
    const exact = source.kind === 'exact' && this.isComplete;
    const allBusyMs = sumOf(busyMs);
    const entries = this.plan.contenders.map(({ name, strategy, thinking }, index) => {
      // Contenders take turns, so each is charged its share of the wall clock.
      const seconds = (wallMs / 1000) * (busyMs[index]! / allBusyMs);
      const isExact = exact && strategy?.deterministic === true;
      return {
        name,
        gamesPerSecond: seconds > 0 ? games / seconds : 0,
        isExact,
        thinking: thinking?.figures,
      };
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
    // Chained, because each outside contender plays its games in order.
    const outside = this.outsideDone.then(() =>
      Promise.all(this.runs.map((run) => this.slots.hold(() => run.play(from, to)))),
    );
    this.outsideDone = outside;
    const [ours, theirs] = await Promise.all([this.playBuiltIns(from, to), outside]);
    return this.plan.contenders.map(({ strategy }) => (strategy ? ours : theirs).shift()!);
  }

  private async playBuiltIns(from: number, to: number): Promise<BatchResult[]> {
    const { deals, runOn } = this.plan;
    if (this.builtIns.length === 0) return [];
    if ('threads' in runOn)
      return (this.pool ??= new Pool(runOn.threads, runOn.jobs)).play(deals, this.builtIns, from, to);
    await runOn.clock.pause();
    return this.builtIns.map((contender) => playBatch(contender, deals, from, to));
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
      this.scoreboard.add({ index: this.counted + offset, mostMoves, scores, detailsOf });
      this.timed.games++;
    }
    this.onBatch?.(this.counted, results);
    this.counted += length;

    results.forEach(({ busyMs }, index) => (this.timed.busyMs[index]! += busyMs));
    const msPerGame = results.reduce((sum, { busyMs }) => sum + busyMs, 0) / length;
    const fitting = Math.floor(
      ('threads' in this.plan.runOn ? BATCH_MS.threaded : BATCH_MS.here) / msPerGame,
    );
    this.batchSize = clamp(fitting, 1, Math.min(4 * length, LARGEST_BATCH));
  }
}
