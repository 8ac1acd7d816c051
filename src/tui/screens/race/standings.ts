import type { Benchmark } from '../../../arena/benchmark';
import { sumOf } from '../../../core/numbers';
import type { BenchmarkReport } from '../../../stats/report';
import { placesOf, verdictOf, type Verdict } from '../../../stats/verdict';

/** Fewer games than this are mostly luck, so until then the contenders stay in their order of entry. */
const FEWEST_RANKED = 10;
/** A bar makes up half of its distance in this time. */
const HALF_LIFE_MS = 90;
const AT_REST = 0.001;

interface Figures {
  counted: number;
  report: BenchmarkReport;
  places: number[];
  verdict: Verdict;
  /** The contenders, best first. */
  order: number[];
  /** The cost that fills a bar. */
  most: number;
}

/** A running benchmark's figures, with bars that glide after them. */
export class Standings {
  private latest: Figures | undefined;
  private readonly glided: number[];

  constructor(
    private readonly benchmark: Benchmark,
    private readonly isAnimated: boolean,
  ) {
    this.glided = benchmark.plan.contenders.map(() => 0);
  }

  get figures(): Figures {
    const { benchmark } = this;
    if (this.latest?.counted === benchmark.counted) return this.latest;
    const report = benchmark.report();
    const { strategies, complete } = report;
    const places = placesOf(report, benchmark.scoreboard);
    const isRanked = complete || strategies[0]!.games >= FEWEST_RANKED;
    return (this.latest = {
      counted: benchmark.counted,
      report,
      places,
      verdict: verdictOf(report, places, benchmark.plan.deals.setup.game.unit),
      order: [...strategies.keys()].sort((a, b) =>
        isRanked ? strategies[a]!.rank - strategies[b]!.rank : 0,
      ),
      most: Math.max(
        1,
        ...strategies.map(({ cost, costCi95 }) => Math.min(costCi95?.[1] ?? cost!, 1.25 * cost!)),
      ),
    });
  }

  /** Each contender's bar, from 0 to 1. */
  get lengths(): number[] {
    return this.isGliding ? this.glided : this.targets;
  }

  get isGliding(): boolean {
    return (
      this.isAnimated &&
      sumOf(this.targets.map((target, at) => Math.abs(target - this.glided[at]!))) > AT_REST
    );
  }

  glide(ms: number): void {
    this.targets.forEach((target, at) => {
      this.glided[at] = target + (this.glided[at]! - target) * 0.5 ** (ms / HALF_LIFE_MS);
    });
  }

  private get targets(): number[] {
    const { report, most } = this.figures;
    return report.strategies.map(({ cost }) => (cost ?? 0) / most);
  }
}
