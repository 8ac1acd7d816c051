import type { Thread } from '../../core/host/thread';
import type { Deal } from '../../play/session';
import type { Benchmark } from '../benchmark';
import { contestOf, type ContestService } from '../benchmark/service';
import { Lane } from './lane';

/**
 * A benchmark's next game, with all the contenders moving in step. It counts like any other.
 * The strategies think on a worker, and their moves are played again here, in their lanes.
 */
export class Race {
  /** One for each contender. */
  readonly lanes: readonly Lane[];
  private readonly mostMoves: number;
  private hasStarted = false;

  private constructor(
    private readonly benchmark: Benchmark,
    private readonly thread: Thread<ContestService>,
    private readonly index: number,
    readonly deal: Deal,
  ) {
    const { deals, contenders } = benchmark.plan;
    this.lanes = contenders.map((contender) => new Lane(contender, deals, deal));
    this.mostMoves = deals.setup.rules.mostMoves(this.lanes[0]!.session.view);
    for (const { contender, track } of this.lanes)
      contender.onDebug = (text) => track.remark({ text, tone: 'special' });
  }

  /** Undefined when the benchmark has no game left. */
  static next(benchmark: Benchmark, thread: Thread<ContestService>): Race | undefined {
    const { deals } = benchmark.plan;
    for (; !benchmark.isComplete; benchmark.counted++) {
      const deal = deals.at(benchmark.counted);
      if (deal) return new Race(benchmark, thread, benchmark.counted, deals.withBoard(deal));
    }
    return undefined;
  }

  /** Whether it is on the scoreboard. */
  get isOver(): boolean {
    return this.benchmark.counted > this.index;
  }

  /** Plays up to so many rounds, and returns how many. With 0 it only fetches what the contenders think. */
  async advance(wanted: number): Promise<number> {
    const { benchmark, lanes, index, mostMoves } = this;
    const outside = lanes.filter((lane) => !lane.contender.strategy && !lane.isDone);
    // An outside contender makes one move at a time, and the others keep in step with it.
    const rounds = outside.length > 0 ? Math.min(1, wanted) : wanted;
    const turns = outside.map((lane) => benchmark.slots.hold(() => this.moveOutside(lane, rounds)));
    const [made] = await Promise.all([this.moveBuiltIns(rounds), ...turns]);
    if (wanted > 0 && !this.isOver && lanes.every((lane) => lane.isDone)) {
      const scores = lanes.map((lane) => lane.score);
      benchmark.addGame({ index, mostMoves, scores, detailsOf: (contender) => lanes[contender]!.details });
    }
    return Math.max(made, Math.min(1, rounds));
  }

  private async moveBuiltIns(rounds: number): Promise<number> {
    const lanes = this.lanes.filter(({ contender }) => contender.strategy);
    const contenders = lanes.map(({ contender }) => contender);
    if (!this.hasStarted)
      await this.thread.call('startRace', contestOf(this.benchmark.plan.deals, contenders), this.deal);
    this.hasStarted = true;
    const reports = await this.thread.call('advanceRace', rounds);
    lanes.forEach((lane, place) => {
      for (const move of reports[place]!.moves) lane.session.playChosen(move);
      lane.thoughts = reports[place]!.thoughts;
    });
    return Math.max(0, ...reports.map(({ moves }) => moves.length));
  }

  private async moveOutside(lane: Lane, rounds: number): Promise<void> {
    const { contender, session, track } = lane;
    if (rounds > 0) lane.fault = await contender.takeTurn(session);
    if (lane.fault) track.remark({ text: `Fault: ${lane.fault.summary}`, tone: 'bad' });
    lane.thoughts = (lane.isDone ? undefined : await contender.thoughts?.(session)) ?? {};
  }
}
