import type { CloseUp, Mark, Picture } from '../../core/picture';
import { spansWidth, type Canvas, type Span } from '../terminal/canvas';
import { inset, splitDown, type Rect } from '../terminal/rect';
import type { PanelOptions, Stage } from '../terminal/stage';
import { flow } from '../terminal/text-layout';
import type { Theme } from '../terminal/theme';
import { drawCloseUp } from './close-up';
import { drawGrid } from './grid';
import { SHADES, styleOf } from './grid-cell';
import { cellsShown, fitPicture, type Fit } from './grid-fit';
import type { GridView } from './grid-view';

export interface BoardView extends GridView {
  legend?: readonly Mark[];
  closeUp?: CloseUp;
  isWatched?: boolean;
  /** Written beneath a board that has given up its frame. */
  name?: string;
  /** On the bottom border, if there is room. */
  caption?: Span[];
}

const LEGEND_GAP = 2;

export function flowSpans(items: readonly Span[][], width: number): Span[][] {
  const gap = { text: ' '.repeat(LEGEND_GAP) };
  return flow(items, spansWidth, width, LEGEND_GAP).map((row) =>
    row.flatMap((item) => [gap, ...item]).slice(1),
  );
}

function drawCentredRows(canvas: Canvas, rows: Span[][]): void {
  rows.forEach((row, y) => canvas.spans(Math.max(0, (canvas.width - spansWidth(row)) >> 1), y, row));
}

/** What the heat's colours mean. */
export function heatKey(picture: Picture, { hasPixels, heat }: Theme): Span[] {
  const backgrounds = hasPixels && picture.art ? picture.art.heat : heat.flatMap((level) => level?.[0] ?? []);
  const ramp =
    backgrounds.length > 0
      ? backgrounds.map((background) => ({ text: ' ', background }))
      : [{ text: SHADES.join('') }];
  return [
    { text: ` ${picture.quarry ? `${picture.quarry} ` : ''}unlikely `, tone: 'dim' },
    ...ramp,
    { text: ' likely ', tone: 'dim' },
  ];
}

/** The best fit in a panel of this size. It gives up its frame if that makes room for larger tiles. */
export function fitBoard(
  view: BoardView,
  width: number,
  height: number,
  theme: Theme,
): Fit & { isBare?: boolean } {
  const options = { ...theme, isWatched: view.isWatched };
  const framed = fitPicture(view.picture, width - 2, height - 2, options);
  if (view.isWatched || view.closeUp || framed.shape.art !== 'tile') return framed;
  const bare = fitPicture(view.picture, width - 2, height - 1, options);
  const gain = cellsShown(bare) - cellsShown(framed) || bare.shape.width - framed.shape.width;
  return gain > 0 ? { ...bare, isBare: true } : framed;
}

/** The grid panel. Returns the entries of a glyph board's legend if the grid left no room for them. */
export function drawBoard(stage: Stage, rect: Rect, panel: PanelOptions, view: BoardView): Span[][] {
  const { closeUp, picture, legend = [] } = view;
  const fit = fitBoard(view, rect.width, rect.height, stage.theme);
  const canvas = fit.isBare
    ? stage.canvas({ ...inset(rect, 1, 0), height: rect.height - 1 })
    : stage.panel(rect, { ...panel, padding: 0 });
  if (closeUp) {
    drawCloseUp(canvas.at(inset(canvas.rect, 1, 0)), closeUp);
    return [];
  }

  const sampleOf = ({ glyph, face }: Mark) => (fit.shape.width < 3 ? glyph : (face ?? glyph));
  const entries = (fit.shape.art === 'tile' ? [] : legend).map((mark): Span[] => [
    { text: sampleOf(mark), ...styleOf(mark) },
    { text: ` ${mark.label}`, tone: 'dim' },
  ]);
  const rows = flowSpans(entries, canvas.width - 2);
  const hasRoom = rows.length > 0 && fit.height + rows.length <= canvas.height;

  const [above, below] = splitDown(canvas.rect, [0, rows.length]);
  const signposts = drawGrid(hasRoom ? canvas.at(above) : canvas, view, fit);
  const name = view.name === undefined ? [] : [{ text: `${view.name} `, bold: true }];
  const parts = (panel.aside?.text ?? '').split(' · ');
  while (spansWidth([...name, { text: parts.join(' · ') }]) > canvas.width && parts.length > 0) parts.pop();
  const aside: Span[] = fit.isBare ? [...name, { tone: 'dim', ...panel.aside, text: parts.join(' · ') }] : [];
  const caption = view.caption ?? (view.heat ? heatKey(picture, stage.theme) : aside);
  const fitsBoth = spansWidth([...signposts, ...caption]) <= canvas.width;
  drawCentredRows(canvas.at({ ...canvas.rect, y: rect.y + rect.height - 1, height: 1 }), [
    fitsBoth ? [...signposts, ...caption] : signposts,
  ]);
  if (hasRoom) drawCentredRows(canvas.at(below), rows);
  return hasRoom ? [] : entries;
}
