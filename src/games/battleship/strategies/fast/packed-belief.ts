// `NamedBelief` again, for speed alone: nothing here decides anything that the plain code does not, and
// __tests__/games/battleship/fast.test.ts holds the two together. Only `contacts` allocates.
import type { Answers } from '../../belief/belief';
import type { Contact } from '../../belief/contacts';
import { Coverage } from '../../belief/coverage';
import { MISS, UNPROBED, type BattleshipOptions, type Placement } from '../../rules/types';

/** A cell's counts share one integer, with a lane for each length of ship. A lane's top bit stays clear, for comparing. */
export const LANE_BITS = 6;
export const LANE = 31;
/** The top bit of every lane. */
export const GUARDS = 0x20820820;
export const MOST_LANES = 5;
const LONGEST = 15;
/** A row or a column is a set of bits, with one to spare for the edge. */
const WIDEST = 30;

/** The options that it can play: the common ones. */
export function canPack({ size, fleet, until, apart, reports }: BattleshipOptions): boolean {
  const isCommon = until === 'sunk' && !apart && reports !== 'sunk' && size <= WIDEST;
  return (
    isCommon && new Set(fleet).size <= MOST_LANES && fleet.every((length) => length > 1 && length <= LONGEST)
  );
}

/** A ship that has been hit. Along each axis it can start from `first` to `last` cells after its anchor; both are 0 or less. */
class Track {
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

  /** The one that it lies along, or -1 while it could be either. */
  get axis(): number {
    if (this.placesAlong(0) === 0) return 1;
    return this.placesAlong(1) === 0 ? 0 : -1;
  }

  get places(): number {
    return this.placesAlong(0) + this.placesAlong(1);
  }
}

/** One serves every game of a strategy. Shown another game's view, it starts again. */
export class PackedBelief {
  readonly size: number;
  /** The length of each lane, shortest first, and the lane of each ship. */
  readonly lengths: number[];
  readonly laneOf: number[];
  readonly packed: Int32Array;
  /** For each lane, the placements in open water, and the ships not yet hit. */
  readonly totals: number[];
  readonly hidden: number[];
  /** The lanes that have a ship not yet hit. */
  mask = 0;
  readonly tracks: Track[];
  /** A bit for each ship that is hit and not sunk. */
  targets = 0;
  view: Answers | undefined;

  private readonly emptyBoard: Int32Array;
  /** The step between cells along each axis. */
  readonly steps: number[];
  private readonly columns: Uint8Array;
  private readonly rows: Uint8Array;
  /** The closed cells of each row, then of each column. The cell at place `p` is bit `p + 1`, and both edges are closed. */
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
    this.laneOf = fleet.map((length) => this.lengths.indexOf(length));
    this.fullReach = Math.max(...fleet) - 1;
    const pack = (countOf: (length: number, lane: number) => number) =>
      this.lengths.reduce(
        (packed, length, lane) => packed | (countOf(length, lane) << (LANE_BITS * lane)),
        0,
      );
    const coverages = this.lengths.map((length) => new Coverage(size, length));
    this.emptyBoard = Int32Array.from({ length: size * size }, (_, cell) =>
      pack((_, lane) => coverages[lane]!.counts[cell]!),
    );
    this.packed = this.emptyBoard.slice();
    this.lines = new Int32Array(2 * size);
    this.totals = this.lengths.map(() => 0);
    this.hidden = this.lengths.map(() => 0);
    this.tracks = fleet.map((length, ship) => new Track(ship, length));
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
      else this.hit(cell, this.tracks[marks[cell]! - 1]!);
    }
    for (let ship = 0; this.targets >> ship !== 0; ship++)
      if (view.hits[ship] === this.tracks[ship]!.length) this.targets &= ~(1 << ship);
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

  /** For each cell in line with one that has so much room, from the furthest back: the placements that cover them both. */
  shared(back: number, ahead: number): Int32Array {
    return this.sharedTables[back * (this.fullReach + 1) + ahead]!;
  }

  /** The cell that `closeIn` would choose, if that is a certain hit. Otherwise -1. */
  certainHit(): number {
    let target: Track | undefined;
    for (let ship = 0; this.targets >> ship !== 0; ship++) {
      const track = this.tracks[ship]!;
      if (this.targets & (1 << ship) && (!target || track.places < target.places)) target = track;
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
    for (const { ship, length, anchor, first, last } of this.tracks) {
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
    for (let lane = 0; lane < lengths.length; lane++) {
      this.totals[lane] = 2 * size * (size - lengths[lane]! + 1);
      this.hidden[lane] = 0;
      this.mask |= LANE << (LANE_BITS * lane);
    }
    for (const track of this.tracks) {
      track.anchor = -1;
      this.hidden[this.laneOf[track.ship]!]!++;
    }
  }

  private hit(cell: number, track: Track): void {
    const { first, last, length, ship } = track;
    if (track.anchor < 0) {
      track.anchor = cell;
      this.targets |= 1 << ship;
      for (let axis = 0; axis < 2; axis++) {
        first[axis] = -Math.min(length - 1, this.behind(cell, axis));
        last[axis] = Math.min(length - 1, this.ahead(cell, axis)) - length + 1;
      }
      const lane = this.laneOf[ship]!;
      if (--this.hidden[lane]! === 0) this.mask &= ~(LANE << (LANE_BITS * lane));
      if (this.mask !== 0) this.reach = this.lengths[((31 - Math.clz32(this.mask)) / LANE_BITS) | 0]! - 1;
    } else {
      const axis = this.rows[cell] === this.rows[track.anchor] ? 0 : 1;
      const offset = this.placeOf(cell, axis) - this.placeOf(track.anchor, axis);
      first[axis] = Math.max(first[axis]!, offset - length + 1);
      last[axis] = Math.min(last[axis]!, offset);
      first[1 - axis] = 1;
    }
    this.block(cell, ship);
    this.claim(track);
  }

  /** Blocks the cells that a ship must cover, once its direction is known. */
  private claim(track: Track): void {
    const { axis } = track;
    if (axis < 0) return;
    for (let offset = track.last[axis]!; offset < track.first[axis]! + track.length; offset++)
      this.block(track.anchor + offset * this.steps[axis]!, track.ship);
  }

  /** No ship but `owner` lies on this cell. */
  private block(cell: number, owner: number): void {
    const { packed, lines, totals, mask } = this;
    const column = this.columns[cell]!;
    const row = this.rows[cell]!;
    if (lines[row]! & (2 << column)) return;
    const counts = packed[cell]! & mask;
    if (counts !== 0) {
      for (let lane = 0; lane < totals.length; lane++) totals[lane]! -= (counts >> (LANE_BITS * lane)) & LANE;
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
      const track = this.tracks[ship]!;
      if (ship === owner || (this.targets & (1 << ship)) === 0) continue;
      const across = column - this.columns[track.anchor]!;
      const down = row - this.rows[track.anchor]!;
      if (across !== 0 && down !== 0) continue;
      const axis = down === 0 ? 0 : 1;
      if (across + down > 0) track.last[axis] = Math.min(track.last[axis]!, across + down - track.length);
      else track.first[axis] = Math.max(track.first[axis]!, across + down + 1);
      this.claim(track);
    }
  }
}

/** Of the placements through a cell with so many open cells behind and ahead, those that also cover the one at `offset`. */
function placementsOver(length: number, back: number, ahead: number, offset: number): number {
  const behind = Math.min(back, length - 1);
  const before = Math.min(ahead, length - 1);
  return Math.max(0, Math.min(behind + offset + 1, behind + before + 2 - length, before - offset + 1));
}
