import type { EndEvent, View } from '../../../core/game/rules';

export type SugarOptions = {
  size: number;
  dimensions: number;
  /** The cells along the third and fourth axes. */
  depth: number;
  predators: number;
  /** For how many turns Sugar avoids a cell he has left: 0 for no trail. */
  trail: number | 'permanent';
  restless: boolean;
  diagonal: boolean;
  walls: number;
  pitfalls: number;
  poachers: number;
  battle: boolean;
};

/** Cells are numbered row by row within a slice, and slice by slice. */
export interface SugarBoard {
  camp: number;
  sugar: number;
  predators: number[];
  poachers: number[];
  walls: number[];
  pits: number[];
}

export type Direction = 'left' | 'right' | 'up' | 'down' | 'climb' | 'descend' | 'in' | 'out';
export type BattleAction = 'feed' | 'sing' | 'tickle' | 'hug';
export type Button = 'give up' | 'cheat' | 'win' | 'hint';
export type SugarMove = Direction | 'wait' | BattleAction | Button;

export type Warmth = 'hot' | 'warm' | 'cold';
export type Mood = 'hungry' | 'sleepy' | 'playful';

/** A true statement about Sugar's cell, relative to where the player stood. Rows and columns count from 0. */
export type Tip =
  | { kind: 'distance' | 'row' | 'column'; value: number }
  /** He is at least one cell that way, whatever the other axes say. */
  | { kind: 'direction'; value: Direction };

export interface Battle {
  playerHealth: number;
  sugarHealth: number;
  /** The moods that his behaviour leaves open this round, all equally likely. */
  tell: readonly Mood[];
}

/** The first event of every turn. */
export type GuessEvent =
  | { type: 'step'; direction: Direction; to: number }
  | { type: 'wall'; direction: Direction; cell: number }
  | { type: 'wait' };

export type PublicEvent =
  | GuessEvent
  | { type: 'pit'; cell: number }
  | { type: 'predators' | 'poachers'; cells: number[] }
  | { type: 'stopped'; guesses: number }
  | { type: 'found'; points: number }
  | { type: 'carry' }
  /** Sugar has hidden anew. */
  | { type: 'escape' }
  | { type: 'warmth'; warmth: Warmth }
  | { type: 'tell'; battle: Battle }
  | { type: 'round'; action: BattleAction; mood: Mood; playerHealth: number; sugarHealth: number }
  | { type: 'hint'; tip: Tip; points: number }
  | { type: 'cheat'; cell: number }
  | EndEvent;

export type SugarEvent = PublicEvent | { type: 'wander' | 'hide'; to: number; secret: true };

export interface SugarView extends View {
  /** Turns played. `moves`, the guesses, also counts what poachers cost. */
  turns: number;
  camp: number;
  player: number;
  predators: readonly number[];
  poachers: readonly number[];
  /** 1 for each cell stood on since the search last began. */
  searched: Uint8Array;
  /** The walls and pits met so far. */
  walls: Set<number>;
  pits: Set<number>;
  /** Null before the first turn, and while Sugar is not hidden. */
  warmth: Warmth | null;
  lastDirection: Direction | null;
  carrying: boolean;
  battle: Battle | null;
  /** Where Cheat showed Sugar, until the next turn. */
  glimpse: number | null;
  everFound: boolean;
  cheated: boolean;
  hints: number;
  rounds: number;
  points: number;
  /** Every public event so far, in order, apart from the steps of predators and poachers. */
  history: PublicEvent[];
}

export interface Footprint {
  cell: number;
  how: 'hid' | 'walked' | 'carried';
}

export interface SugarSecret {
  sugar: number;
  walls: ReadonlySet<number>;
  pits: ReadonlySet<number>;
  /** The turn on which Sugar last left each cell, since he last hid. */
  leftOn: Map<number, number>;
  path: Footprint[];
}

export interface Sugar {
  options: SugarOptions;
  board: SugarBoard;
  secret: SugarSecret;
  view: SugarView;
  move: SugarMove;
  event: SugarEvent;
}
