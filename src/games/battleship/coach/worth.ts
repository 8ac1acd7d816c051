// A probe's worth, from 0 to 1, says how well it serves one ship, compared with the best probe for that ship.
import { mostBy } from '../../../core/numbers';
import type { Belief, Spread } from '../belief/belief';

/** The ship that a probe serves, and how well. */
export interface Use extends Spread {
  worth: number;
}

/** Chances that should add up to 1 may fall just short of it, so anything from here up is a certainty. */
export const CERTAIN = 1 - 1e-9;
/** A follow-up with a smaller chance than this is worth less than a whole probe, even if it is the best there is. */
const FAIR_LEAD = 0.2;

/** The information in an answer that is yes with this chance. */
function bits(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}

/** Until sunk, a follow-up is valued by its chance of a hit. Until located, by the information in its answer. */
function worthInClosing({ options: { until } }: Belief, { counts, total }: Spread, cell: number): number {
  const isCertain = (count: number) => count >= CERTAIN * total;
  if (isCertain(counts[cell]!)) return until === 'sunk' ? 1 : 0;
  const value = (count: number) => (until === 'sunk' ? count : bits(count / total));
  // A certain hit can be taken at any time, so it is no reason to fault a fair guess.
  let bestGuess = value(FAIR_LEAD * total);
  for (const count of counts) if (!isCertain(count)) bestGuess = Math.max(bestGuess, value(count));
  return value(counts[cell]!) / bestGuess;
}

/** A hunting probe is valued by the placements that it tests. */
function worthInHunt({ options: { until } }: Belief, { counts, total }: Spread, cell: number): number {
  const value = (count: number) => (count === total && until === 'located' ? 0 : count);
  let most = 1;
  for (const count of counts) most = Math.max(most, value(count));
  return value(counts[cell]!) / most;
}

/** Every ship must be dealt with in the end, so a probe is graded by the ship that it serves best. */
export function bestUse(belief: Belief, cell: number): Use {
  const hidden = belief.hidden.map(({ ship, coverage: { counts, total } }) => ({ ship, counts, total }));
  const uses = [
    ...belief.hitShips().map((spread) => ({ ...spread, worth: worthInClosing(belief, spread, cell) })),
    ...hidden.map((spread) => ({ ...spread, worth: worthInHunt(belief, spread, cell) })),
  ];
  return mostBy(uses, ({ worth }) => worth);
}
