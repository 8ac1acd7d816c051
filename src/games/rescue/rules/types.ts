import type { EndEvent, View } from '../../../core/game/rules';

export type RescueOptions = {
  /** Null until the player has been asked. */
  size: number | null;
  /** Null where it follows from the par, or until the player has been asked. */
  attempts: number | null;
  deal: 'classic' | 'winnable';
  detector: 'position' | 'range';
  disabled: readonly number[] | null;
  rescuer: readonly number[] | null;
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface RescueBoard {
  disabled: Point;
  rescuer: Point;
}

/** What the detector said at one place. */
export interface Reading {
  at: Point;
  /** |dx| + |dy|, or null out of contact. */
  range: number | null;
  /** Null out of contact, and always with the range detector. */
  disabled: Point | null;
}

export interface RescueView extends View {
  fuel: number;
  /** The reading where the rescue ship is now. */
  now: Reading;
  /** Every reading so far, from the start to `now`. */
  readings: Reading[];
}

export type Thrust =
  | 'port'
  | 'starboard'
  | 'full up'
  | 'full down'
  | 'port up'
  | 'port down'
  | 'starboard up'
  | 'starboard down';

export type RescueMove = Thrust | 'return';

export type RescueEvent = { type: 'fly'; reading: Reading } | EndEvent;

export interface Rescue {
  options: RescueOptions;
  board: RescueBoard;
  secret: RescueBoard;
  view: RescueView;
  move: RescueMove;
  event: RescueEvent;
}
