// The probes that `strategic` needs from a position, on average: the hits that are due, the hunt for the last of the hidden
// ships, and closing in on each. `node scripts/coach-weights` fits the weights to its games, on boards of many kinds.
import { sumOf } from '../../../core/numbers';
import type { BattleshipOptions } from '../rules/types';
import type { Features, HiddenFeatures } from './features';
import fitted from './weights.json';

export type Weights = (typeof fitted)['sunk'];

/** The chance that the hunt is still on is added up at this many moments. */
const MOMENTS = 16;

export function kindOf({ until, apart }: BattleshipOptions): keyof typeof fitted {
  return apart ? `${until}, apart` : until;
}

export const weightsFor = (options: BattleshipOptions): Weights => fitted[kindOf(options)];

/** The misses that would rule out all but a ship's last place, if it were alone. */
function huntAlone(ship: HiddenFeatures, weights: Weights): number {
  if (ship.length === 1) return ship.inOpenWater - 1;
  const probes =
    weights.inOpenWater * ship.inOpenWater +
    weights.atBusiestCells * ship.atBusiestCells +
    weights.byLines * ship.byLines +
    weights.onLattice * ship.onLattice;
  return Math.max(0, probes * (1 - 1 / ship.atBusiestCells));
}

/** Each hunt is shortened by the water that the other ships take up, the more so the sooner they are found. */
function huntsTogether({ hidden }: Features, weights: Weights): number[] {
  const alone = hidden.map((ship) => huntAlone(ship, weights));
  return hidden.map(({ length, claimedBy, claimedBySuspects }, own) => {
    const hunt = alone[own]!;
    if (hunt === 0) return 0;
    let taken = weights.claimedBySuspects * claimedBySuspects;
    hidden.forEach(({ untouched }, other) => {
      const foundFirst = hunt / (hunt + Math.abs(weights.foundLate) * alone[other]!);
      if (other !== own) taken += weights.claimedByHidden * untouched * claimedBy[other]! * foundFirst;
    });
    return hunt * Math.exp(-taken * (length === 1 ? weights.blocksOneCell : 1));
  });
}

/** The mean of the longest of the hunts, each of which may end at any time up to its length. */
function lastHunt(features: Features, weights: Weights): number {
  const hunts = huntsTogether(features, weights);
  const step = Math.max(0, ...hunts) / MOMENTS;
  let misses = 0;
  for (let moment = 0.5; moment < MOMENTS; moment++) {
    let allFound = 1;
    features.hidden.forEach(({ length, untouched }, ship) => {
      if (moment * step >= hunts[ship]!) return;
      const passed = (moment * step) / hunts[ship]!;
      // The best cells go first, so a ship is likelier to be found early. For a ship of one cell, none is better.
      allFound *= 1 - untouched * (1 - passed) * (1 - (length === 1 ? 0 : weights.earlyFinds) * passed);
    });
    misses += step * (1 - allFound);
  }
  return misses;
}

/** The best probe takes exactly 1 off the probes left. Measuring by it cancels any error in the estimate's scale. */
export function lossOf(progress: number, bestProgress: number): number {
  // Knowing more never hurts.
  const [own, best] = [Math.max(0, progress), Math.max(0, bestProgress)];
  return own === best ? 0 : (best - own) / Math.max(own, best);
}

export function probesLeft(features: Features, weights: Weights): number {
  const { hitsDue, closing, hidden, areHitsNamed } = features;
  const closingsToCome = hidden.map(({ length, untouched, placementsOnHit, atBusiestCells }) => {
    const halvings = Math.log2(placementsOnHit);
    const cost =
      halvings * (weights.halving + weights.halvingIfShort / length + (areHitsNamed ? 0 : weights.unnamed));
    return untouched * (cost + weights.firstHit * (1 - 1 / atBusiestCells));
  });
  const hunt = lastHunt(features, weights);
  // While there is hunting to do, a miss in closing in does some of it.
  const alsoHunting = (weights.alsoHunting * hunt) / (hunt + 2);
  return hitsDue + hunt + (1 - alsoHunting) * (closing + sumOf(closingsToCome));
}
