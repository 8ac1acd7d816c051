import type { NamedBelief } from '../belief/named';
import type { Usefulness } from './targeting';

/** A probe off the route may test as many placements as one on it, but it saves fewer of the route's probes. */
const OFF_ROUTE_USEFULNESS = 0.55;

/**
 * The hunt for the one hidden ship along a route, for as long as it misses: each time, the route's first
 * cell among those that test the most placements. It stops short of the last probe, which is a certain hit.
 */
export function followRoute(belief: NamedBelief, route: readonly number[]): number[] {
  const coverage = belief.hidden[0]!.coverage.copy();
  const closed = belief.closed.slice();
  const { counts } = coverage;
  const open = route.filter((cell) => counts[cell] !== 0);
  const probes: number[] = [];
  // Counts only fall, so one pass for each count finds the cells in the right order.
  for (let count = 2 * coverage.length; count > 0; count--) {
    for (let index = 0; index < open.length; index++) {
      const cell = open[index]!;
      if (counts[cell] !== count) continue;
      if (count === coverage.total) return probes;
      probes.push(cell);
      coverage.close(cell, closed);
      closed[cell] = 1;
    }
  }
  return probes;
}

export function usefulnessOnRoute(belief: NamedBelief, route: readonly number[]): Usefulness {
  const { counts } = belief.hidden[0]!.coverage;
  const most = route.reduce((best, cell) => Math.max(best, counts[cell]!), 1);
  return (cell) => Math.min(1, counts[cell]! / most) * (route.includes(cell) ? 1 : OFF_ROUTE_USEFULNESS);
}
