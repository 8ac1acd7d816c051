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
  const row = (cell / size) | 0;
  const column = cell % size;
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

/**
 * A placement, with the rectangles that decide whether it clashes with another. Each is four bytes: how far its left,
 * top, right and bottom edges are from those of the largest board. One subtraction then compares all four.
 */
export interface Berth {
  placement: Placement;
  /** The ship's own cells. */
  hull: number;
  /** The cells that no other ship may take. Its edges are measured from the opposite sides. */
  claim: number;
}

/** Past any row or column, and low enough that the top bit of each byte stays clear. */
const FAR_SIDE = 110;
const TOP_BITS = 0x80808080 | 0;

const bytes = (first: number, second: number, third: number, fourth: number) =>
  first | (second << 8) | (third << 16) | (fourth << 24);

export function berthOf({ size, apart }: Omit<Waters, 'fleet'>, placement: Placement, length: number): Berth {
  const { start, step } = placement;
  const last = start + (length - 1) * step;
  const left = start % size;
  const right = last % size;
  const top = (start / size) | 0;
  const bottom = (last / size) | 0;
  const gap = apart ? 1 : 0;
  return {
    placement,
    hull: bytes(left, top, FAR_SIDE - right, FAR_SIDE - bottom),
    claim: bytes(right + gap, bottom + gap, FAR_SIDE - left + gap, FAR_SIDE - top + gap) | TOP_BITS,
  };
}

/** `clash`, for the inner loops: a byte keeps its top bit only if that edge of the hull is within the claim. */
export function intrudes(hull: number, claim: number): boolean {
  return ((claim - hull) & TOP_BITS) === TOP_BITS;
}

/** Lays out a fleet. */
export class Dealer {
  readonly placements: readonly (readonly Placement[])[];
  private readonly hulls: Int32Array[];
  private readonly claims: Int32Array[];
  // The layout that is being tried. A tight fleet takes thousands of tries, so none of them allocates.
  private readonly chosen: Int32Array;
  private readonly claimed: Int32Array;

  constructor(private readonly waters: Waters) {
    const { size, fleet } = waters;
    this.placements = fleet.map((length) => placementsOf(size, length));
    const berths = this.placements.map((choices, ship) =>
      choices.map((next) => berthOf(waters, next, fleet[ship]!)),
    );
    this.hulls = berths.map((choices) => Int32Array.from(choices, ({ hull }) => hull));
    this.claims = berths.map((choices) => Int32Array.from(choices, ({ claim }) => claim));
    this.chosen = new Int32Array(fleet.length);
    this.claimed = new Int32Array(fleet.length);
  }

  /** Picks a placement for each ship that is not laid already. Undefined if two of the ships clash. */
  lay(chooser: Pick<Random, 'below'>, laid: Layout = NOTHING_LAID): Layout | undefined {
    const { waters, hulls, claims, chosen, claimed } = this;
    for (let ship = 0; ship < laid.length; ship++)
      claimed[ship] = berthOf(waters, laid[ship]!, waters.fleet[ship]!).claim;
    for (let ship = laid.length; ship < hulls.length; ship++) {
      const choice = (chosen[ship] = chooser.below(hulls[ship]!.length));
      const hull = hulls[ship]![choice]!;
      for (let earlier = 0; earlier < ship; earlier++)
        if (intrudes(hull, claimed[earlier]!)) return undefined;
      claimed[ship] = claims[ship]![choice]!;
    }
    return this.layoutAfter(laid);
  }

  /** Drawing the whole layout again after a clash keeps the deal uniform. */
  deal(random: Random): Layout {
    for (;;) {
      const layout = this.lay(random);
      if (layout) return layout;
    }
  }

  private layoutAfter(laid: Layout): Layout {
    return this.placements.map((choices, ship) => laid[ship] ?? choices[this.chosen[ship]!]!);
  }
}
