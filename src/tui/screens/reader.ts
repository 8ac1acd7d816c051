import type { ManualSection } from '../../core/presentation';
import { wrapLines } from '../canvas';
import type { Span } from '../canvas';
import { listBindings } from '../keys';
import { clamp, splitAcross } from '../rect';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';

export interface Page {
  title: string;
  rows(width: number): Span[][];
}

const SIDE_BY_SIDE_WIDTH = 110;

export function sectionRows(sections: readonly ManualSection[], width: number): Span[][] {
  return sections
    .flatMap(({ heading, paragraphs }): Span[][] => [
      [{ text: heading, tone: 'accent', bold: true }],
      ...paragraphs.flatMap((text) => [...wrapLines([{ text }], width).map((line) => [line]), []]),
    ])
    .slice(0, -1);
}

/** Text to scroll through: its pages side by side on a wide screen, and one after another on a narrow one. */
export class ReaderScreen implements Screen {
  private scroll = 0;
  private furthest = 0;

  constructor(
    private readonly title: string,
    private readonly pages: readonly Page[],
    private readonly extraBindings: readonly Binding[] = [],
  ) {}

  heading(): [string] {
    return [this.title];
  }

  bindings(): Binding[] {
    const scrolling = listBindings(
      'scroll',
      (rows) => (this.scroll = clamp(this.scroll + rows, 0, this.furthest)),
    );
    return [
      ...scrolling.map((binding) => ({ ...binding, quiet: binding.quiet || this.furthest === 0 })),
      ...this.extraBindings,
    ];
  }

  draw(stage: Stage, area: Rect): void {
    const pages = area.width >= SIDE_BY_SIDE_WIDTH ? this.pages : [this.joined()];
    const rects = splitAcross(
      area,
      pages.map(() => 0),
    );
    const contents = pages.map((page, index) => page.rows(rects[index]!.width - 4));
    const overflow = contents.map((rows) => Math.max(0, rows.length - (area.height - 2)));
    this.furthest = Math.max(...overflow);
    this.scroll = Math.min(this.scroll, this.furthest);
    pages.forEach(({ title }, index) => {
      const first = Math.min(this.scroll, overflow[index]!);
      const aside = { text: first < overflow[index]! ? 'more ↓' : '' };
      const canvas = stage.panel(rects[index]!, { title, aside, focused: true });
      contents[index]!.slice(first, first + canvas.height).forEach((row, y) => canvas.spans(0, y, row));
    });
  }

  private joined(): Page {
    const rows = (width: number) => this.pages.flatMap((page) => [[], ...page.rows(width)]).slice(1);
    return { title: this.title, rows };
  }
}
