import type { BadHabit } from '../../../core/coach';
import { aPercent, count, grouped, ordinal, percent } from '../../../core/text';
import type { Coverage } from '../belief/coverage';
import type { FleetBelief } from '../belief/fleet-belief';
import { cellName, rowAndColumn, shipNames } from '../rules/names';
import { MISS } from '../rules/types';
import { nearestLattice } from '../strategies/lattice';
import { BAD_HABITS } from './habits';
import { bestUse, chanceOfHit } from './worth';

/** By this many probes, a lattice is so far ahead of the others that the hunt has plainly chosen it. */
const CLEAR_LEAD = 2;

const everyNth = (length: number) =>
  `every ${['other', 'third', 'fourth', 'fifth'][length - 2] ?? ordinal(length)} diagonal`;

const isContact = ({ targets }: FleetBelief, ship: number) => targets.some((target) => target.ship === ship);

function smallestHidden({ hidden }: FleetBelief): Coverage {
  return hidden.reduce((best, next) => (next.coverage.length < best.coverage.length ? next : best)).coverage;
}

/** An earlier miss in a cell's row or column, so near that a wider gap would have hidden no ship either. */
function crowdingMiss(belief: FleetBelief, cell: number): number | undefined {
  const { size } = belief.options;
  const [row, column] = rowAndColumn(cell, size);
  const { length } = smallestHidden(belief);
  return belief.view.probes.findLast((probe) => {
    const [down, across] = [Math.floor(probe / size) - row, (probe % size) - column];
    return belief.view.marks[probe] === MISS && down * across === 0 && Math.abs(down + across) < length;
  });
}

/** The idea behind a good probe. */
export function praise(belief: FleetBelief, cell: number): string {
  const { options, hidden } = belief;
  const { ship } = bestUse(belief, cell);
  const name = shipNames(options.fleet)[ship]!;
  const { count: tested, total } = belief.share(ship, cell);
  if (tested === total) return `The ${name} has to be here.`;
  if (isContact(belief, ship)) {
    return options.until === 'sunk'
      ? `Closes in on the ${name}, with ${aPercent(tested / total)} chance of a hit.`
      : `The ${name} has ${total} places left, and this splits them ${tested} to ${total - tested}.`;
  }
  const smallest = smallestHidden(belief);
  const lattice = smallest.length > 1 ? nearestLattice(options.size, smallest) : undefined;
  if (
    lattice &&
    lattice.lead >= CLEAR_LEAD &&
    lattice.cells.includes(cell) &&
    crowdingMiss(belief, cell) === undefined
  )
    return `The smallest ship to find is ${smallest.length} long, so ${everyNth(smallest.length)} is enough.`;
  if (hidden.length === 1)
    return `A miss would leave the ${name} ${count(total - tested, 'place')} to hide, of ${grouped(total)}.`;
  const ways = hidden.reduce((sum, { coverage }) => sum + coverage.counts[cell]!, 0);
  return `Room for the hidden ships: they could lie across it in ${count(ways, 'way')}.`;
}

/** Why a probe is worse than the one advised. */
export function fault(
  belief: FleetBelief,
  cell: number,
  advice: number,
): { reason: string; habit: BadHabit } {
  const { size, fleet, until } = belief.options;
  if (bestUse(belief, cell).worth === 0) {
    return chanceOfHit(belief, cell) === 0
      ? { reason: 'No ship fits here any more.', habit: BAD_HABITS.deadWater }
      : { reason: 'That hit was certain, so it told you nothing new.', habit: BAD_HABITS.knownAnswers };
  }
  const { ship } = bestUse(belief, advice);
  const [name, better] = [shipNames(fleet)[ship]!, cellName(advice, size)];
  const [own, best] = [belief.share(ship, cell), belief.share(ship, advice)];
  if (isContact(belief, ship)) {
    const habit = BAD_HABITS.looseHits;
    if (own.count === 0)
      return { reason: `The ${name} was hit, and cannot reach here. ${better} closes in on it.`, habit };
    const [here, there] = [own, best].map((share) => percent(share.count / share.total));
    return until === 'sunk'
      ? { reason: `A hit on the ${name} was ${here} likely here, and ${there} at ${better}.`, habit }
      : {
          reason: `A hit was ${here} likely here. At ${better}, ${there} is nearer a coin toss.`,
          habit: BAD_HABITS.knownAnswers,
        };
  }
  const smallest = smallestHidden(belief);
  const miss = crowdingMiss(belief, cell);
  // With room along one line or the other, the fault is the spacing, and not a cramped cell.
  if (miss !== undefined && crowdingMiss(belief, advice) === undefined && 2 * own.count >= best.count)
    return {
      reason: `Too near ${cellName(miss, size)}: ${everyNth(smallest.length)} is enough for a ship of ${smallest.length}.`,
      habit: BAD_HABITS.crowdedProbes,
    };
  return {
    reason: `The ${name} could lie across it in ${count(own.count, 'way')}, and across ${better} in ${best.count}.`,
    habit: BAD_HABITS.crampedCells,
  };
}
