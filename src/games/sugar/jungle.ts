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
export class Jungle {
  readonly size: number;
  readonly cells: number;
  /** The length of each axis. */
  readonly extents: readonly number[];
  readonly directions: readonly Direction[];
  private readonly strides: readonly number[];
  private readonly adjacent: (readonly number[] | undefined)[];

  constructor(shape: Shape) {
    const { size, dimensions, depth } = shape;
    this.size = size;
    this.cells = cellCount(shape);
    this.extents = [size, size, depth, depth].slice(0, dimensions);
    this.strides = [1, size, size * size, size * size * depth];
    this.directions = DIRECTIONS.slice(0, 2 * dimensions);
    this.adjacent = new Array<undefined>(this.cells);
  }

  /** From 0. Along an axis that this jungle lacks, every cell is at 0. */
  coordinate(cell: number, axis: number): number {
    return ((cell / this.strides[axis]!) | 0) % (this.extents[axis] ?? 1);
  }

  coordinates(cell: number): number[] {
    return this.extents.map((_, axis) => this.coordinate(cell, axis));
  }

  cellAt(coordinates: readonly number[]): number | undefined {
    const isInside = coordinates.every((value, axis) => value >= 0 && value < (this.extents[axis] ?? 0));
    return isInside
      ? coordinates.reduce((cell, value, axis) => cell + value * this.strides[axis]!, 0)
      : undefined;
  }

  sliceOf(cell: number): number {
    return Math.floor(cell / (this.size * this.size));
  }

  /** Undefined off the edge. */
  step(cell: number, direction: Direction): number | undefined {
    const { axis, sign } = HEADINGS[direction];
    const moved = this.coordinate(cell, axis) + sign;
    return moved >= 0 && moved < (this.extents[axis] ?? 1) ? cell + sign * this.strides[axis]! : undefined;
  }

  neighbours(cell: number): readonly number[] {
    return (this.adjacent[cell] ??= this.directions.flatMap((direction) => this.step(cell, direction) ?? []));
  }

  /** The up to four cells that touch this one's corners in its own slice. */
  corners(cell: number): number[] {
    return [this.step(cell, 'up'), this.step(cell, 'down')].flatMap((row) =>
      row === undefined ? [] : [this.step(row, 'left') ?? [], this.step(row, 'right') ?? []].flat(),
    );
  }

  /** Steps along the axes, ignoring walls. */
  distance(a: number, b: number): number {
    let total = 0;
    for (let axis = 0; axis < this.extents.length; axis++) {
      total += Math.abs(this.coordinate(a, axis) - this.coordinate(b, axis));
    }
    return total;
  }

  /** The fewest steps from `origin` to each cell through passable ones, or -1 where there is no way. */
  stepsFrom(origin: number, isPassable: (cell: number) => boolean): Int32Array {
    const steps = new Int32Array(this.cells).fill(-1);
    steps[origin] = 0;
    const queue = [origin];
    for (const cell of queue) {
      for (const next of this.neighbours(cell)) {
        if (steps[next] !== -1 || !isPassable(next)) continue;
        steps[next] = steps[cell]! + 1;
        queue.push(next);
      }
    }
    return steps;
  }
}
