import { glow, type Letter, type Portrait, type Sprite, type Tile } from '../../core/display/art';
import { HEAT, PAINT, type Colour } from '../../core/display/palette';
import type { Span } from '../terminal/canvas';
import { Bitmap } from './bitmap';

/** Over a piece, or where it only marks the latest move, it is white and slight. */
const CURSOR = { open: PAINT.gold, slight: PAINT.white };
export const POINTER: Letter = { text: '★', colour: PAINT.black, background: PAINT.mint };
const SMALLEST_WITH_CORNER = 3;

/** Heat, from faint to strong: a light that grows as it brightens. */
export const GLOWS = HEAT.slice(2).map((core, level) =>
  glow([core, HEAT[Math.max(0, level - 1)]!], 0.26 + 0.055 * level),
);

/** The middle one of the terminal rows that lie wholly inside a tile. */
export function middleRow(top: number, size: number): number {
  const [first, end] = [Math.ceil(top / 2), Math.floor((top + size) / 2)];
  return first + Math.max(0, (end - first) >> 1);
}

function writeOn(bitmap: Bitmap, x: number, y: number, size: number, letter: Letter): void {
  if (size > 1) bitmap.write(x + ((size - letter.text.length) >> 1), middleRow(y, size), letter);
  else if (letter.background !== undefined) bitmap.fill(x, y, 1, 1, letter.background);
}

export function paintTile(
  bitmap: Bitmap,
  x: number,
  y: number,
  size: number,
  tile: Tile,
  heat?: Sprite,
  isDotted = false,
): void {
  if (tile.ground !== undefined) bitmap.fill(x, y, size, size, tile.ground);
  if (isDotted && tile.corner !== undefined && size >= SMALLEST_WITH_CORNER)
    bitmap.fill(x, y, 1, 1, tile.corner);
  const scenery = heat ?? tile.scenery;
  if (scenery) bitmap.centre(scenery, x, y, size);
  let letter = tile.tag;
  for (const sprite of tile.sprites) {
    const { chip } = sprite;
    if (bitmap.centre(sprite, x, y, size) || !chip) continue;
    // One pixel has no room for a letter, so it takes the letter's colour.
    const colour = chip.background ?? (size === 1 ? chip.colour : undefined);
    if (colour !== undefined) bitmap.fill(x, y, size, size, colour);
    letter = tile.tag ? { ...tile.tag, background: chip.background ?? tile.tag.background } : chip;
  }
  if (letter) writeOn(bitmap, x, y, size, letter);
}

/** Its corners or, on the smallest tiles, an arrow. */
export function paintCursor(
  bitmap: Bitmap,
  x: number,
  y: number,
  size: number,
  isSlight: boolean,
  colour: Colour = CURSOR[isSlight ? 'slight' : 'open'],
): void {
  // A tile of two columns keeps the left one for its letter.
  if (size < 3)
    return writeOn(bitmap, x + size - 1, y, size, { text: '◂', colour: PAINT.black, background: colour });
  const arm = size < 5 || (isSlight && size < 7) ? 1 : Math.floor((size + 1) / 3);
  for (const [left, armLeft] of [
    [x, x],
    [x + size - 1, x + size - arm],
  ] as const) {
    for (const [top, armTop] of [
      [y, y],
      [y + size - 1, y + size - arm],
    ] as const) {
      bitmap.fill(armLeft, top, arm, 1, colour);
      bitmap.fill(left, armTop, 1, arm, colour);
    }
  }
}

/** The coach's move. */
export function paintPointer(bitmap: Bitmap, x: number, y: number, size: number): void {
  if (size >= 4) paintCursor(bitmap, x, y, size, false, POINTER.background);
  writeOn(bitmap, x, y, size, POINTER);
}

export function portraitSpans({ tiles }: Portrait, size: number): Span[][] {
  const bitmap = new Bitmap(size * tiles.length, size);
  tiles.forEach((tile, index) => paintTile(bitmap, index * size, 0, size, tile));
  return bitmap.toSpans();
}
