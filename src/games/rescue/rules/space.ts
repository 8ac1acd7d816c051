import type { Point, RescueBoard, RescueMove, Thrust } from './types';

/** In the order of the assignment's menu. */
const OFFSETS: Readonly<Record<Thrust, Point>> = {
  port: { x: -2, y: 0 },
  starboard: { x: 2, y: 0 },
  'full up': { x: 0, y: 2 },
  'full down': { x: 0, y: -2 },
  'port up': { x: -1, y: 1 },
  'port down': { x: -1, y: -1 },
  'starboard up': { x: 1, y: 1 },
  'starboard down': { x: 1, y: -1 },
};

export const THRUSTS = Object.keys(OFFSETS) as readonly Thrust[];
export const MOVES: readonly RescueMove[] = [...THRUSTS, 'return'];

export function after(from: Point, thrust: Thrust): Point {
  return { x: from.x + OFFSETS[thrust].x, y: from.y + OFFSETS[thrust].y };
}

export function rangeBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The detector is a square, not a circle. */
export function inContact(a: Point, b: Point, size: number): boolean {
  return Math.abs(a.x - b.x) <= size && Math.abs(a.y - b.y) <= size;
}

/** The fewest moves that win. Every move keeps x + y even or odd, so an odd range has no route. */
export function parOf({ disabled, rescuer }: RescueBoard): number | undefined {
  const range = rangeBetween(disabled, rescuer);
  return range % 2 === 0 ? range / 2 : undefined;
}

/** The smallest par that the winnable deal allows. */
export function leastPar(size: number): number {
  return Math.floor(size / 3);
}
