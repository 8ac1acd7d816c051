// `NamedBelief` again, for speed alone: nothing here decides anything that the plain code does not, and
// __tests__/games/battleship/fast.test.ts holds the two together. A move allocates nothing.
import type { Answers } from '../../belief/belief';
import type { Contact } from '../../belief/contacts';
import { Coverage } from '../../belief/coverage';
import { MISS } from '../../rules/types';
import type { BattleshipOptions, Placement } from '../../rules/types';

/** A cell's counts share one integer, with a lane for each length of ship. A lane's top bit stays clear, for comparing. */
export const LANE_BITS = 6;
export const LANE = 31;
export const MOST_LANES = 5;
const LONGEST = 15;

/** The options that it can play: the common ones. */
export function canPack({ fleet, until, apart, reports }: BattleshipOptions): boolean {
  const isCommon = until === 'sunk' && !apart && reports !== 'sunk';
  return (
    isCommon && new Set(fleet).size <= MOST_LANES && fleet.every((length) => length > 1 && length <= LONGEST)
  );
}

/** A ship that has been hit. Along each axis it can start from `first` to `last` cells after its anchor; both are 0 or less. */
export class Track {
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
  readonly closed: Uint8Array;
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
  /** Along each axis: the step between cells, and each cell's place. */
  readonly steps: number[];
  readonly places: Uint8Array[];
  /** What closing a cell takes from those in line with it, by the open cells behind it and ahead. */
  private readonly losses: Int32Array[] = [];
  private readonly reach: number;
  private seen = 0;

  constructor(readonly options: BattleshipOptions) {
    const { size, fleet } = options;
    this.size = size;
    this.lengths = [...new Set(fleet)].sort((a, b) => a - b);
    this.laneOf = fleet.map((length) => this.lengths.indexOf(length));
    this.reach = Math.max(...fleet) - 1;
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
    this.closed = new Uint8Array(size * size);
    this.totals = this.lengths.map(() => 0);
    this.hidden = this.lengths.map(() => 0);
    this.tracks = fleet.map((length, ship) => new Track(ship, length));
    this.steps = [1, size];
    this.places = this.steps.map((step) =>
      Uint8Array.from(this.closed, (_, cell) => Math.floor(cell / step) % size),
    );
    for (let back = 0; back <= this.reach; back++) {
      for (let ahead = 0; ahead <= this.reach; ahead++) {
        const lossAt = (_: unknown, index: number) =>
          pack((length) => placementsOver(length, back, ahead, index - back));
        this.losses.push(Int32Array.from({ length: back + ahead + 1 }, lossAt));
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

  /** The open cells beside a cell along an axis, in one direction, as far as any ship could reach. */
  room(cell: number, axis: number, sign: number): number {
    const { closed } = this;
    const step = sign * this.steps[axis]!;
    const place = this.places[axis]![cell]!;
    const most = Math.min(this.reach, sign < 0 ? place : this.size - 1 - place);
    let room = 0;
    for (let next = cell + step; room < most && closed[next] === 0; next += step) room++;
    return room;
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

  private reset(view: Answers): void {
    const { size, lengths } = this;
    this.view = view;
    this.seen = this.targets = 0;
    this.packed.set(this.emptyBoard);
    this.closed.fill(0);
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
      const lane = this.laneOf[ship]!;
      if (--this.hidden[lane]! === 0) this.mask &= ~(LANE << (LANE_BITS * lane));
      track.anchor = cell;
      this.targets |= 1 << ship;
      for (let axis = 0; axis < 2; axis++) {
        first[axis] = -Math.min(length - 1, this.room(cell, axis, -1));
        last[axis] = Math.min(length - 1, this.room(cell, axis, 1)) - length + 1;
      }
    } else {
      const axis = this.places[1]![cell] === this.places[1]![track.anchor] ? 0 : 1;
      const offset = this.places[axis]![cell]! - this.places[axis]![track.anchor]!;
      first[axis] = Math.max(first[axis]!, offset - length + 1);
      last[axis] = Math.min(last[axis]!, offset);
      first[1 - axis] = 1;
    }
    this.block(cell, ship);
    this.claim(track);
  }

  /** Blocks the cells that a ship must cover, once its direction is known. */
  private claim(track: Track): void {
    if (track.placesAlong(0) > 0 && track.placesAlong(1) > 0) return;
    const axis = track.placesAlong(0) > 0 ? 0 : 1;
    for (let offset = track.last[axis]!; offset < track.first[axis]! + track.length; offset++)
      this.block(track.anchor + offset * this.steps[axis]!, track.ship);
  }

  /** No ship but `owner` lies on this cell. */
  private block(cell: number, owner: number): void {
    const { packed, closed, totals, places } = this;
    if (closed[cell] !== 0) return;
    const counts = packed[cell]! & this.mask;
    if (counts !== 0) {
      for (let lane = 0; lane < totals.length; lane++) totals[lane]! -= (counts >> (LANE_BITS * lane)) & LANE;
      for (let axis = 0; axis < 2; axis++) {
        const step = this.steps[axis]!;
        const back = this.room(cell, axis, -1);
        const losses = this.losses[back * (this.reach + 1) + this.room(cell, axis, 1)]!;
        for (let index = 0, at = cell - back * step; index < losses.length; index++, at += step)
          packed[at]! -= losses[index]! & this.mask;
      }
    }
    closed[cell] = 1;

    for (let ship = 0; this.targets >> ship !== 0; ship++) {
      const track = this.tracks[ship]!;
      if (ship === owner || (this.targets & (1 << ship)) === 0) continue;
      const across = places[0]![cell]! - places[0]![track.anchor]!;
      const down = places[1]![cell]! - places[1]![track.anchor]!;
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
