import type { EndEvent, View } from '../../../core/rules';

export type BattleshipOptions = {
  size: number;
  /** The ships' lengths. A ship is known by its index here. */
  fleet: readonly number[];
  until: 'located' | 'sunk';
};

/** Where a ship lies. Cells are numbered `row * size + column`; `step` is 1 along a row, else the size. */
export interface Placement {
  readonly start: number;
  readonly step: number;
}

/** A placement for each ship of the fleet. */
export type Layout = readonly Placement[];

export const UNPROBED = 0;
export const MISS = -1;

export interface BattleshipView extends View {
  /** For each cell: UNPROBED, MISS, or the index of the ship hit there plus one. */
  marks: Int8Array;
  /** The cells probed, in order. */
  probes: number[];
  /** For each ship, how many of its cells have been hit. */
  hits: number[];
}

export interface BattleshipSecret {
  layout: Layout;
  /** Decides when the fleet is located. What it remembers is private, so equal states compare equal. */
  referee: { isLocated(view: BattleshipView): boolean };
}

/** A cell to probe. */
export type BattleshipMove = number | 'give up';

/** `ship` is an index into the fleet, or MISS. */
export type BattleshipEvent = { type: 'probe'; cell: number; ship: number } | EndEvent;

export interface Battleship {
  options: BattleshipOptions;
  board: Layout;
  secret: BattleshipSecret;
  view: BattleshipView;
  move: BattleshipMove;
  event: BattleshipEvent;
}
