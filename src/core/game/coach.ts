import type { Medium } from '../display/presentation';
import type { GameTypes } from './rules';
import type { Heat } from './strategy';

/** A way of losing moves, as a player would be told of it. */
export interface BadHabit {
  /** Follows "Your costliest habit:". */
  name: string;
  advice: string;
  /** The id of the lesson that teaches better. */
  lesson?: string;
}

export interface Grade<G extends GameTypes = GameTypes> {
  /** The move itself where it was as good as any. */
  best: G['move'];
  /** How much worse the move was than `best`, in the coach's unit: 0 where it was as good. */
  loss: number;
  /** One short sentence. */
  reason: string;
  /** What the loss is put down to, if there is one. */
  habit?: BadHabit;
  /** To be called once the move is played: how much better it turned out than could be expected. */
  luck(): number;
}

/** Follows one game through its live view, from any turn, whoever makes the moves. */
export interface Judge<G extends GameTypes = GameTypes> {
  /** For a judge that learns from what the view does not keep. To be called before each move, graded or not. */
  watch?(): void;
  advise(): { move: G['move']; reason: string };
  heat(): Heat;
  /** About how many moves good play would take from here. 0 where the game cannot be won. */
  movesLeft(): number;
  /** Grades a legal move before it is played. Buttons such as Hint and Give up have no grade. */
  grade(move: G['move']): Grade<G> | undefined;
}

/** What the coach's numbers mean. */
export interface Measure {
  /** Follows a loss in a sentence: "2 moves". */
  lossUnit: string;
  /** The least losses that count as a mistake and as a blunder. */
  mistake: number;
  blunder: number;
  /** Follows an amount of luck in a sentence: "1.4 hits". */
  luckUnit: string;
}

export interface Coach<G extends GameTypes = GameTypes> {
  measure(options: G['options']): Measure;
  /** Like a strategy, a judge sees only the view. Its sentences name cells as they are named in `medium`. */
  follow(options: G['options'], view: Readonly<G['view']>, medium?: Medium): Judge<G>;
}
