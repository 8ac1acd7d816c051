// Pixel art, as data. Colours are indices into the 256-colour palette, and a terminal cell is two square pixels.
import type { Spot } from './spot';
import type { Tone } from './tone';

/** One character, in its own colours. Without a background, it takes the colour beneath it. */
export interface Letter {
  text: string;
  colour: number;
  background?: number;
}

export interface Sprite {
  /** The colour of each character in the drawings. Any other character is clear. */
  palette: Readonly<Record<string, number>>;
  /** Rows of pixels, largest drawing first, or a drawing for any size of tile. */
  drawings: readonly (readonly string[])[] | ((size: number) => readonly string[]);
  /** Stands in on a tile that is too small for any drawing. Its background, if it has one, fills the tile. */
  chip?: Letter;
}

/** One cell of a board. */
export interface Tile {
  ground: number;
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

/** A ring that bursts from some cells, for a moment. */
export interface Effect {
  spots: readonly Spot[];
  /** From the flash to the last of the ring. */
  colours: readonly number[];
  /** How far it spreads, in tiles. */
  reach: number;
}

/** Sprites placed freely, in pixels, each at the size of its largest drawing. */
export interface Tableau {
  width: number;
  height: number;
  ground?: number;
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
