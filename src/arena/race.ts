import { searcherFor } from '../core/strategy';
import type { Benchmark } from './benchmark';
import { BotLane, StrategyLane } from './lane';
import type { Lane } from './lane';

/** A benchmark's next game, with all the contenders moving in step. It counts like any other. */
export class Race {
  private constructor(
    private readonly benchmark: Benchmark,
    private readonly position: number,
    readonly gameNumber: number,
    readonly lanes: readonly Lane[],
  ) {}

  /** Undefined when the benchmark has no game left. */
  static next(benchmark: Benchmark): Race | undefined {
    const { deals, strategies, bots } = benchmark.plan;
    for (; !benchmark.isComplete; benchmark.position++) {
      const deal = deals.at(benchmark.position);
      if (!deal) continue;
      const strategyLanes = strategies.map((strategy) => {
        const match = deals.start(deal);
        const begin = () => searcherFor(match, strategy.name, benchmark.player.startOf(strategy, deals));
        return new StrategyLane(strategy.name, match, begin);
      });
      const botLanes = bots.map((bot) => new BotLane(bot, deals.start(deal), deal.gameNumber));
      return new Race(benchmark, benchmark.position, deal.gameNumber, [...strategyLanes, ...botLanes]);
    }
    return undefined;
  }

  /** Whether it is on the scoreboard. */
  get isOver(): boolean {
    return this.benchmark.position > this.position;
  }

  async step(): Promise<void> {
    const { lanes } = this;
    await Promise.all(lanes.filter((lane) => !lane.isDone).map(async (lane) => lane.step()));
    if (this.isOver || !lanes.every((lane) => lane.isDone)) return;
    const scores = lanes.map((lane) => lane.score);
    const { deals } = this.benchmark.plan;
    const mostMoves = deals.setup.rules.mostMoves(deals.start(deals.at(this.position)!).view);
    this.benchmark.addGame({
      position: this.position,
      mostMoves,
      scores,
      movesOf: (contender) => lanes[contender]!.moves,
    });
  }
}
