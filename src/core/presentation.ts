import type { Effect, Portrait } from './art';
import type { CloseUp, Line, Mark, Picture, TitleCard } from './picture';
import type { GameTypes, State, View } from './rules';
import type { Spot } from './spot';
import type { Tone } from './tone';

export interface Fact {
  label: string;
  value: string;
  tone?: Tone;
  /** Drawn as a bar on a row of its own: so many of these colours are lit. */
  gauge?: { lit: number; colours: readonly number[] };
}

/** Turns a view into things to draw. */
export interface Painter<G extends GameTypes = GameTypes> {
  legend(revealed: boolean): readonly Mark[];
  /** With `secret`, it shows what was hidden. */
  picture(view: G['view'], secret?: G['secret']): Picture;
  facts(view: G['view']): Fact[];
  /** The cell that a move would be played on, if any. */
  spotOf(move: G['move'], view: G['view']): Spot | undefined;
  /** The pieces, to show beside a board in pixels. A fact with the same label as one gives way to it. */
  cast?(view: G['view'], revealed: boolean): { title: string; portraits: Portrait[] };
  /** What marks the moment of a turn, given the view after it. */
  effect?(events: readonly G['event'][], view: G['view']): Effect | undefined;
  closeUp?(view: G['view']): CloseUp | undefined;
  /** The opening animation, for a stage of the given width. */
  titleCard?(frame: number, width: number): TitleCard;
}

export interface PlayerStatus {
  name: string;
  /** Milliseconds played. */
  elapsed: number;
}

export interface ManualSection {
  heading: string;
  paragraphs: string[];
  /** Its paragraphs follow each other without a gap, and hang from their first two characters. */
  isList?: boolean;
}

/** Turns views and public events into sentences. Plain mode's are all ASCII, apart from the player's name. */
export interface Narrator<G extends GameTypes = GameTypes> {
  /** Plain mode: before the first move. */
  opening(view: G['view'], player: PlayerStatus): string[];
  /** Plain mode: before every move. The last line is the prompt itself. */
  prompt(view: G['view'], name: string): string[];
  /** Plain mode: after a move, with the view as it then is. */
  tell(events: readonly G['event'][], view: G['view'], player: PlayerStatus): string[];
  /** The move log's entry. The view is that of this turn or any later one. */
  log(move: G['move'], events: readonly G['event'][], name: string, view: G['view']): Line[];
  /** Once the game is over, when secrets may be told. */
  ending(state: State<G>, name: string): string[];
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
  /** Listed in the help only or, for a button, drawn faintly. */
  quiet?: boolean;
  /** It gives up or asks for help, so a lesson leaves it out. */
  isAside?: boolean;
  /** Asked first, where a slip of the finger would spoil the game. */
  warning?: string;
}

/** Moves to play one by one, each decided after the last is played. It returns why it stopped short. */
export type Plan<G extends GameTypes = GameTypes> = Generator<G['move'], string | undefined, void>;

/** Turns keys, clicks and typed lines into moves. Keys and clicks only ever stand for text. */
export interface Controls<G extends GameTypes = GameTypes> {
  /** Whether the direction keys steer a cursor, rather than make moves. */
  aims: boolean;
  /** What Enter does at the cursor. */
  verb?: string;
  /** What to type, for the prompt of the typed line. */
  example: string;
  /** What is wrong with a legal move that can only do harm, as anyone who looks at the board could tell. */
  caution?(move: G['move'], view: G['view']): string | undefined;
  /** Whether a key begins a typed cell, and so opens the typed line by itself. Letters are asked for as capitals. */
  startsCell?(key: string, view: G['view']): boolean;
  keys(view: G['view']): Control[];
  pointAt(spot: Spot, view: G['view']): string;
  /** Reads normalised text, against the live view. */
  plan(text: string, view: G['view']): Plan<G>;
}

/** A board that takes moves, in play, in a lesson or in a retry. Keys and clicks only ever stand for text. */
export interface MoveTarget extends Pick<Controls, 'aims' | 'example'> {
  picture(): Picture;
  /** What Enter does at the cursor. */
  verb: string;
  keys: readonly Control[];
  startsCell(key: string): boolean;
  pointAt(spot: Spot): string;
  /** About the first move of normalised text. */
  caution?(text: string): string | undefined;
}

/** A game's controls, in one position. */
export function moveTargetOf({ painter, controls }: Presentation, view: View): MoveTarget {
  return {
    picture: () => painter.picture(view),
    aims: controls.aims,
    verb: controls.verb ?? 'choose',
    example: controls.example,
    keys: controls.keys(view),
    startsCell: (key) => controls.startsCell?.(key, view) ?? false,
    pointAt: (spot) => controls.pointAt(spot, view),
    caution(text) {
      const first = controls.plan(text, view).next();
      return first.done ? undefined : controls.caution?.(first.value, view);
    },
  };
}

export type Cue = 'hit' | 'bump' | 'fall' | 'tip' | 'win' | 'loss';
export type Tune = 'cold' | 'warm' | 'hot' | 'homeward' | 'battle';

export interface Soundtrack<G extends GameTypes = GameTypes> {
  cue(event: G['event']): Cue | undefined;
  tune?(view: G['view']): Tune;
}

export interface BoardHeading {
  title: string;
  aside: string;
}

/** What a duel adds to the screens. `name` is the player's. */
export interface Sides<G extends GameTypes = GameTypes> {
  names(name: string): [string, string];
  heading(view: G['view'], name: string): BoardHeading;
  /** The other board, and the title of the larger one's facts, which stand beside it. */
  inset(
    view: G['view'],
    name: string,
    secret?: G['secret'],
  ): BoardHeading & { picture: Picture; factsTitle: string; lastShot?: Spot };
  news(events: readonly G['event'][], view: G['view'], name: string): Line | undefined;
  /** Whose turn it is. */
  prompt(view: G['view'], name: string): string;
}

/** Plain mode is read by programs too, so its notation never changes. The default is the dashboard. */
export type Medium = 'plain' | 'dashboard';

export interface Presentation<G extends GameTypes = GameTypes> {
  painter: Painter<G>;
  narrator: Narrator<G>;
  controls: Controls<G>;
  soundtrack?: Soundtrack<G>;
  sides?: Sides<G>;
  /** Rewrites the cells in a sentence as the dashboard labels them, where the rules name them another way. */
  relabel?: (sentence: string) => string;
  /** The moves a second at which a race is good to watch. */
  pace: number;
}

/** A sentence of the game's, with its cells named as the board labels them. */
export function relabelled({ relabel }: Pick<Presentation, 'relabel'>, sentence: string): string {
  return relabel?.(sentence) ?? sentence;
}

/** The keys for the four directions, wherever there are four. */
export const DIRECTION_KEYS = {
  left: ['left', 'a', 'h'],
  up: ['up', 'w', 'k'],
  down: ['down', 's', 'j'],
  right: ['right', 'd', 'l'],
} as const;

/** The same four on a keypad with Num Lock on. */
export const KEYPAD = { left: '4', up: '8', down: '2', right: '6' } as const;
