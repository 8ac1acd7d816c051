import type { Medium } from '../display/presentation';
import type { GameTypes } from './rules';
import type { Heat } from './strategy';

/** A way of losing moves, as a player would be told of it. */
export interface BadHabit {
  /** Follows "Costliest habit:". */
  name: string;
  /** A word or two, for a chart. */
  label: string;
  advice: string;
  /** The id of the lesson that teaches better. */
  lesson?: string;
}

/** How a move differs from the coach's own. */
export interface Fault {
  habit: BadHabit;
  /** A sentence on the move that was made. It must not give the better one away. */
  flaw: string;
  /** A sentence on the better move. */
  remedy: string;
}

export interface Grade<G extends GameTypes = GameTypes> {
  /** What the coach would have done. */
  best: G['move'];
  /** How much more the move raises the expected finish than `best` does. An estimate may be slightly negative. */
  loss: number;
  /** The part of the loss that comes of a greater chance of losing the game. */
  danger?: number;
  /** The part that comes of having to choose before earlier moves were answered, which is no fault. */
  blind?: number;
  /** A sentence on what the move does, for when it loses too little to be faulted. */
  merit: string;
  /** Missing for the coach's own move, and for one that differs from it in nothing that a player could go by. */
  fault?: Fault;
}

/** Follows one game through its live view, from any turn, whoever makes the moves. */
export interface Judge<G extends GameTypes = GameTypes> {
  /** For a judge that learns from what the view does not keep. To be called before each move, graded or not. */
  watch?(): void;
  advise(): { move: G['move']; reason: string };
  heat(): Heat;
  /** The mean moves that good play needs from here, if it does not lose the game. */
  movesLeft(): number;
  /** What the chance of losing the game from here adds to its expected cost. */
  danger?(): number;
  /** Grades a legal move before it is played. Buttons such as Hint and Give up have no grade. */
  grade(move: G['move']): Grade<G> | undefined;
}

/** How large a loss must be to count, in moves. */
export interface Measure {
  /** Below this, a move is as good as the coach can tell. */
  slip: number;
  /** From this on, a loss is too large to be the estimate's noise. */
  mistake: number;
  blunder: number;
}

export interface Coach<G extends GameTypes = GameTypes> {
  measure(options: G['options']): Measure;
  /** Like a strategy, a judge sees only the view. Its sentences name cells as they are named in `medium`. */
  follow(options: G['options'], view: Readonly<G['view']>, medium?: Medium): Judge<G>;
}
