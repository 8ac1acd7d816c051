import { FIRST_SHADE, type Colour } from '../../core/display/palette';
import type { Bitmap } from '../art/bitmap';
import { typeset } from './font';

/** One frame of a picture. Each pixel is the place of its colour among the palette's shades. */
export class Raster {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    paper: Colour,
  ) {
    this.pixels = new Uint8Array(width * height).fill(paper - FIRST_SHADE);
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width)];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++)
      for (let at = row * this.width + left; at < row * this.width + right; at++)
        this.pixels[at] = colour - FIRST_SHADE;
  }

  /** `x` is its left, its middle or its right, as `align` is 0, 0.5 or 1. Returns its width. */
  write(x: number, y: number, text: string, colour: Colour, zoom: number, align = 0): number {
    const rows = typeset(text);
    const width = zoom * rows[0]!.length;
    const left = Math.round(x - align * width);
    rows.forEach((row, down) =>
      [...row].forEach(
        (dot, across) => dot === '#' && this.fill(left + zoom * across, y + zoom * down, zoom, zoom, colour),
      ),
    );
    return width;
  }

  /** A bitmap gives its pixels two at a time, as a terminal takes them. */
  paste(bitmap: Bitmap, x: number, y: number, zoom: number): void {
    bitmap.forEachCell((column, row, glyph, colour, background) => {
      const halves = [glyph === '▀' ? colour : background, glyph === '▄' ? colour : background];
      halves.forEach((half, lower) => {
        if (half !== undefined && half >= FIRST_SHADE)
          this.fill(x + zoom * column, y + zoom * (2 * row + lower), zoom, zoom, half);
      });
    });
  }
}
