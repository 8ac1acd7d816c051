import { aPercent, capitalise, count, grouped, ordinal } from '../../../core/text';
import { chanceOfHit, smallestHidden, type Belief } from '../belief/belief';
import { shipNames } from '../rules/names';
import { latticeMargin } from '../strategies/survey';
import { CERTAIN, leadAt, spacingsOf, waysAcross } from './probe';

/** Once a lattice has this many fewer cells left than any other, the hunt has plainly chosen it. */
const CLEAR_MARGIN = 2;

export const everyNth = (length: number) =>
  `every ${['other', 'third', 'fourth', 'fifth'][length - 2] ?? ordinal(length)} diagonal`;

function meritInHunt(belief: Belief, cell: number): string {
  const { hidden, options } = belief;
  const smallest = smallestHidden(belief);
  const { counts, total, length } = smallest;
  const name = shipNames(options.fleet)[hidden.find(({ coverage }) => coverage === smallest)!.ship];
  // If only a sinking names its ship, one with a single place left in open water may still lie on the hits instead.
  if (counts[cell] === total && options.reports !== 'sunk') return `The ${name} has to be here.`;
  if (hidden.every(({ coverage }) => coverage.length === 1))
    return 'Only one-cell ships are left, so any open cell is as good.';
  if (
    length > 1 &&
    latticeMargin(belief, length, cell) >= CLEAR_MARGIN &&
    spacingsOf(belief, cell).every(({ distance }) => distance >= length)
  )
    return `The smallest ship to find is ${length} long, so ${everyNth(length)} is enough.`;
  return hidden.length === 1
    ? `A miss would leave the ${name} ${count(total - counts[cell]!, 'place')} to hide, of ${grouped(total)}.`
    : `The hidden ships could lie across it in ${count(waysAcross(belief, cell), 'way')}.`;
}

/** What a probe does. */
export function meritOf(belief: Belief, cell: number): string {
  const lead = leadAt(belief, cell);
  if (!lead) return belief.hidden.length > 0 ? meritInHunt(belief, cell) : 'No ship fits here any more.';
  if (lead.chance >= CERTAIN) return `${capitalise(lead.name)} has to be here.`;
  return `Closes in on ${lead.name}, with ${aPercent(Math.min(0.99, chanceOfHit(belief, cell)))} chance of a hit.`;
}
