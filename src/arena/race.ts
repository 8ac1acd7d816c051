import type { Thread } from '../core/thread';
import type { Benchmark } from './benchmark';
import { contestOf } from './contest-service';
import type { ContestService } from './contest-service';
import type { Deal } from './deals';
import type { Guest } from './guest';
import { Lane } from './lane';

/**
 * A benchmark's next game, with all the contenders moving in step. It counts like any other.
 * The strategies think on a worker, and their moves are played again here, in their lanes.
 */
export class Race {
  /** The strategies', then the bots'. */
  readonly lanes: readonly Lane[];
  private readonly mostMoves: number;
  private hasStarted = false;

  private constructor(
    private readonly benchmark: Benchmark,
    private readonly thread: Thread<ContestService>,
    private readonly position: number,
    readonly deal: Deal,
  ) {
    const { deals, strategies, bots } = benchmark.plan;
    this.lanes = benchmark.names.map((name) => new Lane(name, deals.start(deal), deal.gameNumber));
    this.mostMoves = deals.setup.rules.mostMoves(this.lanes[0]!.session.view);
    bots.forEach((bot, index) => {
      bot.onDebug = (text) => this.lanes[strategies.length + index]!.log({ text, tone: 'special' });
    });
  }

  /** Undefined when the benchmark has no game left. */
  static next(benchmark: Benchmark, thread: Thread<ContestService>): Race | undefined {
    const { deals } = benchmark.plan;
    for (; !benchmark.isComplete; benchmark.position++) {
      const deal = deals.at(benchmark.position);
      if (deal) return new Race(benchmark, thread, benchmark.position, deals.withBoard(deal));
    }
    return undefined;
  }

  /** Whether it is on the scoreboard. */
  get isOver(): boolean {
    return this.benchmark.position > this.position;
  }

  /** Plays up to so many rounds, and returns how many. With 0 it only fetches what the strategies think. */
  async advance(wanted: number): Promise<number> {
    const { lanes, position, mostMoves } = this;
    const { strategies, bots } = this.benchmark.plan;
    const botLanes = bots
      .map((bot, index) => ({ bot, lane: lanes[strategies.length + index]! }))
      .filter(({ lane }) => !lane.isDone);
    // A bot makes one move at a time, and the others keep in step with it.
    const rounds = botLanes.length > 0 ? Math.min(1, wanted) : wanted;
    const botTurns = botLanes.map(({ bot, lane }) =>
      this.benchmark.slots.hold(() => this.moveGuest(bot, lane, rounds)),
    );
    const [made] = await Promise.all([this.moveStrategies(rounds), ...botTurns]);
    if (wanted > 0 && !this.isOver && lanes.every((lane) => lane.isDone)) {
      const scores = lanes.map((lane) => lane.score);
      this.benchmark.addGame({
        position,
        mostMoves,
        scores,
        detailsOf: (contender) => lanes[contender]!.details,
      });
    }
    return Math.max(made, Math.min(1, rounds));
  }

  private async moveStrategies(rounds: number): Promise<number> {
    const { deals, strategies } = this.benchmark.plan;
    if (!this.hasStarted) await this.thread.call('startRace', contestOf(deals, strategies), this.deal);
    this.hasStarted = true;
    const reports = await this.thread.call('advanceRace', rounds);
    reports.forEach(({ moves, thoughts }, index) => {
      const lane = this.lanes[index]!;
      for (const move of moves) lane.session.playChosen(move);
      lane.thoughts = thoughts;
    });
    return Math.max(0, ...reports.map(({ moves }) => moves.length));
  }

  private async moveGuest(guest: Guest, lane: Lane, rounds: number): Promise<void> {
    if (rounds > 0) lane.fault = await guest.takeTurn(lane.session, this.deal);
    if (lane.fault) lane.log({ text: `Fault: ${lane.fault.summary}`, tone: 'bad' });
    lane.thoughts = (lane.isDone ? undefined : await guest.thoughts?.(lane.session, this.deal)) ?? {};
  }
}
