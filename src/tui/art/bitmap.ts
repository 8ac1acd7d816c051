import type { Letter, Sprite, Tableau } from '../../core/display/art';
import type { Canvas, Span } from '../terminal/canvas';

const CLEAR = -1;

/** A sprite's pixels for one size of tile, with CLEAR where there are none. */
interface Image {
  width: number;
  height: number;
  colours: Int16Array;
}

const images = new WeakMap<Sprite, Map<number, Image | undefined>>();

/** Its largest drawing that fits a tile of this size, or its largest of all for Infinity. */
function imageOf(sprite: Sprite, size: number): Image | undefined {
  const known = images.get(sprite) ?? images.set(sprite, new Map()).get(sprite)!;
  if (known.has(size)) return known.get(size);
  const { drawings, palette } = sprite;
  const rows =
    typeof drawings === 'function' ? drawings(size) : drawings.find(({ length }) => length <= size);
  const width = Math.max(0, ...(rows ?? []).map(({ length }) => length));
  const colours = rows?.flatMap((row) => [...row.padEnd(width)].map((key) => palette[key] ?? CLEAR));
  return known
    .set(size, rows && { width, height: rows.length, colours: Int16Array.from(colours!) })
    .get(size);
}

/** Square pixels, two to a terminal cell, with letters over some cells. */
export class Bitmap {
  private readonly pixels: Int16Array;
  private readonly letters: (Letter | undefined)[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int16Array(width * 2 * this.rows).fill(CLEAR);
  }

  /** In terminal cells. */
  get rows(): number {
    return Math.ceil(this.height / 2);
  }

  fill(x: number, y: number, width: number, height: number, colour: number): void {
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width)];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height) && left < right; row++) {
      for (let at = row * this.width + left; at < row * this.width + right; at++) this.pixels[at] = colour;
    }
  }

  /** From its top left corner. */
  compose({ width, height, ground, items }: Tableau, left: number, top: number, zoom = 1): void {
    if (ground !== undefined) this.fill(left, top, zoom * width, zoom * height, ground);
    for (const { sprite, x, y, scale = 1 } of items)
      this.stamp(imageOf(sprite, Infinity)!, left + zoom * x, top + zoom * y, zoom * scale);
  }

  /** In the middle of a tile. Returns false if the tile is too small for any of its drawings. */
  centre(sprite: Sprite, x: number, y: number, size: number): boolean {
    const image = imageOf(sprite, size);
    if (!image) return false;
    const scale = Math.floor(size / image.height);
    this.stamp(
      image,
      x + ((size - scale * image.width) >> 1),
      y + ((size - scale * image.height) >> 1),
      scale,
    );
    return true;
  }

  /** From a column and a row of terminal cells. */
  write(column: number, row: number, letter: Letter): void {
    for (const [index, text] of [...letter.text].entries())
      this.letters[row * this.width + column + index] = { ...letter, text };
  }

  /** Gives every terminal cell its glyph, and its colours unless they are the terminal's own. */
  forEachCell(
    put: (x: number, y: number, glyph: string, colour?: number, background?: number) => void,
  ): void {
    const { pixels, width, letters } = this;
    for (let y = 0; y < this.rows; y++) {
      for (let x = 0; x < width; x++) {
        const top = pixels[2 * y * width + x]!;
        const bottom = pixels[(2 * y + 1) * width + x]!;
        const letter = letters[y * width + x];
        if (letter) put(x, y, letter.text, letter.colour, letter.background ?? top);
        // A blank shows no gap in any font.
        else if (top === bottom) put(x, y, ' ', undefined, top === CLEAR ? undefined : top);
        else if (top === CLEAR) put(x, y, '▄', bottom);
        else put(x, y, '▀', top, bottom === CLEAR ? undefined : bottom);
      }
    }
  }

  drawOn(canvas: Canvas, left = 0, top = 0): void {
    this.forEachCell((x, y, glyph, colour, background) =>
      canvas.put(left + x, top + y, glyph, colour, background),
    );
  }

  toSpans(): Span[][] {
    const rows = Array.from({ length: this.rows }, (): Span[] => []);
    this.forEachCell((_x, y, text, colour, background) => {
      const last = rows[y]!.at(-1);
      if (last && last.colour === colour && last.background === background) last.text += text;
      else rows[y]!.push({ text, colour, background });
    });
    return rows;
  }

  private stamp({ width, colours }: Image, x: number, y: number, scale: number): void {
    for (let at = 0; at < colours.length; at++) {
      if (colours[at] !== CLEAR)
        this.fill(x + scale * (at % width), y + scale * Math.floor(at / width), scale, scale, colours[at]!);
    }
  }
}

export function paintTableau(tableau: Tableau): Bitmap {
  const bitmap = new Bitmap(tableau.width, tableau.height);
  bitmap.compose(tableau, 0, 0);
  return bitmap;
}
