import type { CloseUp, Mark, Picture } from '../../../core/display/picture';
import { clamp } from '../../../core/numbers';
import { spansWidth, type Canvas, type Span } from '../../terminal/canvas';
import { inset, splitDown, type Rect } from '../../terminal/rect';
import { asideText, type PanelOptions, type Stage } from '../../terminal/stage';
import { flow } from '../../terminal/text-layout';
import type { Theme } from '../../terminal/theme';
import { drawCloseUp } from './close-up';
import { drawGrid } from './grid';
import { SHADES, styleOf } from './grid-cell';
import { cellsShown, fitPicture, type Fit } from './grid-fit';
import type { GridView } from './grid-view';

export interface BoardView extends GridView {
  legend?: readonly Mark[];
  closeUp?: CloseUp;
  /** It may lose its labels, and shrink to a pixel a cell, since nobody aims at it. */
  mayShrink?: boolean;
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

type BoardFit = Fit & { isBare?: boolean };

/** The best fit in a panel of this size. It gives up its frame if that makes room for larger tiles. */
export function fitBoard(view: BoardView, width: number, height: number, theme: Theme): BoardFit {
  const options = { ...theme, mayShrink: view.mayShrink };
  const framed = fitPicture(view.picture, width - 2, height - 2, options);
  if (view.mayShrink || view.closeUp || framed.shape.art !== 'tile') return framed;
  const bare = fitPicture(view.picture, width - 2, height - 1, options);
  const gain = cellsShown(bare) - cellsShown(framed) || bare.shape.width - framed.shape.width;
  return gain > 0 ? { ...bare, isBare: true } : framed;
}

/** The width for a column of panels beside a board: what the board leaves, within limits. */
export function columnBeside(
  view: BoardView,
  area: Rect,
  theme: Theme,
  narrowest: number,
  widest: number,
  margin = 2,
): number {
  const { width } = fitBoard(view, area.width - narrowest, area.height, theme);
  return clamp(area.width - width - margin, narrowest, widest);
}

/** A board in letters has a legend, and `rows` are its lines if they fit beneath the grid. */
function legendFor({ legend = [], closeUp }: BoardView, fit: BoardFit, width: number, height: number) {
  const sampleOf = ({ glyph, face }: Mark) => (fit.shape.width < 3 ? glyph : (face ?? glyph));
  const entries = (closeUp || fit.shape.art === 'tile' ? [] : legend).map((mark): Span[] => [
    { text: sampleOf(mark), ...styleOf(mark) },
    { text: ` ${mark.label}`, tone: 'dim' },
  ]);
  const rows = flowSpans(entries, width - 4);
  return { entries, rows: fit.height + rows.length <= height - 2 ? rows : [] };
}

/** The entries of the legend, if a board's panel of this size has no room for them. */
export function legendLeftOver(view: BoardView, width: number, height: number, theme: Theme): Span[][] {
  const { entries, rows } = legendFor(view, fitBoard(view, width, height, theme), width, height);
  return rows.length > 0 ? [] : entries;
}

export function drawBoard(stage: Stage, rect: Rect, panel: PanelOptions, view: BoardView): void {
  const fit = fitBoard(view, rect.width, rect.height, stage.theme);
  const canvas = fit.isBare
    ? stage.canvas({ ...inset(rect, 1, 0), height: rect.height - 1 })
    : stage.panel(rect, { ...panel, padding: 0 });
  if (view.closeUp) return drawCloseUp(canvas.at(inset(canvas.rect, 1, 0)), view.closeUp);

  const { rows } = legendFor(view, fit, rect.width, rect.height);
  const [above, below] = rows.length > 0 ? splitDown(canvas.rect, [0, rows.length]) : [canvas.rect];
  const signposts = drawGrid(canvas.at(above), view, fit);
  if (below) drawCentredRows(canvas.at(below), rows);

  const name = view.name === undefined ? [] : [{ text: `${view.name} `, bold: true }];
  const text = asideText(panel.aside, canvas.width - spansWidth(name));
  const aside: Span[] = fit.isBare ? [...name, { tone: 'dim', ...panel.asideStyle, text }] : [];
  const caption = view.caption ?? (view.heat ? heatKey(view.picture, stage.theme) : aside);
  const fitsBoth = spansWidth([...signposts, ...caption]) <= canvas.width;
  drawCentredRows(canvas.at({ ...canvas.rect, y: rect.y + rect.height - 1, height: 1 }), [
    fitsBoth ? [...signposts, ...caption] : signposts,
  ]);
}
