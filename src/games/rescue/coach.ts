import type { BadHabit, Coach, Grade } from '../../core/game/coach';
import { count, grouped } from '../../core/text';
import { sizeOf } from './rules/options';
import { after } from './rules/space';
import type { Rescue, RescueView, Thrust } from './rules/types';
import { Pilot } from './strategies/pilot';
import { Planner, type Fix } from './strategies/planner';

const BAD_HABITS = {
  detours: {
    name: 'leaving the shortest route',
    advice: 'Once you know where the ship is, every move should cut the range by 2.',
    lesson: 'par',
  },
  hopeless: {
    name: 'flying when no route exists',
    advice: 'If the range is odd, return at once.',
    lesson: 'parity',
  },
  blindMoves: {
    name: 'flying without using the ranges',
    advice: 'Head for where most of the cells that fit every range lie.',
    lesson: 'ranges',
  },
} satisfies Record<string, BadHabit>;

/** The moves that a thrust adds to the shortest route, on average over the cells that fit. */
function meanDetour({ at, candidates }: Fix, thrust: Thrust): number {
  return candidates.detour(at, after(at, thrust)) / candidates.count;
}

/** Why `thrust` is worse than `best`. */
function faultOf(planner: Planner, fix: Fix, thrust: Thrust, best: Thrust): string {
  const cells = fix.candidates.count;
  if (cells === 1) {
    const effect = meanDetour(fix, thrust) === 1 ? 'leaves the range as it was' : 'adds 2 to the range';
    return `This ${effect}, but ${best} would cut it by 2.`;
  }
  if (fix.range === null) return `Out of contact you learn little, and ${best} heads back sooner.`;
  const outcomes = planner.outcomes(fix, thrust);
  if (outcomes.some((next) => next.range === null)) return 'This could take you out of detector range.';
  if (meanDetour(fix, thrust) <= meanDetour(fix, best)) {
    return `The range after ${best} would tell more about where the ship is.`;
  }
  const closer = outcomes.find((next) => next.range === fix.range! - 2)?.candidates.count ?? 0;
  return `The ship could be on ${count(cells, 'cell')}, and this gets nearer to ${closer > 0 ? `only ${grouped(closer)}` : 'none'}.`;
}

/** The moves saved by the reading that the thrust gave, compared with the mean of all that it could have given. */
function luckOf(
  planner: Planner,
  fix: Fix,
  thrust: Thrust,
  view: Readonly<RescueView>,
  turn: number,
): number {
  const next = planner.outcomes(fix, thrust).find(({ range }) => range === view.readings[turn + 1]?.range);
  if (!next) return 0;
  const waste = next.candidates.detour(fix.at, next.at) + planner.wasteAhead(fix, next);
  return planner.wasteOf(fix, thrust) / fix.candidates.count - waste / next.candidates.count;
}

/**
 * A thrust's loss is what it adds to `navigator`'s mean finish, over the cells that fit the readings. Where only one
 * cell fits, that is 0, 1 or 2. Out of contact, only this thrust's effect on the range counts. Fuel is ignored.
 */
export const coach: Coach<Rescue> = {
  measure: () => ({ lossUnit: 'moves', mistake: 1, blunder: 2, luckUnit: 'moves' }),

  follow(options, view) {
    const planner = new Planner(sizeOf(options));
    const pilot = new Pilot(planner, view);

    function gradeThrust(thrust: Thrust): Grade<Rescue> {
      if (!pilot.hasRoute)
        return {
          best: 'return',
          loss: 1,
          reason: pilot.explain(thrust),
          habit: BAD_HABITS.hopeless,
          luck: () => 0,
        };
      const { fix } = pilot;
      const turn = view.moves;
      const plan = planner.best(fix);
      const loss = (planner.wasteOf(fix, thrust) - plan.waste) / fix.candidates.count;
      const luck = () => luckOf(planner, fix, thrust, view, turn);
      const habit = BAD_HABITS[fix.candidates.count === 1 ? 'detours' : 'blindMoves'];
      return loss > 0
        ? { best: plan.thrust, loss, reason: faultOf(planner, fix, thrust, plan.thrust), habit, luck }
        : { best: thrust, loss: 0, reason: pilot.explain(thrust), luck };
    }

    return {
      advise() {
        const move = pilot.choose();
        return { move, reason: pilot.explain(move) };
      },
      heat: () => pilot.heat(),
      movesLeft() {
        if (pilot.choose() === 'return') return 0;
        const { fix, movesNeeded = sizeOf(options) } = pilot;
        return movesNeeded + planner.best(fix).waste / fix.candidates.count;
      },
      grade: (move) => (move === 'return' ? undefined : gradeThrust(move)),
    };
  },
};
