import type { Belief } from '../belief/belief';
import { kernelOver, type Kernel } from '../kernel';
import { closeIn, type Usefulness } from './targeting';

/** A chance that falls short of 1 only by rounding. */
const CERTAIN = 1 - 1e-9;
/** When following up an unnamed hit: what a miss is worth beside a hit, if it does a hunting probe's whole work. */
const WORTH_OF_MISS = 0.15;

/**
 * Weighs every cell for the hunt. It is `density` with changes: a ship that will take longer to find weighs more, overlaps
 * are discounted, and the nearest lattice has a bonus. `lean` scales each cell's merit, for a fleet that was not dealt
 * uniformly.
 */
function survey({ options, closed, hiddenShips }: Belief, lean?: Float64Array): Kernel {
  const kernel = kernelOver(options, closed, lean);
  kernel.survey(hiddenShips, options.apart === true, options.until === 'located', lean !== undefined);
  return kernel;
}

/** The best cell at which to hunt for the hidden ships, of which there must be one. */
export function huntingProbe(belief: Belief, lean?: Float64Array): number {
  return survey(belief, lean).best();
}

/** How much a probe anywhere else would help that hunt. It holds until the next survey. */
export function usefulnessInHunt(belief: Belief, lean?: Float64Array): Usefulness {
  const kernel = survey(belief, lean);
  return (cell) => kernel.usefulness(cell);
}

/** If a cell is on the lattice that is nearest to catching a ship, how many cells nearer that is than the next. */
export function latticeMargin({ options, closed }: Belief, length: number, cell: number): number {
  return kernelOver(options, closed).latticeMargin(options.fleet.indexOf(length), cell);
}

/** The best probe on any board: it follows up a hit if there is one, preferring cells whose miss would help the hunt. */
export function surveyedProbe(belief: Belief, lean?: Float64Array): number {
  const { options, view, hiddenShips, targets } = belief;
  if (!belief.hasLead()) return huntingProbe(belief, lean);
  const usefulness = hiddenShips !== 0 ? () => usefulnessInHunt(belief, lean) : undefined;
  return targets.length > 0 ? closeIn(options, view, targets, usefulness) : likeliestLead(belief, usefulness);
}

/** Without a named ship there are no placements to tell apart, so it takes the likeliest hit. */
function likeliestLead(belief: Belief, usefulnessNow?: () => Usefulness): number {
  const leads = belief.hitShips()[0]!.counts;
  // A certain hit has to be made in any case.
  for (let cell = 0; cell < leads.length; cell++) if (leads[cell]! >= CERTAIN) return cell;
  const usefulness = usefulnessNow?.();
  let best = 0;
  let most = 0;
  for (let cell = 0; cell < leads.length; cell++) {
    const lead = leads[cell]!;
    if (lead === 0) continue;
    const merit = belief.shares(cell)[0]!.count + WORTH_OF_MISS * (1 - lead) * (usefulness?.(cell) ?? 0);
    if (merit <= most) continue;
    best = cell;
    most = merit;
  }
  return best;
}
