import type { Setup } from '../core/game';
import { optionText } from '../core/game/options';
import type { Background } from '../play/background';
import { builtIns } from '../play/contender/built-in';
import type { Recording } from '../replay/recording';
import type { ContenderReport } from '../stats/report';
import { Benchmark } from './benchmark';
import { Deals, type DealSource } from './benchmark/deals';
import presetCosts from './preset-costs.json';

/** One strategy's bar in the efficiency chart. */
export type MeanCost = Pick<ContenderReport, 'name' | 'cost' | 'wins' | 'games'>;

/** The chart's deals are always the same, and so is the chart. */
export const CHART_SEED = 'dashboard';

const MOST_GAMES = 200;
const FEWEST_GAMES = 20;
/** The work of a game grows about as the square of its length. This allows a few minutes of it at most. */
const WORK_ALLOWED = 400_000_000;

export function chartKey({ game, options }: Setup): string {
  return [
    game.name,
    ...game.optionSpecs.filter(({ key }) => key in options).map(({ key }) => optionText(options[key])),
  ].join(' ');
}

/** Charts for other options, once they have been measured in this run. */
const measured = new Map<string, readonly MeanCost[]>();

/** The strategies' costs, for a chart. A preset's are there at once; others are shown only when every game is in. */
export class Efficiency {
  costs: readonly MeanCost[] | undefined;
  private benchmark: Benchmark | undefined;

  /** On boards like this one, in which a game can last so many moves. */
  static onAverage(background: Background, setup: Setup, mostMoves: number): Efficiency {
    const efficiency = new Efficiency();
    const key = chartKey(setup);
    efficiency.costs = Efficiency.ofPreset(setup) ?? measured.get(key);
    const games = Math.min(MOST_GAMES, Math.floor(WORK_ALLOWED / mostMoves ** 2));
    if (!efficiency.costs && games >= FEWEST_GAMES) {
      efficiency.measure(background, setup, CHART_SEED, { kind: 'seeded', games }, key);
    }
    return efficiency;
  }

  static onBoard(
    background: Background,
    { setup, header: { seed, gameNumber, board } }: Recording,
  ): Efficiency {
    const efficiency = new Efficiency();
    efficiency.measure(background, setup, seed, { kind: 'given', deals: [{ gameNumber, board }] });
    return efficiency;
  }

  /** As measured by scripts/preset-costs.js. */
  static ofPreset(setup: Setup): readonly MeanCost[] | undefined {
    return (presetCosts as Record<string, { costs: MeanCost[] }>)[chartKey(setup)]?.costs;
  }

  /** The share that is measured, while that goes on. */
  get progress(): number | undefined {
    return this.benchmark && !this.costs
      ? this.benchmark.counted / this.benchmark.plan.deals.span
      : undefined;
  }

  close(): void {
    void this.benchmark?.close();
  }

  private measure(
    background: Background,
    setup: Setup,
    seed: string,
    source: DealSource,
    key?: string,
  ): void {
    const { strategies } = setup.game;
    if (strategies.length === 0 || setup.game.unmeasurable?.(setup.options) !== undefined) return;
    const runOn = { threads: background.threads, jobs: 1 };
    const benchmark = (this.benchmark = new Benchmark({
      deals: new Deals(setup, seed, source),
      contenders: builtIns(strategies, setup),
      runOn,
    }));
    const run = async () => {
      await benchmark.run(() => {
        background.redraw();
        return true;
      });
      await benchmark.close();
      if (!benchmark.isComplete) return;
      this.costs = benchmark.report().strategies;
      if (key !== undefined) measured.set(key, this.costs);
    };
    background.track(run());
  }
}
