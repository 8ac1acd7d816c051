// `NamedBelief` again, for speed alone: nothing here decides anything that the plain code does not, and
// __tests__/games/battleship/fast.test.ts holds the two together. Only `contacts` allocates.
import type { Answers } from '../../belief/belief';
import type { Contact } from '../../belief/contacts';
import { Coverage } from '../../belief/coverage';
import { MISS, UNPROBED, type BattleshipOptions, type Placement } from '../../rules/types';

/**
 * A cell's counts of placements share one integer, with a bit field for each length of ship. Each field's top bit stays
 * clear as a guard, so that one subtraction compares all the fields at once.
 */
export const FIELD_BITS = 6;
export const FIELD_MASK = 31;
/** The top bit of every field. */
export const GUARDS = 0x20820820;
export const MOST_FIELDS = 5;
const LONGEST = 15;
/** A row or a column is a set of bits, with one to spare for the edge. */
const WIDEST = 30;

/** Whether the packed code can play these options. It covers only the common ones. */
export function canPack({ size, fleet, until, apart, reports }: BattleshipOptions): boolean {
  const isCommon = until === 'sunk' && !apart && reports !== 'sunk' && size <= WIDEST;
  return (
    isCommon && new Set(fleet).size <= MOST_FIELDS && fleet.every((length) => length > 1 && length <= LONGEST)
  );
}

/**
 * Where a ship can lie once it has been hit; until then its anchor is -1. Along each axis, its first cell is at an
 * offset from the anchor between `first` and `last`, which are both 0 or less.
 */
class PackedShip {
  anchor = -1;
  readonly first = [0, 0];
  readonly last = [0, 0];

  constructor(
    readonly ship: number,
    readonly length: number,
  ) {}

  placesAlong(axis: number): number {
    return Math.max(0, this.last[axis]! - this.first[axis]! + 1);
  }

  /** The axis that it lies along, or -1 while it could be either. */
  get axis(): number {
    if (this.placesAlong(0) === 0) return 1;
    return this.placesAlong(1) === 0 ? 0 : -1;
  }

  get places(): number {
    return this.placesAlong(0) + this.placesAlong(1);
  }
}

/** A strategy reuses one of these for all its games. It resets itself when it is given another game's view. */
export class PackedBelief {
  readonly size: number;
  /** The length of ship that each field counts, shortest first, and the field of each ship. */
  readonly lengths: number[];
  readonly fieldOf: number[];
  readonly packed: Int32Array;
  /** For each field, the placements in open water, and the ships not yet hit. */
  readonly totals: number[];
  readonly hidden: number[];
  /** A mask of the fields that have a ship not yet hit. */
  mask = 0;
  readonly ships: PackedShip[];
  /** A bit for each ship that is hit and not sunk. */
  targets = 0;
  view: Answers | undefined;

  private readonly emptyBoard: Int32Array;
  /** The step between cells along each axis. */
  readonly steps: number[];
  private readonly columns: Uint8Array;
  private readonly rows: Uint8Array;
  /**
   * The closed cells of each row, then of each column. The cell at place `p` is bit `p + 1`, and both edges are closed.
   */
  private readonly lines: Int32Array;
  private readonly sharedTables: Int32Array[] = [];
  /** How far the longest ship reaches from one of its cells, and the longest that is still hidden. */
  private readonly fullReach: number;
  private reach = 0;
  private seen = 0;

