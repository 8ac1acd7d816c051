import type { Colour } from '../../core/display/palette';
import type { Line } from '../../core/display/picture';
import type { Tone } from '../../core/display/tone';
import { glyphsOf, isNarrow, widthOf } from '../../core/text/width';
import type { Binding } from './binding';
import type { Cells } from './blessed-screen';
import type { Rect } from './rect';
import { truncate, wrap } from './text-layout';
import { DEFAULT_COLOUR, type Theme } from './theme';

export interface Style {
  tone?: Tone | 'rule';
  /** In place of the tone. */
  colour?: Colour;
  background?: Colour;
  bold?: boolean;
  underline?: boolean;
  inverse?: boolean;
}

export type Span = Style & { text: string };

/** A region to click. The handler is told where, from the region's own corner. */
export interface Target {
  rect: Rect;
  onClick(x: number, y: number): void;
}

export interface Surface {
  cells: Cells;
  theme: Theme;
  targets: Target[];
  /** Keys that depend on what fitted, such as those that scroll. */
  offered: Binding[];
}

export const spansWidth = (spans: readonly Span[]): number =>
  spans.reduce((sum, { text }) => sum + widthOf(text), 0);

export function wrapLines<L extends Line>(lines: readonly L[], width: number): L[] {
  return lines.flatMap((line) => wrap(line.text, width).map((text) => ({ ...line, text })));
}

/**
 * A rectangle of the screen, which clips what is drawn in it. It writes straight into blessed's cells:
 * that is several times faster than markup, and leaves no way for anyone's text to act as markup.
 */
export class Canvas {
  constructor(
    private readonly surface: Surface,
    readonly rect: Rect,
  ) {}

  get width(): number {
    return this.rect.width;
  }

  get height(): number {
    return this.rect.height;
  }

  get theme(): Theme {
    return this.surface.theme;
  }

  /** Another part of the screen, in the screen's coordinates. */
  at(rect: Rect): Canvas {
    return new Canvas(this.surface, rect);
  }

  /** Returns the column after the text. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    const line = y >= 0 && y < this.height ? this.surface.cells[this.rect.y + y] : undefined;
    const attributes = this.attributesOf(style);
    let column = x;
    const isSimple = isNarrow(text);
    for (const glyph of isSimple ? text : glyphsOf(text)) {
      const width = isSimple ? 1 : widthOf(glyph);
      for (let part = 0; line && part < width && column >= 0 && column + width <= this.width; part++) {
        const cell = line[this.rect.x + column + part];
        if (!cell) break;
        cell[0] = attributes;
        cell[1] = part === 0 ? glyph : ' ';
      }
      column += width;
    }
    return column;
  }

  /** One narrow glyph in palette colours: the quick way, for pixels. */
  put(x: number, y: number, glyph: string, colour = DEFAULT_COLOUR, background = DEFAULT_COLOUR): void {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    const cell = isInside ? this.surface.cells[this.rect.y + y]?.[this.rect.x + x] : undefined;
    if (!cell) return;
    cell[0] = (colour << 9) | background;
    cell[1] = glyph;
  }

  /** Ends in an ellipsis where they do not fit. */
  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce(
      (column, span) => this.text(column, y, truncate(span.text, this.width - column), span),
      x,
    );
  }

  centre(y: number, text: string, style: Style = {}): void {
    this.spans(Math.max(0, (this.width - widthOf(text)) >> 1), y, [{ ...style, text }]);
  }

  /** Wraps each line, and returns the row after the last. */
  paragraphs(y: number, lines: readonly (Line & Style)[]): number {
    const rows = wrapLines(lines, this.width);
    rows.forEach((row, index) => this.text(0, y + index, row.text, row));
    return y + rows.length;
  }

  /** What a blessed widget has drawn there. */
  read(x: number, y: number): { glyph: string; colour: number; background: number } {
    const [attributes, glyph] = this.surface.cells[this.rect.y + y]?.[this.rect.x + x] ?? [0x3ffff, ' '];
    return { glyph, colour: (attributes >> 9) & DEFAULT_COLOUR, background: attributes & DEFAULT_COLOUR };
  }

  /** In the canvas's own coordinates. */
  onClick(area: Rect, onClick: Target['onClick']): void {
    if (area.y < 0 || area.y >= this.height) return;
    const width = Math.min(area.width, this.width - area.x);
    this.surface.targets.push({
      rect: { ...area, x: this.rect.x + area.x, y: this.rect.y + area.y, width },
      onClick,
    });
  }

  /** Like a click's target, these work until the next frame. A screen's own keys come first. */
  offer(bindings: readonly Binding[]): void {
    this.surface.offered.push(...bindings);
  }

  private attributesOf({ tone = 'plain', colour, background, bold, underline, inverse }: Style): number {
    const flags = (bold ? 1 : 0) | (underline ? 2 : 0) | (inverse ? 8 : 0);
    return (flags << 18) | ((colour ?? this.theme.tones[tone]) << 9) | (background ?? DEFAULT_COLOUR);
  }
}
