import type { Clock } from '../core/clock';
import { UsageError } from '../core/errors';
import type { Strategy } from '../core/strategy';
import type { Threads } from '../core/thread';
import { movesInto, Session } from '../play/session';
import { reportContenders } from '../stats/report';
import type { BenchmarkReport } from '../stats/report';
import { scoreOf } from '../stats/score';
import { Scoreboard } from '../stats/scoreboard';
import type { DealResult } from '../stats/scoreboard';
import { BatchPlayer, NO_DEAL } from './batch';
import type { BatchResult } from './batch';
import { faultScore } from './bot';
import type { Bot } from './bot';
import type { Deals } from './deals';
import { Pool } from './pool';

export const DEFAULT_GAMES = 1000;

export interface BenchmarkPlan {
  deals: Deals;
  strategies: readonly Strategy[];
  bots: readonly Bot[];
  /** Workers can run only built-in strategies. With just a clock to pause by, the games are played on this thread. */
  runOn: { threads: Threads; jobs: number } | { clock: Clock };
}

type BotBatchResult = BatchResult & { moves?: (readonly unknown[])[] };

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

  private readonly timed: { games: number; wallMs: number; busyMs: number[] };
  private pool: Pool | undefined;
  private batchSize = 1;
  private botsDone: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(readonly plan: BenchmarkPlan) {
    const { game, options } = plan.deals.setup;
    const objection = game.unmeasurable?.(options);
    if (objection !== undefined) throw new UsageError(objection);
    if (plan.strategies.length + plan.bots.length === 0)
      throw new UsageError(`${game.title} has no strategies.`);
    this.names = [...plan.strategies, ...plan.bots].map(({ name }) => name);
    this.scoreboard = new Scoreboard(this.names.length);
    this.player = new BatchPlayer(plan.strategies);
    this.timed = { games: 0, wallMs: 0, busyMs: this.names.map(() => 0) };
  }

  get isComplete(): boolean {
    return this.position >= this.plan.deals.span;
  }

  /** Plays on while `proceed` allows, which is asked after every batch. Batches count in order, whichever ends first. */
  async run(proceed: () => boolean = () => true): Promise<void> {
    const { deals, runOn } = this.plan;
    // Batches wait at each worker, so that none idles while this thread is busy.
    const mostPending = 'jobs' in runOn ? 3 * runOn.jobs : 1;
    const pending: Promise<BotBatchResult[]>[] = [];
    let dispatched = this.position;
    let lastCounted = performance.now();
    for (;;) {
      const mayGoOn = !this.isClosed && proceed();
      while (mayGoOn && dispatched < deals.span && pending.length < mostPending) {
        const to = Math.min(deals.span, dispatched + this.batchSize);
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
      this.timed.wallMs += performance.now() - lastCounted;
      lastCounted = performance.now();
    }
  }

  /** Adds the next game, which the caller has played. */
  addGame(result: DealResult): void {
    this.scoreboard.add(result);
    this.position = result.position + 1;
  }

  report(): BenchmarkReport {
    const { setup, seed, source } = this.plan.deals;
    const { games, wallMs, busyMs } = this.timed;
    const exact = source.kind === 'exact' && this.isComplete;
    const allBusyMs = busyMs.reduce((sum, ms) => sum + ms, 0);
    const entries = this.names.map((name, index) => {
      // Contenders take turns, so each is charged its share of the wall clock.
      const seconds = (wallMs / 1000) * (busyMs[index]! / allBusyMs);
      const isExact = exact && this.plan.strategies[index]?.deterministic === true;
      return { name, gamesPerSecond: seconds > 0 ? games / seconds : 0, isExact };
    });
    const summary = { game: setup.game.name, options: setup.options, seed, exact, complete: this.isComplete };
    return { ...summary, ...reportContenders(this.scoreboard, entries) };
  }

  /** Ends the threads and the bots. Games under way are dropped. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.pool?.close();
    await Promise.all(this.plan.bots.map((bot) => bot.close()));
  }

  private async playBatch(from: number, to: number): Promise<BotBatchResult[]> {
    // Chained, because each bot plays its games in order, in one process.
    const bots = this.botsDone.then(() =>
      Promise.all(this.plan.bots.map((bot) => this.playBot(bot, from, to))),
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

  private async playBot(bot: Bot, from: number, to: number): Promise<BotBatchResult> {
    const { deals } = this.plan;
    const began = performance.now();
    const scores = new Int32Array(to - from);
    const limits = new Int32Array(to - from);
    const moves: unknown[][] = [];
    for (let position = from; position < to && !this.isClosed; position++) {
      const deal = deals.at(position);
      if (!deal) continue;
      const offset = position - from;
      const session = new Session(deals.start(deal), deal.gameNumber, movesInto((moves[offset] = [])));
      limits[offset] = deals.setup.rules.mostMoves(session.view);
      const fault = await session.playToEnd(bot);
      scores[offset] = fault ? faultScore(fault) : scoreOf(session.view);
    }
    return { scores, limits, moves, busyMs: performance.now() - began };
  }

  private count(results: BotBatchResult[]): void {
    const { length } = results[0]!.scores;
    const scores = results.map(() => 0);
    let offset = 0;
    const movesOf = (contender: number) => results[contender]!.moves?.[offset];
    for (; offset < length; offset++) {
      for (let index = 0; index < scores.length; index++) scores[index] = results[index]!.scores[offset]!;
      const mostMoves = results[0]!.limits[offset]!;
      if (mostMoves === NO_DEAL) continue;
      this.scoreboard.add({ position: this.position + offset, mostMoves, scores, movesOf });
      this.timed.games++;
    }
    this.position += length;

    results.forEach(({ busyMs }, index) => (this.timed.busyMs[index]! += busyMs));
    const msPerGame = results.reduce((sum, { busyMs }) => sum + busyMs, 0) / length;
    const fitting = Math.floor(
      ('threads' in this.plan.runOn ? BATCH_MS.threaded : BATCH_MS.here) / msPerGame,
    );
    this.batchSize = Math.max(1, Math.min(fitting, 4 * length, LARGEST_BATCH));
  }
}
