import type { CloseUp, Line, Mark, Picture, Spot, TitleCard, Tone } from './picture';
import type { Parts, State } from './rules';

export interface Fact {
  label: string;
  value: string;
  tone?: Tone;
}

/** Turns a view into things to draw. */
export interface Painter<P extends Parts = Parts> {
  legend(revealed: boolean): readonly Mark[];
  /** With `secret`, it shows what was hidden. */
  picture(view: P['view'], secret?: P['secret']): Picture;
  facts(view: P['view']): Fact[];
  /** The cell that a move would be played on, if any. */
  spotOf(move: P['move'], view: P['view']): Spot | undefined;
  closeUp?(view: P['view']): CloseUp | undefined;
  /** The opening animation, for a stage of the given width. */
  titleCard?(frame: number, width: number): TitleCard;
}

export interface Player {
  name: string;
  /** Milliseconds played. */
  elapsed: number;
}

export interface ManualSection {
  heading: string;
  paragraphs: string[];
}

/** Turns views and public events into sentences. Plain mode's are all ASCII, apart from the player's name. */
export interface Narrator<P extends Parts = Parts> {
  /** Plain mode: before the first move. */
  opening(view: P['view'], player: Player): string[];
  /** Plain mode: before every move. The last line is the prompt itself. */
  prompt(view: P['view']): string[];
  /** Plain mode: after a move, with the view as it then is. */
  tell(events: readonly P['event'][], view: P['view'], player: Player): string[];
  /** The move log's entry. */
  log(move: P['move'], events: readonly P['event'][], name: string): Line[];
  /** Once the game is over, when secrets may be told. */
  ending(state: State<P>, name: string): string[];
  manual(): ManualSection[];
}

/** A key that types a move. */
export interface Control {
  keys: readonly string[];
  text: string;
  /** Controls that share a label share an entry in the footer. */
  label: string;
  /** Also drawn as a button to click. */
  button?: boolean;
  /** Listed in the help only. */
  quiet?: boolean;
  /** Asked first, where a slip of the finger would spoil the game. */
  warning?: string;
}

/** Moves to play one by one, each decided after the last is played. It returns why it stopped short. */
export type Plan<P extends Parts = Parts> = Generator<P['move'], string | undefined, void>;

/** Turns keys, clicks and typed lines into moves. Keys and clicks only ever stand for text. */
export interface Controls<P extends Parts = Parts> {
  /** Whether the direction keys steer a cursor, rather than make moves. */
  aims: boolean;
  /** What to type, for the prompt of the typed line. */
  example: string;
  /** The keys that begin a typed cell, and so open the typed line by themselves. */
  cellStart?: RegExp;
  keys(view: P['view']): Control[];
  pointAt(spot: Spot, view: P['view']): string;
  /** Reads normalised text, against the live view. */
  plan(text: string, view: P['view']): Plan<P>;
}

export type Cue = 'hit' | 'bump' | 'fall' | 'tip' | 'win' | 'loss';
export type Tune = 'cold' | 'warm' | 'hot' | 'homeward' | 'battle';

export interface Soundtrack<P extends Parts = Parts> {
  cue(event: P['event']): Cue | undefined;
  tune?(view: P['view']): Tune;
}

export interface Presentation<P extends Parts = Parts> {
  painter: Painter<P>;
  narrator: Narrator<P>;
  controls: Controls<P>;
  soundtrack: Soundtrack<P>;
  /** The moves a second at which a race is good to watch. */
  pace: number;
}

/** The keys for the four directions, wherever there are four. */
export const DIRECTION_KEYS = {
  left: ['left', 'a', 'h'],
  up: ['up', 'w', 'k'],
  down: ['down', 's', 'j'],
  right: ['right', 'd', 'l'],
} as const;
