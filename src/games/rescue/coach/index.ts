import type { Coach, Grade, Judge } from '../../../core/game/coach';
import type { Heat } from '../../../core/game/strategy';
import { sizeOf } from '../rules/options';
import type { Rescue, RescueMove, RescueView } from '../rules/types';
import { Pilot } from '../strategies/pilot';
import { EXACT_RANGE, Planner } from '../strategies/planner';
import { faultOf } from './fault';
import { Finish, type Flight } from './finish';

class RescueJudge implements Judge<Rescue> {
  private readonly pilot: Pilot;
  private readonly finish: Finish;
  private readonly failed: number;

  constructor(
    private readonly planner: Planner,
    private readonly view: Readonly<RescueView>,
  ) {
    this.pilot = new Pilot(planner, view);
    this.finish = new Finish(planner, view.moves + view.fuel);
    this.failed = 2 * (view.moves + view.fuel);
  }

  advise(): { move: RescueMove; reason: string } {
    const move = this.pilot.choose() === 'return' ? 'return' : this.finish.best(this.flight);
    return { move, reason: this.pilot.explain(move) };
  }

  heat(): Heat {
    return this.pilot.heat();
  }

  movesLeft(): number {
    return this.pilot.hasRoute ? this.finish.movesLeft(this.flight) : 0;
  }

  danger(): number {
    const expected = this.pilot.hasRoute ? this.finish.from(this.flight) : this.failed;
    return expected - this.view.moves - this.movesLeft();
  }

  grade(move: RescueMove): Grade<Rescue> | undefined {
    if (move === 'return') return undefined;
    const { pilot, finish, flight } = this;
    const { move: best, reason } = this.advise();
    // A game that cannot be won has nothing left to lose.
    if (best === 'return') return { best, loss: 0, merit: reason };
    const merit = pilot.explain(move);
    const loss = finish.after(flight, move) - finish.after(flight, best);
    if (move === best) return { best, loss, merit };
    const leftAfter = (thrust: typeof move) =>
      finish.meanAfter(flight, thrust, (next) => finish.movesLeft(next));
    const danger = Math.max(0, Math.min(loss, loss - (leftAfter(move) - leftAfter(best))));
    return { best, loss, danger, merit, fault: faultOf(this.planner, flight, move, best) };
  }

  private get flight(): Flight {
    const { fix, movesNeeded } = this.pilot;
    const { fuel, readings } = this.view;
    if (movesNeeded !== undefined) return { ...fix, fuel, route: movesNeeded };
    // Every cell that fits was at the last range that was read.
    const { at, range } = readings.findLast((reading) => reading.range !== null)!;
    return { ...fix, fuel, route: range! / 2 - 1 + fix.candidates.detour(at, fix.at) / fix.candidates.count };
  }
}

/** Good play is `navigator`'s, with an eye on the fuel. */
export const coach: Coach<Rescue> = {
  // Where the loss is exact, none of it is noise.
  measure: (options) => ({
    slip: 0.01,
    mistake: 2 * sizeOf(options) <= EXACT_RANGE ? 0.25 : 0.5,
    blunder: 2,
  }),
  follow: (options, view) => new RescueJudge(new Planner(sizeOf(options)), view),
};
