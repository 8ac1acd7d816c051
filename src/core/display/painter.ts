import type { GameTypes } from '../game/rules';
import type { Cast, Effect } from './art';
import type { Overview } from './overview';
import type { Colour } from './palette';
import type { CloseUp, Line, Mark, Picture, TitleCard } from './picture';
import type { Spot } from './spot';
import type { Tone } from './tone';

export interface Fact {
  label: string;
  value: string;
  tone?: Tone;
  /** It counts toward the score, so a lesson leaves it out. */
  isScore?: boolean;
  /** The painter's cast shows the same in pictures. */
  isInCast?: boolean;
  /** Drawn as a bar on a row of its own: so many of these colours are lit. */
  gauge?: { lit: number; colours: readonly Colour[] };
  /** Where there are colours to spare, these blocks stand for its value. */
  pips?: readonly Colour[];
}

/** Turns a view into things to draw. */
export interface Painter<G extends GameTypes = GameTypes> {
  legend(revealed: boolean): readonly Mark[];
  /** With `secret`, it shows what was hidden. */
  picture(view: G['view'], secret?: G['secret']): Picture;
  /** For a lane of a race. Without it, the picture serves. */
  overview?(view: G['view'], secret?: G['secret']): Overview;
  facts(view: G['view']): Fact[];
  /** The cell that a move would be played on, if any. */
  spotOf(move: G['move'], view: G['view']): Spot | undefined;
  /** The pieces, to show beside a board in pixels. */
  cast?(view: G['view'], revealed: boolean): Cast;
  /** How things stand and what to do next, in about forty characters. */
  headline?(view: G['view']): Line;
  /** What marks the moment of a turn, given the view after it. */
  effect?(events: readonly G['event'][], view: G['view']): Effect | undefined;
  closeUp?(view: G['view']): CloseUp | undefined;
  /** The opening animation, for a stage of the given width. */
  titleCard?(frame: number, width: number): TitleCard;
}
