import { mostBy } from '../../../core/numbers';
import { aPercent, grouped } from '../../../core/text';
import { chanceOfHit, type Belief } from '../belief/belief';
import { shipNames } from '../rules/names';
import { UNNAMED } from '../rules/types';

/** What a probe would do to the ship that it is likeliest to hit, as the end of a sentence. */
export function describeProbe(belief: Belief, cell: number): string {
  const { ship, count, total } = mostBy(belief.shares(cell), (share) => share.count / share.total);
  if (ship === UNNAMED) return `${aPercent(chanceOfHit(belief, cell))} chance of a hit.`;
  const name = shipNames(belief.options.fleet)[ship];
  if (count === 0) return 'no ship can lie there.';
  if (count === total) return `a 100% chance of hitting the ${name}.`;
  return `it tests ${count} of the ${name}'s ${grouped(total)} places.`;
}

/** Says whether a probe closes in or hunts, and what it would do. `hunting` is the word for the hunt. */
export function explainProbe(belief: Belief, cell: number, hunting = 'Hunting'): string {
  const isClosingIn = belief.targets.length > 0 || (belief.unnamedChance(cell) > 0 && belief.hasLead());
  return `${isClosingIn ? 'Closing in' : hunting}: ${describeProbe(belief, cell)}`;
}
