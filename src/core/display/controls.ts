import type { GameTypes, View } from '../game/rules';
import type { Painter } from './painter';
import type { Picture } from './picture';
import type { Spot } from './spot';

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

/** A game's controls, on one board. */
export function moveTargetOf(
  { painter, controls }: { painter: Painter; controls: Controls },
  view: View,
): MoveTarget {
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

/** The keys for the four directions, wherever there are four. */
export const DIRECTION_KEYS = {
  left: ['left', 'a', 'h'],
  up: ['up', 'w', 'k'],
  down: ['down', 's', 'j'],
  right: ['right', 'd', 'l'],
} as const;

/** The same four on a keypad with Num Lock on. */
export const KEYPAD = { left: '4', up: '8', down: '2', right: '6' } as const;
