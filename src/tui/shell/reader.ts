import { clamp } from '../../core/numbers';
import type { Binding } from '../terminal/binding';
import type { Span } from '../terminal/canvas';
import { splitAcross, splitDown, type Rect } from '../terminal/rect';
import { MARGINS, type PanelOptions, type Stage } from '../terminal/stage';
import { drawBoard, type BoardView } from '../widgets/board';
import { listBindings } from './keys';
import type { Screen } from './screen';

export interface Page {
  title: string;
  rows(width: number): Span[][];
}

const SIDE_BY_SIDE_WIDTH = 110;
const LEAST_ILLUSTRATION = 13;

/** Text to scroll through: its pages side by side on a wide screen, and one after another on a narrow one. */
export class ReaderScreen implements Screen {
  private scroll = 0;

  constructor(
    private readonly title: string,
    private readonly pages: readonly Page[],
    private readonly extraBindings: readonly Binding[] = [],
    /** Beneath the shortest page, if that leaves room. */
    private readonly illustration?: PanelOptions & { view: BoardView },
  ) {}

  heading(): [string] {
    return [this.title];
  }

  bindings(): Binding[] {
    return [...this.extraBindings];
  }

  draw(stage: Stage, area: Rect): void {
    const pages = area.width >= SIDE_BY_SIDE_WIDTH ? this.pages : [this.joined()];
    const rects = splitAcross(
      area,
      pages.map(() => 0),
    );
    const contents = pages.map((page, index) => page.rows(rects[index]!.width - MARGINS));
    const overflow = contents.map((rows) => Math.max(0, rows.length - (area.height - 1)));
    const furthest = Math.max(...overflow);
    const scroll = (rows: number) =>
      (this.scroll = clamp(Math.min(this.scroll, furthest) + rows, 0, furthest));
    if (furthest > 0) stage.canvas(area).offer(listBindings('scroll', scroll));
    const lengths = contents.map(({ length }) => length + 2);
    const shortest = lengths.lastIndexOf(Math.min(...lengths));
    if (this.illustration && area.height - lengths[shortest]! >= LEAST_ILLUSTRATION) {
      const [text, picture] = splitDown(rects[shortest]!, [lengths[shortest]!, 0]);
      rects[shortest] = text;
      drawBoard(stage, picture, this.illustration, this.illustration.view);
    }
    pages.forEach(({ title }, index) => {
      const first = Math.min(this.scroll, overflow[index]!);
      const aside = first < overflow[index]! ? 'more ↓' : '';
      const canvas = stage.panel(rects[index]!, { title, aside, focused: true });
      contents[index]!.slice(first, first + canvas.height).forEach((row, y) => canvas.spans(0, y, row));
    });
  }

  private joined(): Page {
    const rows = (width: number) => this.pages.flatMap((page) => [[], ...page.rows(width)]).slice(1);
    return { title: this.title, rows };
  }
}
