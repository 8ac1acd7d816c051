import type { Effect, Letter, Portrait, Tile } from '../../core/display/art';
import type { Span } from '../terminal/canvas';
import { Bitmap } from './bitmap';

/** Over a piece it is white and slight, so that a fire shows through. */
const CURSOR = { open: 226, overPiece: 231 };
const POINTER: Letter = { text: '★', colour: 231, background: 199 };
/** From this size on, a tint leaves a line of the ground showing, so that equal neighbours stay distinct. */
const LINED_SIZE = 3;

export const EFFECT_FRAMES = 4;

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
  tint?: number,
): void {
  bitmap.fill(x, y, size, size, tile.ground);
  const tinted = size >= LINED_SIZE ? size - 1 : size;
  if (tint !== undefined) bitmap.fill(x, y, tinted, tinted, tint);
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

/** Corners or, on a small tile, a ring or brackets. */
export function paintCursor(
  bitmap: Bitmap,
  x: number,
  y: number,
  size: number,
  isOverPiece: boolean,
  colour = CURSOR[isOverPiece ? 'overPiece' : 'open'],
): void {
  if (size < 4) {
    const row = middleRow(y, size);
    const bracket = (column: number, text: string) =>
      bitmap.write(column, row, { text, colour: 16, background: colour });
    // A tile of two columns keeps the left one for its letter.
    if (size > 2) bracket(x, '[');
    return bracket(x + size - 1, size > 2 ? ']' : '◂');
  }
  const arm = Math.ceil(size / 3) - (isOverPiece ? 1 : 0);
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

/** One frame of a burst, from a flash on the tile to a broken ring at its full reach. */
export function paintEffect(
  bitmap: Bitmap,
  x: number,
  y: number,
  size: number,
  { colours, reach }: Effect,
  frame: number,
): void {
  const radius = size * (0.45 + ((reach - 0.45) * frame) / (EFFECT_FRAMES - 1));
  const thickness = frame === 0 ? radius : Math.max(1, size / (2 + 2 * frame));
  const [centreX, centreY] = [x + (size - 1) / 2, y + (size - 1) / 2];
  for (let row = Math.floor(centreY - radius); row <= centreY + radius; row++) {
    for (let column = Math.floor(centreX - radius); column <= centreX + radius; column++) {
      const depth = radius - Math.hypot(column - centreX, row - centreY);
      const isGap = frame === EFFECT_FRAMES - 1 && (row + column) % 2 === 0;
      if (depth >= 0 && depth <= thickness && !isGap) bitmap.fill(column, row, 1, 1, colours[frame]!);
    }
  }
}

export function portraitSpans({ tiles }: Portrait, size: number): Span[][] {
  const bitmap = new Bitmap(size * tiles.length, size);
  tiles.forEach((tile, index) => paintTile(bitmap, index * size, 0, size, tile));
  return bitmap.toSpans();
}
