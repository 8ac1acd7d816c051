// Names what is wrong with a thrust, from how it differs from the coach's.
import type { BadHabit, Fault } from '../../../core/game/coach';
import { capitalise, count, grouped } from '../../../core/text';
import { after } from '../rules/space';
import type { Thrust } from '../rules/types';
import type { Fix, Planner } from '../strategies/planner';

export const BAD_HABITS = {
  detours: {
    name: 'leaving the shortest route',
    label: 'detours',
    advice: 'Once you know where the ship is, every move should cut the range by 2.',
    lesson: 'par',
  },
  blindMoves: {
    name: 'flying away from where the ship can be',
    label: 'wrong way',
    advice: 'Head for where most of the cells that fit every range lie.',
    lesson: 'ranges',
  },
  dullReadings: {
    name: 'taking readings that tell little',
    label: 'readings',
    advice: 'Choose a move after which the cells that fit would give different ranges.',
    lesson: 'ranges',
  },
} satisfies Record<string, BadHabit>;

/** The moves that a thrust adds to the shortest route, on average over the cells that fit. */
function meanDetour({ at, candidates }: Fix, thrust: Thrust): number {
  return candidates.detour(at, after(at, thrust)) / candidates.count;
}

export function faultOf(planner: Planner, fix: Fix, thrust: Thrust, best: Thrust): Fault {
  const [cells, better] = [fix.candidates.count, capitalise(best)];
  if (cells === 1) {
    const effect = meanDetour(fix, thrust) === 1 ? 'leaves the range as it was' : 'adds 2 to the range';
    return { habit: BAD_HABITS.detours, flaw: `This ${effect}.`, remedy: `${better} would cut it by 2.` };
  }
  const wrongWay = (flaw: string, remedy: string) => ({ habit: BAD_HABITS.blindMoves, flaw, remedy });
  if (fix.range === null) return wrongWay('Out of contact you learn little.', `${better} heads back sooner.`);
  const [own, others] = [planner.outcomes(fix, thrust), planner.outcomes(fix, best)];
  if (meanDetour(fix, thrust) > meanDetour(fix, best)) {
    const nearer = (fixes: Fix[]) =>
      fixes.find(({ range }) => range === fix.range! - 2)?.candidates.count ?? 0;
    const farther = (fixes: Fix[]) =>
      cells - nearer(fixes) - (fixes.find(({ range }) => range === fix.range)?.candidates.count ?? 0);
    const [how, measure] = nearer(own) < nearer(others) ? ['nearer to', nearer] : ['further from', farther];
    const some = (fixes: Fix[]) => (measure(fixes) > 0 ? grouped(measure(fixes)) : 'none');
    return wrongWay(
      `The ship could be on ${count(cells, 'cell')}, and this gets ${how} ${some(own)}.`,
      `${better} gets ${how} ${some(others)}.`,
    );
  }
  const largest = (fixes: Fix[]) => Math.max(...fixes.map(({ candidates }) => candidates.count));
  return {
    habit: BAD_HABITS.dullReadings,
    flaw:
      own.length === 1
        ? `The ship could be on ${grouped(cells)} cells, and that reading could not tell them apart.`
        : `That reading could not tell ${grouped(largest(own))} of the ${grouped(cells)} cells apart.`,
    remedy:
      largest(others) < largest(own)
        ? `${better} would leave at most ${grouped(largest(others))}.`
        : `${better} leaves them easier to tell apart later.`,
  };
}