  constructor(readonly options: BattleshipOptions) {
    const { size, fleet } = options;
    this.size = size;
    this.lengths = [...new Set(fleet)].sort((a, b) => a - b);
    this.fieldOf = fleet.map((length) => this.lengths.indexOf(length));
    this.fullReach = Math.max(...fleet) - 1;
    const pack = (countOf: (length: number, field: number) => number) =>
      this.lengths.reduce(
        (packed, length, field) => packed | (countOf(length, field) << (FIELD_BITS * field)),
        0,
      );
    const coverages = this.lengths.map((length) => new Coverage(size, length));
    this.emptyBoard = Int32Array.from({ length: size * size }, (_, cell) =>
      pack((_, field) => coverages[field]!.counts[cell]!),
    );
    this.packed = this.emptyBoard.slice();
    this.lines = new Int32Array(2 * size);
    this.totals = this.lengths.map(() => 0);
    this.hidden = this.lengths.map(() => 0);
    this.ships = fleet.map((length, ship) => new PackedShip(ship, length));
    this.steps = [1, size];
    this.columns = Uint8Array.from(this.packed, (_, cell) => cell % size);
    this.rows = Uint8Array.from(this.packed, (_, cell) => cell / size);
    for (let back = 0; back <= this.fullReach; back++) {
      for (let ahead = 0; ahead <= this.fullReach; ahead++) {
        const sharedAt = (_: unknown, index: number) =>
          pack((length) => placementsOver(length, back, ahead, index - back));
        this.sharedTables.push(Int32Array.from({ length: back + ahead + 1 }, sharedAt));
      }
    }
  }

  follow(view: Answers): this {
    if (view !== this.view) this.reset(view);
    const { probes, marks } = view;
    while (this.seen < probes.length) {
      const cell = probes[this.seen++]!;
      if (marks[cell] === MISS) this.block(cell, MISS);
      else this.hit(cell, this.ships[marks[cell]! - 1]!);
    }
    for (let ship = 0; this.targets >> ship !== 0; ship++)
      if (view.hits[ship] === this.ships[ship]!.length) this.targets &= ~(1 << ship);
    return this;
  }

  /** The open cells before and after a cell along an axis, as far as any hidden ship could reach. */
  behind(cell: number, axis: number): number {
    return Math.min(this.reach, Math.clz32(this.lineOf(cell, axis) << (31 - this.placeOf(cell, axis))));
  }

  ahead(cell: number, axis: number): number {
    const rest = this.lineOf(cell, axis) >>> (this.placeOf(cell, axis) + 2);
    return Math.min(this.reach, 31 - Math.clz32(rest & -rest));
  }

  /**
   * Take a cell with `back` open cells behind it and `ahead` in front. For each cell of that stretch, from the furthest
   * back, this gives the packed counts of the placements that cover both.
   */
  shared(back: number, ahead: number): Int32Array {
    return this.sharedTables[back * (this.fullReach + 1) + ahead]!;
  }

  /** The cell that `closeIn` would choose, if that is a certain hit. Otherwise -1. */
  certainHit(): number {
    let target: PackedShip | undefined;
    for (let ship = 0; this.targets >> ship !== 0; ship++) {
      const packedShip = this.ships[ship]!;
      if (this.targets & (1 << ship) && (!target || packedShip.places < target.places)) target = packedShip;
    }
    const axis = target ? target.axis : -1;
    if (!target || axis < 0) return -1;
    for (let offset = target.last[axis]!; offset < target.first[axis]! + target.length; offset++) {
      const cell = target.anchor + offset * this.steps[axis]!;
      if (this.view!.marks[cell] === UNPROBED) return cell;
    }
    return -1;
  }

  /** The ships that are hit and not sunk, as the plain code has them. */
  contacts(): Contact[] {
    const contacts: Contact[] = [];
    for (const { ship, length, anchor, first, last } of this.ships) {
      if ((this.targets & (1 << ship)) === 0) continue;
      const placements: Placement[] = [];
      for (let axis = 0; axis < 2; axis++) {
        const step = this.steps[axis]!;
        for (let offset = first[axis]!; offset <= last[axis]!; offset++)
          placements.push({ start: anchor + offset * step, step });
      }
      contacts.push({ ship, length, anchor, placements });
    }
    return contacts;
  }

  private placeOf(cell: number, axis: number): number {
    return axis === 0 ? this.columns[cell]! : this.rows[cell]!;
  }

  private lineOf(cell: number, axis: number): number {
    return this.lines[axis === 0 ? this.rows[cell]! : this.size + this.columns[cell]!]!;
  }

