import { mostBy } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import type { NamedBelief } from '../belief/named';
import { shipNames } from '../rules/names';

/** What a probe would do, told by the ship that it is likeliest to hit. It ends a sentence. */
export function describeProbe(belief: NamedBelief, cell: number): string {
  const shares = shipNames(belief.options.fleet).map((name, ship) => ({ name, ...belief.share(ship, cell) }));
  const { name, count, total } = mostBy(shares, (share) => share.count / share.total);
  if (count === 0) return 'no ship can lie there.';
  if (count === total) return `a 100% chance of hitting the ${name}.`;
  return `it tests ${count} of the ${name}'s ${grouped(total)} places.`;
}
