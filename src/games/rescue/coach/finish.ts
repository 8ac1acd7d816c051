import { leastBy, sumOf } from '../../../core/numbers';
import { after, rangeBetween, THRUSTS } from '../rules/space';
import type { Thrust } from '../rules/types';
import type { Fix, Planner } from '../strategies/planner';

/** A fix, with the fuel that is left. */
export interface Flight extends Fix {
  fuel: number;
  /** The mean length of the shortest route. In contact it is half the range. */
  route: number;
}

const ROUNDING = 1e-6;

/**
 * The mean cost at which a flight finishes, with the best play. It is exact while the ship is in contact, on grids up to
 * size 20. `tank` is the fuel at the start, so a flight that fails costs twice that.
 */
export class Finish {
  private readonly known = new Map<string, number>();

  constructor(
    private readonly planner: Planner,
    private readonly tank: number,
  ) {}

  /** The mean moves that it needs if the fuel holds. */
  movesLeft(flight: Flight): number {
    const { route, candidates } = flight;
    if (route === 0 || candidates.count === 1) return route;
    return route + this.planner.wasteAhead(flight, flight) / candidates.count;
  }

  from(flight: Flight): number {
    const { fuel, route, candidates, at } = flight;
    const [made, failed] = [this.tank - fuel, 2 * this.tank];
    if (route > fuel) return failed;
    // Where the plan is only an estimate, the mean flight is held against the fuel.
    if (!this.planner.isExact(flight) || this.longest(flight) <= fuel) {
      const left = this.movesLeft(flight);
      return left > fuel ? failed : made + left;
    }
    const key = `${fuel} ${at.x} ${at.y} ${candidates.keyFrom(at)}`;
    if (!this.known.has(key))
      this.known.set(key, Math.min(...THRUSTS.map((thrust) => this.after(flight, thrust))));
    return this.known.get(key)!;
  }

  after(flight: Flight, thrust: Thrust): number {
    return this.meanAfter(flight, thrust, (next) => this.from(next));
  }

  /** The mean of a measure over what the pilot may know after a thrust. */
  meanAfter(flight: Flight, thrust: Thrust, measure: (next: Flight) => number): number {
    const { at: from, candidates, route, range } = flight;
    const at = after(from, thrust);
    const fixes = range === null ? [{ at, range, candidates }] : this.planner.outcomes(flight, thrust);
    const sums = fixes.map((fix) => {
      const { count, first } = fix.candidates;
      const known = fix.range ?? (count === 1 ? rangeBetween(at, first!) : undefined);
      const mean = known === undefined ? route - 1 + fix.candidates.detour(from, at) / count : known / 2;
      return (count / candidates.count) * measure({ ...fix, fuel: flight.fuel - 1, route: mean });
    });
    return sumOf(sums);
  }

  /** `navigator`'s thrust, unless the fuel is so short that another does better. */
  best(flight: Flight): Thrust {
    const planned = this.planner.best(flight).thrust;
    if (this.after(flight, planned) <= this.from(flight) + ROUNDING) return planned;
    return leastBy([planned, ...THRUSTS], (thrust) => Math.round(this.after(flight, thrust) / ROUNDING));
  }

  /** The most moves that `navigator` may need. With that much fuel its plan is the best, and nothing need be searched. */
  private longest(fix: Fix): number {
    const { range, candidates } = fix;
    if (!this.planner.isExact(fix)) return candidates.count === 1 && range !== null ? range / 2 : Infinity;
    const outcomes = this.planner.outcomes(fix, this.planner.best(fix).thrust);
    return 1 + Math.max(...outcomes.map((next) => this.longest(next)));
  }
}
