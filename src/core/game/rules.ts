import type { Options } from './options';
import type { Chance, Random } from './random';

export interface Outcome {
  won: boolean;
  /** The game's own word for how it ended, such as `rescued`. */
  ending: string;
  points: number;
}

/** What a player may know. Each game adds its own fields. */
export interface View {
  /** The count that the game is scored by: moves, probes or guesses. */
  moves: number;
  outcome: Outcome | null;
}

export interface GameEvent {
  type: string;
  /** Recorded, but never passed to a player, a log or a bot. */
  secret?: true;
}

export interface EndEvent {
  type: 'end';
  outcome: Outcome;
}

/** The types that make up one game, bundled so that everything else takes a single parameter. */
export interface GameTypes {
  options: Options;
  /** The deal, as plain data that a recording can hold. */
  board: unknown;
  secret: unknown;
  view: View;
  move: unknown;
  event: GameEvent;
}

export interface State<G extends GameTypes = GameTypes> {
  secret: G['secret'];
  view: G['view'];
}

/** What the rules may do while they decide a move. */
export interface Turn<G extends GameTypes = GameTypes> {
  readonly chance: Chance;
  /** Applies the event at once, so the rest of the decision sees its effect. */
  emit(event: G['event']): void;
}

/** Every deal, by number, for `--exact`. A number whose board is not a legal deal gives undefined. */
export interface DealList<G extends GameTypes = GameTypes> {
  span: number;
  board(index: number): G['board'] | undefined;
}

/** A game's rules for one set of options. They have no clock, no I/O and no randomness of their own. */
export interface Rules<G extends GameTypes = GameTypes> {
  /** Missing where chance goes on after the deal, so that no list of deals covers every game. */
  allDeals?: DealList<G>;
  /** Why a replay cannot be played on from one of its turns, if it cannot. */
  takeOverRefusal?: string;
  deal(random: Random): G['board'];
  start(board: G['board']): State<G>;
  /** The most moves that a game could last, given its view at the deal. A loss costs twice this. */
  mostMoves(view: G['view']): number;
  /** Why the move is not legal, if it is not. It sees only the view, so a refusal reveals nothing. */
  refuse(view: G['view'], move: G['move']): string | undefined;
  /**
   * What is hidden may lie on a table or on another machine. The rules are then `told` what a legal move did, and this
   * says why that cannot be so, if it cannot. Rules that hold the secret themselves ignore what they are told.
   */
  doubt?(state: State<G>, move: G['move'], told?: readonly G['event'][]): string | undefined;
  decide(state: State<G>, move: G['move'], turn: Turn<G>, told?: readonly G['event'][]): void;
  /** Events carry their results, so this holds no rules and old recordings stay readable. */
  apply(state: State<G>, event: G['event']): void;
  /** A state that shares nothing changeable with this one. Without it, a replay steps back by starting again. */
  copy?(state: State<G>): State<G>;
  /** In a game for several players, who made the turn that had these events. The first player is 0. */
  seatOf?(events: readonly G['event'][]): number;
  /** In such a game, whose turn it is. */
  mover?(view: G['view']): number;
  /** Reads normalised text. */
  readMove(text: string): G['move'] | undefined;
  writeMove(move: G['move']): string;
}

export function publicEvents<E extends GameEvent>(events: readonly E[]): E[] {
  return events.filter((event) => !event.secret);
}

/** A copy with its own arrays, sets and maps, whose items are shared. */
export function copyCollections<T extends object>(fields: T): T {
  const copyOf = (value: unknown): unknown => {
    if (value instanceof Set) return new Set(value);
    if (value instanceof Map) return new Map(value);
    return Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]).slice() : value;
  };
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, copyOf(value)])) as T;
}
