import type { Random } from '../../../core/game/random';
import { MISS, type BattleshipView, type Layout, type Placement, type Waters } from './types';

/** Every way to lay a ship of this length on an empty board. */
export function placementsOf(size: number, length: number): Placement[] {
  const placements: Placement[] = [];
  for (let start = 0; start < size * size; start++) {
    if ((start % size) + length <= size) placements.push({ start, step: 1 });
    if (length > 1 && Math.floor(start / size) + length <= size) placements.push({ start, step: size });
  }
  return placements;
}

export function cellsOf({ start, step }: Placement, length: number): number[] {
  const cells: number[] = [];
  for (let index = 0; index < length; index++) cells.push(start + index * step);
  return cells;
}

export function covers({ start, step }: Placement, length: number, cell: number): boolean {
  // Unsigned, so that one comparison rejects cells on both sides: this runs on every probe.
  const offset = (cell - start) >>> 0;
  return offset < length * step && offset % step === 0;
}

/** Whether two ships cannot both lie there: they share a cell or, if ships keep apart, touch. */
export function clash(
  { size, apart }: Waters,
  one: Placement,
  length: number,
  other: Placement,
  otherLength: number,
): boolean {
  const gap = apart ? 1 : 0;
  const last = one.start + (length - 1) * one.step;
  const otherLast = other.start + (otherLength - 1) * other.step;
  return (
    one.start % size <= (otherLast % size) + gap &&
    other.start % size <= (last % size) + gap &&
    ((one.start / size) | 0) <= ((otherLast / size) | 0) + gap &&
    ((other.start / size) | 0) <= ((last / size) | 0) + gap
  );
}

/** The up to eight cells that touch a cell. */
export function cellsAround(size: number, cell: number): number[] {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const cells: number[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(size - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(size - 1, column + 1); x++)
      if (y !== row || x !== column) cells.push(y * size + x);
  }
  return cells;
}

export function isSunk({ fleet }: Waters, { hits }: BattleshipView, ship: number): boolean {
  return hits[ship] === fleet[ship];
}

/** The ship that lies on a cell, or MISS. */
export function shipAt(fleet: readonly number[], layout: Layout, cell: number): number {
  for (let ship = 0; ship < layout.length; ship++) if (covers(layout[ship]!, fleet[ship]!, cell)) return ship;
  return MISS;
}

/** Whether a placement for the next ship of the fleet clashes with the ships already laid. */
export function collides(waters: Waters, laid: Layout, next: Placement): boolean {
  const { fleet } = waters;
  for (let ship = 0; ship < laid.length; ship++)
    if (clash(waters, next, fleet[laid.length]!, laid[ship]!, fleet[ship]!)) return true;
  return false;
}

const NOTHING_LAID: Layout = [];

/** A placement with the first and last column and row that it takes, so that finding a clash needs no division. */
export interface Berth {
  placement: Placement;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function berthOf(placement: Placement, length: number, size: number): Berth {
  const { start, step } = placement;
  const last = start + (length - 1) * step;
  return {
    placement,
    left: start % size,
    right: last % size,
    top: (start / size) | 0,
    bottom: (last / size) | 0,
  };
}

/**
 * Negative if two ships leave each other alone, where they must keep `gap` cells apart. Signs can be combined without
 * a branch, which the processor would often mispredict.
 */
export function clearance(one: Berth, other: Berth, gap: number): number {
  return (
    (one.right + gap - other.left) |
    (other.right + gap - one.left) |
    (one.bottom + gap - other.top) |
    (other.bottom + gap - one.top)
  );
}

/** Lays out a fleet, given a way to choose among each ship's placements. */
export class Dealer {
  readonly placements: readonly (readonly Placement[])[];
  private readonly berths: readonly (readonly Berth[])[];
  /** The layout that is being tried. A tight fleet takes thousands of tries, so none of them allocates. */
  private readonly tried: Berth[] = [];

  constructor(private readonly options: Waters) {
    const { size, fleet } = options;
    this.placements = fleet.map((length) => placementsOf(size, length));
    this.berths = this.placements.map((choices, ship) =>
      choices.map((placement) => berthOf(placement, fleet[ship]!, size)),
    );
  }

  /** Goes on from any ships that are laid already. Undefined if two of the ships clash. */
  lay(choose: (choices: number) => number, laid: Layout = NOTHING_LAID): Layout | undefined {
    const { options, berths, tried } = this;
    const gap = options.apart ? 1 : 0;
    for (let ship = 0; ship < laid.length; ship++)
      tried[ship] = berthOf(laid[ship]!, options.fleet[ship]!, options.size);
    for (let ship = laid.length; ship < berths.length; ship++) {
      const next = berths[ship]![choose(berths[ship]!.length)]!;
      let allClear = -1;
      for (let earlier = 0; earlier < ship; earlier++) allClear &= clearance(next, tried[earlier]!, gap);
      if (allClear >= 0) return undefined;
      tried[ship] = next;
    }
    return tried.map(({ placement }) => placement);
  }

  /** Drawing the whole layout again after a clash keeps the deal uniform. */
  deal(random: Random): Layout {
    const choose = (choices: number) => random.below(choices);
    for (;;) {
      const layout = this.lay(choose);
      if (layout) return layout;
    }
  }
}
