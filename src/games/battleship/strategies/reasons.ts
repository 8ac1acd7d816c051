import { grouped } from '../../../core/text';
import { shipNames } from '../names';
import type { Chart } from './chart';

/** What a probe would do, told by the ship that it is likeliest to hit. It ends a sentence. */
export function describeProbe(chart: Chart, cell: number): string {
  const { name, count, total } = shipNames(chart.options.fleet)
    .map((name, ship) => ({ name, ...chart.share(ship, cell) }))
    .reduce((best, next) => (next.count / next.total > best.count / best.total ? next : best));
  if (count === 0) return 'no ship can lie there.';
  if (count === total) return `a 100% chance of hitting the ${name}.`;
  return `it tests ${count} of the ${name}'s ${grouped(total)} places.`;
}
