import type { Fact } from '../../../core/display/painter';
import type { CloseUp, Mark } from '../../../core/display/picture';
import { clamp } from '../../../core/numbers';
import { spansWidth, type Canvas, type Span } from '../../terminal/canvas';
import { inset, isTall, splitAcross, splitDown, type Rect } from '../../terminal/rect';
import { asideText, MARGINS, type PanelOptions, type Stage } from '../../terminal/stage';
import type { Theme } from '../../terminal/theme';
import { drawCloseUp } from './close-up';
import { fleetRows } from './fleet';
import { drawGrid } from './grid';
import { cellsOf, cellsShown, fitPicture, type Fit } from './grid-fit';
import type { GridView } from './grid-view';
import { flowSpans, heatKey, markEntries } from './legend';

export interface BoardView extends GridView {
  legend?: readonly Mark[];
  closeUp?: CloseUp;
  /** It may lose its labels, and shrink to a pixel a cell, since nobody aims at it. */
  mayShrink?: boolean;
  /** It is one of several, so its title must show. A board on its own gives that up for larger tiles. */
  needsTitle?: boolean;
  /** Beneath it. */
  caption?: Span[];
  /** Beneath the caption, if there is room. */
  fleet?: readonly Fact[];
}

export type BoardFit = Fit & {
  hasTitle: boolean;
  /** With its title and its caption. */ wholeHeight: number;
};

/** The best fit in a box of this size. A row is kept for the caption or, if there may be any, for signposts. */
export function fitBoard(view: BoardView, width: number, height: number, theme: Theme): BoardFit {
  const fitIn = (rows: number) =>
    fitPicture(view.picture, width, rows, { ...theme, mayShrink: view.mayShrink });
  const fitWith = (titles: number): BoardFit => {
    const whole = fitIn(height - titles);
    const isCaptioned = view.caption !== undefined || cellsShown(whole) < cellsOf(view.picture);
    const fit = isCaptioned ? fitIn(height - titles - 1) : whole;
    return { ...fit, hasTitle: titles > 0, wholeHeight: fit.height + titles + Number(isCaptioned) };
  };
  const titled = fitWith(1);
  if (view.needsTitle || view.closeUp) return titled;
  const bare = fitWith(0);
  return compareFits(bare, titled) > 0 ? bare : titled;
}

/** Above 0 if the first shows more cells, or as many and larger. */
export function compareFits(one: Fit, other: Fit): number {
  return cellsShown(one) - cellsShown(other) || one.width * one.height - other.width * other.height;
}

/** What a column of panels beside a board needs. `rows` is for a tall window, where it goes above or below instead. */
interface Column {
  narrowest: number;
  widest: number;
  rows: number;
  /** Whether it comes before the board. */
  isFirst?: boolean;
}

/** The board takes what it can use, and the column what is left. */
export function besideBoard(
  view: BoardView,
  area: Rect,
  theme: Theme,
  column: Column,
): Record<'board' | 'column', Rect> {
  const { narrowest, widest, rows, isFirst } = column;
  const stacks = isTall(area);
  const size = stacks
    ? area.height - fitBoard(view, area.width, area.height - rows - 1, theme).wholeHeight - 1
    : clamp(
        area.width - fitBoard(view, area.width - narrowest, area.height, theme).width - MARGINS,
        narrowest,
        widest,
      );
  const sizes = [Math.max(1, size), ...(stacks ? [1] : []), 0];
  const parts = (stacks ? splitDown : splitAcross)(area, isFirst ? sizes : sizes.toReversed());
  return isFirst ? { column: parts[0]!, board: parts.at(-1)! } : { column: parts.at(-1)!, board: parts[0]! };
}

/** A board in letters has a legend, and `rows` are its lines if they fit beneath the grid. */
function legendFor({ legend = [], closeUp, fleet }: BoardView, fit: BoardFit, height: number) {
  const entries = closeUp || fit.shape.art === 'tile' ? [] : markEntries(legend, fit.shape.width);
  const rows = flowSpans(entries, fit.width - fit.margin);
  return { entries, rows: !fleet && fit.wholeHeight + rows.length <= height ? rows : [] };
}

/** The entries of the legend, if a board's box of this size has no room for them. */
export function legendLeftOver(view: BoardView, { width, height }: Rect, theme: Theme): Span[][] {
  const { entries, rows } = legendFor(view, fitBoard(view, width, height, theme), height);
  return rows.length > 0 ? [] : entries;
}

/** At the top of its box, with whatever else there is room for beneath it. */
export function drawBoard(stage: Stage, rect: Rect, panel: PanelOptions, view: BoardView): void {
  if (view.closeUp) return drawCloseUp(stage.canvas(inset(rect, 1, 0)), view.closeUp);
  const { theme } = stage;
  const fit = fitBoard(view, rect.width, rect.height, theme);
  const left = rect.x + Math.max(0, (rect.width - fit.width) >> 1);
  const top = rect.y + (fit.hasTitle ? 1 : 0);
  const signposts = drawGrid(
    stage.canvas({ ...rect, y: top, height: Math.min(fit.height, rect.height) }),
    view,
    fit,
  );

  const text = textBox(rect, left + fit.margin, fit.width - fit.margin);
  if (fit.hasTitle && panel.title !== '') stage.title({ ...text, height: 1 }, panel);
  const beneath = stage.canvas({
    ...text,
    y: top + fit.height,
    height: rect.y + rect.height - top - fit.height,
  });
  const aside: Span[] = fit.hasTitle
    ? []
    : [{ tone: 'dim', ...panel.asideStyle, text: asideText(panel.aside, text.width) }];
  const key = view.heat ? heatKey(view.picture, theme, rect.width) : [];
  const notes = [signposts, key, view.caption ?? [], aside].filter((spans) => spansWidth(spans) > 0);
  // A caption keeps its row while it is empty, so that what is beneath holds still.
  const rows = [
    ...notes,
    ...(notes.length === 0 && view.caption ? [[]] : []),
    ...legendFor(view, fit, rect.height).rows,
  ];
  rows.forEach((spans, y) => drawNote(beneath, rect, y, spans));
  const fleet = fleetRows(view.fleet ?? [], beneath.width, beneath.height - rows.length, theme);
  const gap = rows.length + fleet.length < beneath.height ? 1 : 0;
  fleet.forEach((spans, y) => beneath.spans(0, rows.length + gap + y, spans));
}

const NARROWEST_TEXT = 24;

/** Level with the cells, unless they are too narrow for words. */
function textBox(rect: Rect, x: number, width: number): Rect {
  if (width >= NARROWEST_TEXT) return { ...rect, x, width: Math.min(width, rect.x + rect.width - x) };
  const wider = Math.min(NARROWEST_TEXT, rect.width - 1);
  return { ...rect, x: clamp(x - ((wider - width) >> 1), rect.x, rect.x + rect.width - wider), width: wider };
}

/** A long one may use the whole box. */
function drawNote(canvas: Canvas, box: Rect, y: number, spans: Span[]): void {
  const x = clamp(box.x + box.width - spansWidth(spans), box.x, canvas.rect.x);
  canvas.at({ ...canvas.rect, x, width: box.x + box.width - x }).spans(0, y, spans);
}
