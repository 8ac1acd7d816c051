import type { CloseUp, Mark } from '../../core/picture';
import { spansWidth } from '../terminal/canvas';
import type { Canvas, Span } from '../terminal/canvas';
import { inset, splitDown } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { PanelOptions, Stage } from '../terminal/stage';
import { flow } from '../terminal/text-layout';
import { drawCloseUp } from './close-up';
import { drawGrid } from './grid';
import type { GridView } from './grid';
import { styleOf } from './grid-cell';
import { fitPicture } from './grid-fit';

export interface BoardView extends GridView {
  legend?: readonly Mark[];
  closeUp?: CloseUp;
  /** Whether it is only watched, so that half blocks will do. */
  mayHalve?: boolean;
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

/** The grid panel. Returns the legend's entries if the grid left no room for them. */
export function drawBoard(stage: Stage, rect: Rect, panel: PanelOptions, view: BoardView): Span[][] {
  const { closeUp, picture, legend = [] } = view;
  const canvas = stage.panel(rect, { ...panel, padding: 0 });
  if (closeUp) {
    drawCloseUp(canvas.at(inset(canvas.rect, 1, 0)), closeUp);
    return [];
  }
  const fit = fitPicture(picture, canvas.width, canvas.height, view.mayHalve && stage.theme.hasHalfBlocks);
  const sampleOf = ({ glyph, face }: Mark) => (fit.shape.width < 3 ? glyph : (face ?? glyph));
  const entries = legend.map((mark): Span[] => [
    { text: sampleOf(mark), ...styleOf(mark) },
    { text: ` ${mark.label}`, tone: 'dim' },
  ]);
  const rows = flowSpans(entries, canvas.width - 2);
  const hasRoom = rows.length > 0 && fit.height + rows.length <= canvas.height;

  const [above, below] = splitDown(canvas.rect, [0, rows.length]);
  const signposts = drawGrid(hasRoom ? canvas.at(above) : canvas, view, fit);
  drawCentredRows(canvas.at({ ...canvas.rect, y: rect.y + rect.height - 1, height: 1 }), [signposts]);
  if (hasRoom) drawCentredRows(canvas.at(below), rows);
  return hasRoom ? [] : entries;
}
