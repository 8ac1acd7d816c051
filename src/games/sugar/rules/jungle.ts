import { Grid } from '../../../core/game/grid';
import type { Direction, SugarOptions, Warmth } from './types';

/** The axes are column, row, level and realm. */
export const HEADINGS: Readonly<Record<Direction, { axis: number; sign: number }>> = {
  left: { axis: 0, sign: -1 },
  right: { axis: 0, sign: 1 },
  up: { axis: 1, sign: -1 },
  down: { axis: 1, sign: 1 },
  descend: { axis: 2, sign: -1 },
  climb: { axis: 2, sign: 1 },
  out: { axis: 3, sign: -1 },
  in: { axis: 3, sign: 1 },
};

export const DIRECTIONS = Object.keys(HEADINGS) as readonly Direction[];

export const HOT_WITHIN = 2;
export const WARM_WITHIN = 4;
/** Sugar hides at least this far from the player. */
export const HIDING_DISTANCE = 5;

export function warmthAt(distance: number): Warmth {
  if (distance <= HOT_WITHIN) return 'hot';
  return distance <= WARM_WITHIN ? 'warm' : 'cold';
}

type Shape = Pick<SugarOptions, 'size' | 'dimensions' | 'depth'>;

export function cellCount({ size, dimensions, depth }: Shape): number {
  return size * size * depth ** (dimensions - 2);
}

/** The jungle's shape, which is no secret: it knows nothing of walls or pits. */
export class Jungle extends Grid {
  readonly directions: readonly Direction[];

  constructor({ size, dimensions, depth }: Shape) {
    super(size, ...new Array<number>(dimensions - 2).fill(depth));
    this.directions = DIRECTIONS.slice(0, 2 * dimensions);
  }

  /** The next cell in a direction, or undefined at the edge. */
  step(cell: number, direction: Direction): number | undefined {
    const { axis, sign } = HEADINGS[direction];
    return this.along(cell, axis, sign);
  }

  sliceLabel(slice: number): string {
    const [level, realm] = this.coordinates(this.cellOf(0, 0, slice)).slice(2);
    if (level === undefined) return '';
    return realm === undefined ? `level ${level + 1}` : `level ${level + 1}, realm ${realm + 1}`;
  }
}
