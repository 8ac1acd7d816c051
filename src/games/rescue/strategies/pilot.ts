import type { Heat, Searcher } from '../../../core/game/strategy';
import { count, grouped } from '../../../core/text';
import { followReadings, type Candidates } from '../belief/candidates';
import { rangeBetween } from '../rules/space';
import type { Rescue, RescueMove, RescueView } from '../rules/types';
import type { Fix, Planner } from './planner';

/** The navigator in one game, which the coach also consults. */
export class Pilot implements Searcher<Rescue> {
  private readonly candidates: () => Candidates;

  constructor(
    private readonly planner: Planner,
    private readonly view: Readonly<RescueView>,
  ) {
    this.candidates = followReadings(view, planner.size);
  }

  get fix(): Fix {
    const { at, range } = this.view.now;
    return { at, range, candidates: this.candidates() };
  }

  /** Every move keeps the range even or odd, so the first reading settles this. */
  get hasRoute(): boolean {
    return this.view.readings[0]!.range! % 2 === 0;
  }

  /** The length of the shortest route, if the readings give it. */
  get movesNeeded(): number | undefined {
    const { at, range, candidates } = this.fix;
    if (range !== null) return range / 2;
    return candidates.count === 1 ? rangeBetween(at, candidates.first!) / 2 : undefined;
  }

  choose(): RescueMove {
    const isHopeless = !this.hasRoute || (this.movesNeeded ?? 0) > this.view.fuel;
    return isHopeless ? 'return' : this.planner.best(this.fix).thrust;
  }

  heat(): Heat {
    const candidates = this.candidates();
    return (x, y) => Number(candidates.has({ x, y }));
  }

  explain(move: RescueMove): string {
    const { fix, movesNeeded = 0 } = this;
    const cells = fix.candidates.count;
    if (!this.hasRoute) return 'The range is odd, and every move keeps it odd: no route exists.';
    if (move === 'return') return `Too little fuel: the route takes ${count(movesNeeded, 'move')}.`;
    if (cells === 1)
      return movesNeeded === 1
        ? 'Straight onto the ship.'
        : `A shortest route: this cuts the range from ${grouped(2 * movesNeeded)} to ${grouped(2 * movesNeeded - 2)}.`;
    if (fix.range === null)
      return `Out of contact: back toward the ${grouped(cells)} cells where it could be.`;
    const closer = this.planner.outcomes(fix, move).find((next) => next.range === fix.range! - 2);
    const nearer = closer?.candidates.count ?? 0;
    return `The ship could be on ${grouped(cells)} cells, and this gets nearer to ${nearer === cells ? 'them all' : grouped(nearer)}.`;
  }
}