  private reset(view: Answers): void {
    const { size, lengths } = this;
    this.view = view;
    this.seen = this.targets = 0;
    this.reach = this.fullReach;
    this.packed.set(this.emptyBoard);
    this.lines.fill(1 | (2 << size));
    for (let field = 0; field < lengths.length; field++) {
      this.totals[field] = 2 * size * (size - lengths[field]! + 1);
      this.hidden[field] = 0;
      this.mask |= FIELD_MASK << (FIELD_BITS * field);
    }
    for (const packedShip of this.ships) {
      packedShip.anchor = -1;
      this.hidden[this.fieldOf[packedShip.ship]!]!++;
    }
  }

  private hit(cell: number, packedShip: PackedShip): void {
    const { first, last, length, ship } = packedShip;
    if (packedShip.anchor < 0) {
      packedShip.anchor = cell;
      this.targets |= 1 << ship;
      for (let axis = 0; axis < 2; axis++) {
        first[axis] = -Math.min(length - 1, this.behind(cell, axis));
        last[axis] = Math.min(length - 1, this.ahead(cell, axis)) - length + 1;
      }
      const field = this.fieldOf[ship]!;
      if (--this.hidden[field]! === 0) this.mask &= ~(FIELD_MASK << (FIELD_BITS * field));
      if (this.mask !== 0) this.reach = this.lengths[((31 - Math.clz32(this.mask)) / FIELD_BITS) | 0]! - 1;
    } else {
      const axis = this.rows[cell] === this.rows[packedShip.anchor] ? 0 : 1;
      const offset = this.placeOf(cell, axis) - this.placeOf(packedShip.anchor, axis);
      first[axis] = Math.max(first[axis]!, offset - length + 1);
      last[axis] = Math.min(last[axis]!, offset);
      first[1 - axis] = 1;
    }
    this.block(cell, ship);
    this.claim(packedShip);
  }

  /** Blocks the cells that a ship must cover, once its direction is known. */
  private claim(packedShip: PackedShip): void {
    const { axis } = packedShip;
    if (axis < 0) return;
    for (let offset = packedShip.last[axis]!; offset < packedShip.first[axis]! + packedShip.length; offset++)
      this.block(packedShip.anchor + offset * this.steps[axis]!, packedShip.ship);
  }

  /** Closes a cell to every ship but `owner`. */
  private block(cell: number, owner: number): void {
    const { packed, lines, totals, mask } = this;
    const column = this.columns[cell]!;
    const row = this.rows[cell]!;
    if (lines[row]! & (2 << column)) return;
    const counts = packed[cell]! & mask;
    if (counts !== 0) {
      for (let field = 0; field < totals.length; field++)
        totals[field]! -= (counts >> (FIELD_BITS * field)) & FIELD_MASK;
      for (let axis = 0; axis < 2; axis++) {
        const step = this.steps[axis]!;
        const back = this.behind(cell, axis);
        const losses = this.shared(back, this.ahead(cell, axis));
        for (let index = 0, at = cell - back * step; index < losses.length; index++, at += step)
          packed[at]! -= losses[index]! & mask;
      }
    }
    lines[row]! |= 2 << column;
    lines[this.size + column]! |= 2 << row;

    for (let ship = 0; this.targets >> ship !== 0; ship++) {
      const packedShip = this.ships[ship]!;
      if (ship === owner || (this.targets & (1 << ship)) === 0) continue;
      const across = column - this.columns[packedShip.anchor]!;
      const down = row - this.rows[packedShip.anchor]!;
      if (across !== 0 && down !== 0) continue;
      const axis = down === 0 ? 0 : 1;
      if (across + down > 0)
        packedShip.last[axis] = Math.min(packedShip.last[axis]!, across + down - packedShip.length);
      else packedShip.first[axis] = Math.max(packedShip.first[axis]!, across + down + 1);
      this.claim(packedShip);
    }
  }
}

/** How many placements cover both a cell and the one at `offset` from it, given the open cells behind and ahead of it. */
function placementsOver(length: number, back: number, ahead: number, offset: number): number {
  const behind = Math.min(back, length - 1);
  const before = Math.min(ahead, length - 1);
  return Math.max(0, Math.min(behind + offset + 1, behind + before + 2 - length, before - offset + 1));
}
