import type { EndEvent, View } from '../../../core/game/rules';

export type BattleshipOptions = {
  size: number;
  /** The ships' lengths. A ship is known by its index here. */
  fleet: readonly number[];
  until: 'located' | 'sunk';
  /** No two ships touch, even at a corner. */
  apart?: boolean;
  /** `sunk`: a hit does not name its ship, though a sinking does. */
  reports?: 'ship' | 'sunk';
};

/** All that decides where ships may lie. */
export type Waters = Pick<BattleshipOptions, 'size' | 'fleet' | 'apart'>;

/** Where a ship lies. Cells are numbered `row * size + column`; `step` is 1 along a row, else the size. */
export interface Placement {
  readonly start: number;
  readonly step: number;
}

/** A placement for each ship of the fleet. */
export type Layout = readonly Placement[];

export const UNPROBED = 0;
export const MISS = -1;
/** In place of a ship's index, for a hit that does not name it. Above every index, so that any hit's mark is above 0. */
export const UNNAMED = 99;

export interface BattleshipView extends View {
  /** For each cell: UNPROBED, MISS, or one more than the index of the ship hit there, or than UNNAMED. */
  marks: Int8Array;
  /** The cells probed, in order. */
  probes: number[];
  /** For each ship, how many of its cells are known to be hit. Where hits are unnamed, that is none until it sinks. */
  hits: number[];
  /** For each ship, the cell whose probe sank it, or -1. */
  sunkAt: number[];
}

export interface BattleshipSecret {
  layout: Layout;
  /** Decides when the fleet is located. What it remembers is private, so equal states compare equal. */
  referee: { isLocated(view: BattleshipView): boolean };
}

/** A cell to probe. */
export type BattleshipMove = number | 'give up';

/** `ship` is an index into the fleet, MISS or UNNAMED. Only an unnamed hit needs `sank`. */
export type Probe = { type: 'probe'; cell: number; ship: number; sank?: number };

export type BattleshipEvent = Probe | EndEvent;

export interface Battleship {
  options: BattleshipOptions;
  board: Layout;
  secret: BattleshipSecret;
  view: BattleshipView;
  move: BattleshipMove;
  event: BattleshipEvent;
}

/** A search of a fleet that we may not hold. */
export interface Search extends Omit<Battleship, 'board' | 'secret'> {
  board: Layout | null;
  secret: BattleshipSecret | undefined;
}
