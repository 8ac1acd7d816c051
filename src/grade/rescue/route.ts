import { after } from '../../games/rescue/rules/space';
import type { Point, Thrust } from '../../games/rescue/rules/types';

export const isAt = (a: Point | undefined, b: Point) => a?.x === b.x && a.y === b.y;

/** The fewest of these thrusts that reach a goal through open cells, of which there must be only so many. */
export function shortestRoute(
  from: Point,
  thrusts: readonly Thrust[],
  isGoal: (at: Point) => boolean,
  isOpen: (at: Point) => boolean,
): Thrust[] | undefined {
  const routes = new Map<string, { at: Point; route: Thrust[] }>([
    [`${from.x},${from.y}`, { at: from, route: [] }],
  ]);
  for (const { at, route } of routes.values()) {
    if (isGoal(at)) return route;
    for (const thrust of thrusts) {
      const next = after(at, thrust);
      const key = `${next.x},${next.y}`;
      if (!routes.has(key) && (isOpen(next) || isGoal(next)))
        routes.set(key, { at: next, route: [...route, thrust] });
    }
  }
  return undefined;
}
