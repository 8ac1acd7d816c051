import type { MoveTarget } from '../../core/display/controls';
import type { Fact } from '../../core/display/painter';
import type { Mark, Picture } from '../../core/display/picture';
import type { Spot } from '../../core/display/spot';
import type { Heat } from '../../core/game/strategy';

/** A game in progress: a set-up, a seed or a board, and the moves made so far, as they would be typed. */
export interface Position {
  game: string;
  preset: string;
  options?: Record<string, string>;
  seed?: string;
  board?: unknown;
  opening?: readonly string[];
}

/** Moves to make. Each is judged by a rule, and is played only if it passes. */
export interface PlayRound {
  kind: 'play';
  position: Position;
  rule: 'coach' | 'likeliest' | 'even split' | 'lattice' | 'toward him' | 'safe step';
  /** Without it, the round lasts until the game is over. */
  turns?: number;
  /** From the start, and not only after a miss. */
  showsHeat?: boolean;
}

/** A cell to point at. */
export interface PointRound {
  kind: 'point';
  position: Position;
  question: { about: 'range' | 'warmth' } | { about: 'hiding'; from: 'density' | 'admiral' };
}

/** Two strategies' results to draw a conclusion from. */
export interface RaceRound {
  kind: 'race';
  contenders: readonly [string, string];
  seed: string;
  games: number;
}

export type Round = { task: string } & (PlayRound | PointRound | RaceRound);

export interface Lesson {
  /** Progress is kept by this, so it never changes. */
  id: string;
  title: string;
  /** At most three sentences. */
  idea: string;
  rounds: readonly Round[];
  /** Shown at the end. */
  outlook?: string;
}

export interface Feedback {
  /** A refusal is of something that is no answer at all, and costs nothing. */
  kind: 'right' | 'miss' | 'refused';
  text: string;
  /** What was missed with, however it was typed. */
  choice?: string;
}

export interface ExerciseBoard {
  title: string;
  picture: Picture;
  legend: readonly Mark[];
  heat?: Heat;
  /** The last answer, and a right one if that was missed. */
  chosen?: Spot;
  better?: Spot;
}

/** One round being taken. */
export interface Exercise {
  readonly isDone: boolean;
  readonly boards: ExerciseBoard[];
  readonly facts: Fact[];
  readonly bars?: { label: string; value: number }[];
  readonly target: MoveTarget;
  /** Reads normalised text. */
  answer(text: string): Feedback;
}
