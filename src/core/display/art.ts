// Pixel art, as data. A terminal cell is two square pixels.
import type { Colour } from './palette';
import type { Spot } from './spot';
import type { Tone } from './tone';

/** One character, in its own colours. Without a background, it takes the colour beneath it. */
export interface Letter {
  text: string;
  colour: Colour;
  background?: Colour;
}

export interface Sprite {
  /** The colour of each character in the drawings. Any other character is clear. */
  palette: Readonly<Record<string, Colour>>;
  /** Rows of pixels, largest drawing first, or a drawing for any size of tile. */
  drawings: readonly (readonly string[])[] | ((size: number) => readonly string[]);
  /** Stands in on a tile that is too small for any drawing. Its background, if it has one, fills the tile. */
  chip?: Letter;
}

/** One cell of a board. */
export interface Tile {
  /** Without it, the page shows through. */
  ground?: Colour;
  /** The ground under the crosshair. */
  lit?: Colour;
  /** A dot for its corner, to keep the cells apart where 256 colours make the ground flat. */
  corner?: Colour;
  /** A wave, a plant or a light on the ground. Heat takes its place. */
  scenery?: Sprite;
  /** From the bottom up. */
  sprites: readonly Sprite[];
  /** Written over them, at any size with room for it. */
  tag?: Letter;
}

/** Something to show with its name: a piece for the legend, or a ship of the fleet. */
export interface Portrait {
  label: string;
  /** Follows the label. */
  note?: string;
  tone?: Tone;
  tiles: readonly Tile[];
}

/** What stands beside a board in pixels: its pieces, drawn large, and its other marks. */
export interface Cast {
  title: string;
  aside?: string;
  portraits: Portrait[];
  swatches: Portrait[];
}

/** Something that spreads from a cell for a moment. */
export interface Burst {
  spot: Spot;
  shape: 'ring' | 'blast' | 'sparks';
  /** From its first moment to its last. */
  colours: readonly Colour[];
  /** How far it spreads, in tiles. */
  reach: number;
  /** The share of the effect that passes before it begins. */
  delay?: number;
}

/** From the bottom up. */
export type Effect = readonly Burst[];

/** Sprites placed freely, in pixels, each at the size of its largest drawing. */
export interface Tableau {
  width: number;
  height: number;
  ground?: Colour;
  items: readonly { sprite: Sprite; x: number; y: number; scale?: number }[];
}

/** Drawings as they are written in source: side by side, with spaces between, and shorter ones ending early. */
export function drawings(text: TemplateStringsArray): string[][] {
  const rows = text[0]!
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return rows[0]!.map((_, index) => rows.flatMap((row) => row[index] ?? []));
}

/** A number that looks random but is always the same for a cell, to scatter stars and grass. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul((x % 4096) * 73 + 19, 0x9e3779b1) ^ Math.imul((y % 4096) * 151 + 7, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 16;
}

/** From 0 to 1, changing slowly from cell to cell, with a faint chequer so that the cells can be counted. */
export function dapple(x: number, y: number): number {
  const drift = Math.sin(0.55 * x + 0.3 * y + 1) + Math.sin(0.5 * y - 0.25 * x + 4);
  return 0.4 + 0.19 * drift + 0.2 * (Math.abs(x + y) % 2);
}

/** A round light, with its colours from the middle outward. `reach` is its radius, in tiles. */
export function glow(colours: readonly Colour[], reach: number): Sprite {
  const drawing = (size: number) => {
    // Too few pixels to be round: the further it reaches, the more of them are lit.
    if (size === 1) return ['0'];
    if (size === 2) return reach < 0.35 ? ['0.', '..'] : reach < 0.5 ? ['0.', '.0'] : ['00', '00'];
    const places = Array.from({ length: size }, (_, at) => at - (size - 1) / 2);
    const ringAt = (x: number, y: number) => Math.floor((colours.length * Math.hypot(x, y)) / (reach * size));
    return places.map((y) => places.map((x) => Math.min(9, ringAt(x, y))).join(''));
  };
  return { palette: Object.fromEntries(colours.entries()), drawings: drawing };
}
