import { leastBy } from '../../../core/numbers';
import type { Candidates } from '../belief/candidates';
import { after, THRUSTS } from '../rules/space';
import type { Point, Thrust } from '../rules/types';

/**
 * Up to this range, the longest on a grid of size 20, the search is exact. Beyond it the planner looks one move ahead.
 */
export const EXACT_RANGE = 40;
/** The most plans to remember, which take about 20 MB. */
const MOST_PLANS = 100_000;

/** What the pilot knows. The range is null out of contact. */
export interface Fix {
  at: Point;
  range: number | null;
  candidates: Candidates;
}

/** Waste is the moves beyond the shortest route, summed over the candidates so that it stays whole. */
export interface BestThrust {
  thrust: Thrust;
  waste: number;
}

/**
 * A lower bound on the waste. A reading tells candidates apart only if the move was wasted for some of them, so at most
 * one candidate can be reached without any waste.
 */
const leastWaste = ({ candidates }: Fix) => candidates.count - 1;

/**
 * An estimate for where there is no exact search: about 2 moves for each candidate on one run, and more if they are
 * scattered.
 */
function roughWaste({ candidates: { count, pieces } }: Fix): number {
  return (count - 1) * (1 + Math.min(pieces, 3));
}

/** Finds the thrust that wastes the fewest moves on average. It does not look at the fuel. */
export class Planner {
  private readonly plans = new Map<string, BestThrust>();

  constructor(readonly size: number) {}

  best(fix: Fix): BestThrust {
    if (!this.isExact(fix)) return this.cheapest(fix);
    const key = fix.candidates.keyFrom(fix.at);
    let plan = this.plans.get(key);
    if (!plan) {
      plan = this.search(fix);
      if (this.plans.size >= MOST_PLANS) this.plans.clear();
      this.plans.set(key, plan);
    }
    return plan;
  }

  /** The waste of this thrust and of the best play after it. Out of contact, of this thrust alone. */
  wasteOf(fix: Fix, thrust: Thrust): number {
    const detour = fix.candidates.detour(fix.at, after(fix.at, thrust));
    return this.outcomes(fix, thrust).reduce((sum, next) => sum + this.wasteAhead(fix, next), detour);
  }

  /** What the pilot may know after a thrust made in contact: one fix for each possible reading. */
  outcomes({ at: from, range, candidates }: Fix, thrust: Thrust): Fix[] {
    if (range === null) return [];
    const at = after(from, thrust);
    return [range - 2, range, range + 2, null]
      .map((reading) => ({ at, range: reading, candidates: candidates.giving(at, reading, this.size) }))
      .filter((next) => next.candidates.count > 0);
  }

  /** The waste still to come at `next`, as estimated when planning from `fix`. */
  wasteAhead(fix: Fix, next: Fix): number {
    return this.isExact(fix) && this.isExact(next) ? this.best(next).waste : roughWaste(next);
  }

  isExact({ range, candidates }: Fix): boolean {
    return range !== null && range <= EXACT_RANGE && candidates.count > 1;
  }

  private cheapest(fix: Fix): BestThrust {
    const costOf = (thrust: Thrust) =>
      fix.candidates.count === 1
        ? fix.candidates.detour(fix.at, after(fix.at, thrust))
        : this.wasteOf(fix, thrust);
    const plans = THRUSTS.map((thrust) => ({ thrust, waste: costOf(thrust) }));
    return leastBy(plans, ({ waste }) => waste);
  }

  /** Branch and bound. It tries only thrusts that close in or tell candidates apart, so it cannot circle. */
  private search(fix: Fix): BestThrust {
    const { at, candidates } = fix;
    const options = THRUSTS.map((thrust) => ({ thrust, detour: candidates.detour(at, after(at, thrust)) }));
    let best: BestThrust = { thrust: 'port', waste: Infinity };
    for (const { thrust, detour } of options.sort((a, b) => a.detour - b.detour)) {
      const outcomes = this.outcomes(fix, thrust);
      if (detour > 0 && outcomes.length === 1) continue;
      let waste = outcomes.reduce((sum, next) => sum + leastWaste(next), detour);
      for (const next of outcomes) {
        if (waste < best.waste) waste += this.wasteAhead(fix, next) - leastWaste(next);
      }
      if (waste < best.waste) best = { thrust, waste };
    }
    return best;
  }
}
