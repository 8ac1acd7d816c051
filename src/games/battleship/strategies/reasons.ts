import { grouped } from '../../../core/text';
import { shipNames } from '../names';
import type { Chart } from './chart';

/** What a probe would do, told by the ship that it is likeliest to hit. */
export function describeProbe(chart: Chart, cell: number): string {
  const { fleet } = chart.options;
  const { name, count, total } = shipNames(fleet)
    .map((name, ship) => ({ name, ...chart.share(ship, cell) }))
    .reduce((best, next) => (next.count / next.total > best.count / best.total ? next : best));
  if (count === 0) return 'No ship can lie there.';
  if (count === total) return `The ${name} must lie there.`;
  return `It tests ${count} of the ${grouped(total)} places left for the ${name}.`;
}
