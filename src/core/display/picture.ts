import { clamp } from '../numbers';
import type { Tableau, Tile } from './art';
import type { Spot } from './spot';
import type { Tone } from './tone';

export interface Line {
  text: string;
  tone?: Tone;
}

/** How one kind of cell looks, from one column up to a small drawing. */
export interface Mark {
  /** Its name in the legend. */
  label: string;
  /** Heat shows through `ground`; a `piece` is drawn even where the grid is too small for the rest. */
  layer: 'ground' | 'trace' | 'piece';
  tone: Tone;
  /** Drawn as a filled block with the glyph cut out. */
  solid?: boolean;
  glyph: string;
  /** Three columns wide. */
  face?: string;
  /** Two rows of five columns. */
  drawing?: readonly [string, string];
}

export interface Axis {
  least: number;
  most: number;
  label(value: number): string;
}

/** A board as flat panes of equal shape. Cells are asked for one by one, so a vast board costs nothing. */
export interface Picture {
  columns: Axis;
  rows: Axis;
  /** Whether y grows upward. */
  upward: boolean;
  /** Whether lines must separate the cells. */
  ruled: boolean;
  /** A label for each pane, and how many panes make one row of them. */
  panes: readonly string[];
  panesAcross: number;
  /** What heat is the chance of, for its key. */
  quarry?: string;
  /** Kept in sight when the grid scrolls. */
  focus: Spot;
  /** Pointed to when they are out of sight. */
  landmarks: readonly { spot: Spot; mark: Mark }[];
  mark(x: number, y: number, pane: number): Mark;
  /** The same board in pixels, for terminals that can show them. */
  tile?: (x: number, y: number, pane: number) => Tile;
}

/** Takes the grid's place while the game is about something other than the grid. */
export interface CloseUp {
  title: string;
  sides: readonly {
    name: string;
    art: readonly string[];
    portrait?: Tableau;
    tone: Tone;
    health: number;
    fullHealth: number;
  }[];
  /** What the portraits stand before, at any size in pixels. */
  backdrop?: (width: number, height: number) => Tableau;
  caption: readonly Line[];
}

/** One frame of a game's opening: a title, and drawings that move along a stage. */
export interface TitleCard {
  title: readonly string[];
  stage: readonly { art: readonly string[]; x: number; y: number; tone: Tone }[];
  /** The same in pixels. */
  tableau?: Tableau;
}

/** The whole axis or, if it has more than `most` values, that many around the focus. */
export function spanAround(axis: Axis, focus: number, most: number): [first: number, length: number] {
  const length = Math.min(most, axis.most - axis.least + 1);
  return [clamp(focus - Math.floor(length / 2), axis.least, axis.most - length + 1), length];
}

/** A cursor moved so many cells across and down the screen, as far as the picture goes. */
export function stepWithin(
  { columns, rows, upward }: Picture,
  { x, y, pane }: Spot,
  across: number,
  down: number,
): Spot {
  return {
    x: clamp(x + across, columns.least, columns.most),
    y: clamp(y + (upward ? -down : down), rows.least, rows.most),
    pane,
  };
}
