import type { Spot } from '../display/spot';

const ALPHABET = 26;
const CODE_OF_A = 'A'.charCodeAt(0);
const LETTERED_CELL = /^([a-z]{1,2}) ?(\d{1,3})(?:[ .,:/]+(\d))?(?:[ .,:/]+(\d))?$/;

/** A, B, ... Z, AA, AB, ... */
export function columnLabel(column: number): string {
  const last = String.fromCharCode(CODE_OF_A + (column % ALPHABET));
  return column < ALPHABET ? last : columnLabel(Math.floor(column / ALPHABET) - 1) + last;
}

/** Whether a key is a capital that begins the label of a column. */
export function startsColumn(key: string, size: number): boolean {
  return /^[A-Z]$/.test(key) && key.charCodeAt(0) - CODE_OF_A < size;
}

/** The coordinates, from 0, that normalised text such as `b7` or `b7.2` names. They may lie outside any grid. */
export function readCoordinates(text: string): number[] | undefined {
  const [, letters, ...numbers] = LETTERED_CELL.exec(text) ?? [];
  if (letters === undefined) return undefined;
  const column = [...letters.toUpperCase()].reduce(
    (value, letter) => value * ALPHABET + letter.charCodeAt(0) - CODE_OF_A + 1,
    0,
  );
  return [column, ...numbers.filter(Boolean).map(Number)].map((value) => value - 1);
}

/**
 * A square of cells, or a stack of such slices along further axes. Axis 0 is the column and axis 1 the row.
 * Cells are numbered row by row within a slice, and slice by slice.
 */
export class Grid {
  readonly cells: number;
  /** The length of each axis. */
  readonly extents: readonly number[];
  private readonly strides: readonly number[];
  private readonly adjacent: (readonly number[] | undefined)[];

  constructor(
    readonly size: number,
    ...depths: number[]
  ) {
    const product = (lengths: readonly number[]) => lengths.reduce((a, b) => a * b, 1);
    this.extents = [size, size, ...depths];
    this.cells = product(this.extents);
    this.strides = this.extents.map((_, axis) => product(this.extents.slice(0, axis)));
    this.adjacent = new Array<undefined>(this.cells);
  }

  /** From 0. Along an axis that this grid lacks, every cell is at 0. */
  coordinate(cell: number, axis: number): number {
    return axis < this.extents.length ? ((cell / this.strides[axis]!) | 0) % this.extents[axis]! : 0;
  }

  coordinates(cell: number): number[] {
    return this.extents.map((_, axis) => this.coordinate(cell, axis));
  }

  /** Undefined outside the grid. */
  cellAt(coordinates: readonly number[]): number | undefined {
    const isInside = coordinates.every((value, axis) => value >= 0 && value < (this.extents[axis] ?? 0));
    return isInside
      ? coordinates.reduce((cell, value, axis) => cell + value * this.strides[axis]!, 0)
      : undefined;
  }

  sliceOf(cell: number): number {
    return Math.floor(cell / (this.size * this.size));
  }

  /** Where a cell is in a picture, which has a pane for each slice. */
  spotOf(cell: number): Spot {
    return { x: this.coordinate(cell, 0), y: this.coordinate(cell, 1), pane: this.sliceOf(cell) };
  }

  cellOf(x: number, y: number, pane = 0): number {
    return (pane * this.size + y) * this.size + x;
  }

  /** `B2`, followed by the place along any further axes: `B2.3.1`. */
  label(cell: number): string {
    const [column = 0, ...rest] = this.coordinates(cell);
    return columnLabel(column) + rest.map((value) => value + 1).join('.');
  }

  /** The next cell along an axis, forward or back. Undefined off the edge. */
  along(cell: number, axis: number, sign: number): number | undefined {
    const moved = this.coordinate(cell, axis) + sign;
    return moved >= 0 && moved < (this.extents[axis] ?? 1) ? cell + sign * this.strides[axis]! : undefined;
  }

  /** Axis by axis, back before forward. Seeded games depend on that order. */
  neighbours(cell: number): readonly number[] {
    const known = this.adjacent[cell];
    if (known) return known;
    const cells: number[] = [];
    for (let axis = 0; axis < this.extents.length; axis++) this.beside(cell, axis, cells);
    return (this.adjacent[cell] = cells);
  }

  /** The up to four cells that touch this one's corners in its own slice. */
  corners(cell: number): number[] {
    return this.beside(cell, 1).flatMap((inRow) => this.beside(inRow, 0));
  }

  /** Steps along the axes. */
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

  /** Adds the cells on either side along an axis to a list, and returns that. */
  private beside(cell: number, axis: number, cells: number[] = []): number[] {
    const at = this.coordinate(cell, axis);
    if (at > 0) cells.push(cell - this.strides[axis]!);
    if (at < this.extents[axis]! - 1) cells.push(cell + this.strides[axis]!);
    return cells;
  }
}
