import { clamp } from '../../../core/numbers';
import { widthOf } from '../../../core/text/width';
import type { ContenderReport } from '../../../stats/report';
import type { Canvas } from '../../terminal/canvas';
import { windowStart } from '../../terminal/rect';
import { truncate } from '../../terminal/text-layout';
import { seriesColour } from '../../terminal/theme';

/** A contender's part of a chart. */
export interface Band {
  contender: number;
  entry: ContenderReport;
  /** Its last row, which has its name. */
  y: number;
  height: number;
  isChosen: boolean;
}

const TALLEST_BAND = 4;

/** A band for each of these contenders. If there are too many, those that fit around the chosen one. */
export function bandsOf(
  entries: readonly ContenderReport[],
  order: readonly number[],
  chosen: number,
  rows: number,
  tallest = TALLEST_BAND,
): Band[] {
  const height = clamp(Math.floor(rows / order.length), 1, tallest);
  const place = order.indexOf(chosen);
  // The leaders keep their rows, unless too few would be left.
  const kept = order.length > rows && place >= rows ? Math.floor(rows / 2) : rows;
  const first = kept + windowStart(place - kept, rows - kept, order.length - kept);
  return [...order.slice(0, kept), ...order.slice(first, first + rows - kept)].map((contender, row) => ({
    contender,
    entry: entries[contender]!,
    y: (row + 1) * height - 1,
    height,
    isChosen: contender === chosen,
  }));
}

/** Returns the column after the longest. */
export function drawNames(canvas: Canvas, bands: readonly Band[], left = 0): number {
  const width = Math.min(
    Math.max(0, ...bands.map(({ entry }) => widthOf(entry.name))),
    Math.floor(canvas.width / 3),
  );
  for (const { contender, entry, y, isChosen } of bands) {
    const style = { colour: seriesColour(canvas.theme, contender), bold: isChosen, underline: isChosen };
    canvas.text(left, y, truncate(entry.name, width), style);
  }
  return left + width + 1;
}
