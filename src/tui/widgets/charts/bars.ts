import { clamp } from '../../../core/numbers';
import { widthOf } from '../../../core/text/width';
import { createBarChart, type blessed } from '../../terminal/blessed';
import type { Canvas, Style } from '../../terminal/canvas';
import { windowStart } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { truncate } from '../../terminal/text-layout';

export interface Bar {
  label: string;
  /** Null draws no bar. */
  value: number | null;
  /** The value as it is printed. */
  text: string;
  /** Printed after the bar. */
  remark?: string;
  /** The share of games won, as it is printed after the remark. */
  won?: string;
  style: Style;
  isMarked?: boolean;
  /** Drawn hatched: most of it is the cost of lost games. */
  isDoubtful?: boolean;
}

/** What we use of blessed-contrib's bar chart, whose own types load every other chart with them. */
interface ContribBar extends blessed.Widgets.BoxElement {
  canvasSize: { width: number; height: number };
  calcSize(): void;
  clear(): void;
  setData(data: { titles: string[]; data: number[] }): void;
}

const BAR_COLOUR = 4;
/** With fewer columns than this, lengths say nothing true, so only the figures are shown. */
const SHORTEST_LEVEL = 6;
const UPRIGHT = { leastRows: 9, mostRows: 16, widestBar: 6 };
/** The chart leaves this many rows empty under its bars. */
const CONTRIB_FOOT = 3;

function createChart(screen: blessed.Widgets.Screen): ContribBar {
  const chart = createBarChart({
    screen,
    showText: false,
    barBgColor: BAR_COLOUR,
    wrap: false,
  }) as ContribBar;
  chart.calcSize = () =>
    (chart.canvasSize = { width: Number(chart.width), height: Number(chart.height) + CONTRIB_FOOT });
  // Each drawing starts on a new canvas, and its own clearing is slow.
  chart.clear = () => undefined;
  return chart;
}

/** Where the bars stood when they were last drawn. The chart is slow, and most frames do not change it. */
let lastDrawn: { key: string; tops: number[] } | undefined;

/** Has blessed-contrib draw the bars, and returns the top row of each. */
function plot(
  stage: Stage,
  canvas: Canvas,
  data: number[],
  shape: Record<'barWidth' | 'barSpacing' | 'xOffset' | 'maxHeight', number>,
): number[] {
  const key = JSON.stringify([canvas.rect, data, shape]);
  if (lastDrawn?.key === key) return lastDrawn.tops;
  const chart = stage.place('bars', canvas.rect, createChart);
  // Its bars come out one column wider than it is told.
  Object.assign(chart.options, { ...shape, barWidth: shape.barWidth - 1 });
  chart.emit('attach');
  chart.setData({ titles: data.map(String), data });
  chart.render();
  const tops = data.map((_, index) => {
    let top = canvas.height;
    while (canvas.read(shape.xOffset + index * shape.barSpacing, top - 1).background === BAR_COLOUR) top--;
    return top;
  });
  for (let y = 0; y < canvas.height; y++) canvas.text(0, y, ' '.repeat(canvas.width));
  return (lastDrawn = { key, tops }).tops;
}

const remarkOf = ({ remark = '', won }: Bar, isBrief = false) =>
  remark + (won === undefined ? '' : isBrief ? won : `${won} won`);

/** A marked label is underlined. In inverse it would look like part of its bar. */
const labelStyle = (style: Style, isMarked = false): Style =>
  isMarked ? { ...style, bold: true, underline: true } : {};

function drawUpright(stage: Stage, canvas: Canvas, bars: readonly Bar[], most: number): void {
  const barSpacing = Math.floor(canvas.width / bars.length);
  const barWidth = Math.min(UPRIGHT.widestBar, barSpacing - (barSpacing > 5 ? 2 : 1));
  const left = (canvas.width - barSpacing * bars.length) >> 1;
  const xOffset = left + ((barSpacing - barWidth) >> 1);
  const floor = canvas.height - (bars.some((bar) => remarkOf(bar)) ? 2 : 1);
  const area = canvas.at({ ...canvas.rect, height: floor });
  const tops = plot(
    stage,
    area,
    bars.map(({ value }) => value ?? 0),
    { barWidth, barSpacing, xOffset, maxHeight: most },
  );

  bars.forEach((bar, index) => {
    const { label, text, style, isMarked, isDoubtful } = bar;
    // It paints every bar as a background of one colour. Blocks tell them apart, and survive NO_COLOR.
    for (let y = tops[index]!; y < floor; y++)
      canvas.text(xOffset + index * barSpacing, y, (isDoubtful ? '░' : '█').repeat(barWidth), style);
    const column = canvas.at({
      ...canvas.rect,
      x: canvas.rect.x + left + index * barSpacing,
      width: barSpacing,
    });
    column.centre(tops[index]! - 1, text.length < barSpacing ? text : String(Math.round(bar.value ?? 0)), {
      bold: true,
    });
    column.centre(floor, label, labelStyle(style, isMarked));
    column.centre(floor + 1, remarkOf(bar, remarkOf(bar).length >= barSpacing), { tone: 'dim' });
  });
}

function drawLevel(canvas: Canvas, bars: readonly Bar[], most: number): void {
  const widest = (texts: string[]) => Math.max(...texts.map(widthOf));
  const labels = bars.map(({ label }) => label);
  const labelWidth = Math.min(widest(labels), Math.floor(canvas.width * 0.6));
  const textWidth = widest(bars.map(({ text }) => text));
  const roomWith = (texts: string[]) =>
    canvas.width - labelWidth - textWidth - 2 - (widest(texts) && widest(texts) + 1);
  const isBrief = roomWith(bars.map((bar) => remarkOf(bar))) < SHORTEST_LEVEL;
  const remarks = bars.map((bar) => remarkOf(bar, isBrief));
  const room = Math.max(0, roomWith(remarks));
  const pitch = clamp(Math.floor(canvas.height / bars.length), 1, 3);
  const thickness = Math.max(1, pitch - 1);
  // A list that is too long scrolls with its marked bar.
  const first = windowStart(
    Math.max(
      0,
      bars.findIndex(({ isMarked }) => isMarked),
    ),
    canvas.height,
    bars.length,
  );

  bars.forEach(({ value, text, style, isMarked, isDoubtful }, index) => {
    const top = (index - first) * pitch;
    const y = top + ((thickness - 1) >> 1);
    const length = Math.round((room * (value ?? 0)) / most);
    canvas.text(0, y, truncate(labels[index]!, labelWidth), labelStyle(style, isMarked));
    canvas.text(
      labelWidth + 1,
      y,
      text.padStart(textWidth),
      isMarked ? { ...style, bold: true } : { tone: 'dim' },
    );
    // Not quite a full block, so that each bar stands apart from the next.
    const bar = (isDoubtful ? '░' : pitch > 1 ? '█' : '▆').repeat(length) || (value ? '▏' : '');
    for (let row = top; room >= SHORTEST_LEVEL && row < top + thickness; row++)
      canvas.text(labelWidth + textWidth + 2, row, bar, style);
    canvas.text(canvas.width - remarks[index]!.length, y, remarks[index]!, { tone: 'dim' });
  });
}

/** Whether each bar's whole name would fit beneath it. */
function fitsUpright(bars: readonly Bar[], width: number): boolean {
  return bars.every(({ label }) => widthOf(label) < Math.floor(width / bars.length));
}

/** A row for each, or enough to stand them upright if the `spare` rows beyond that allow it. */
export function rowsForBars(bars: readonly Bar[], width: number, spare: number): number {
  const room = bars.length + spare;
  const upright = clamp(room >> 1, UPRIGHT.leastRows, UPRIGHT.mostRows);
  return room >= UPRIGHT.leastRows && fitsUpright(bars, width) ? upright : bars.length;
}

/**
 * blessed-contrib's upright bars where there is room for them. In a short or narrow panel, level ones read better.
 * `most` is the value that fills the panel.
 */
export function drawBars(
  stage: Stage,
  canvas: Canvas,
  bars: readonly Bar[],
  most = Math.max(...bars.map(({ value }) => value ?? 0)) || 1,
): void {
  if (bars.length === 0) return;
  const hasRoom = canvas.height >= UPRIGHT.leastRows && fitsUpright(bars, canvas.width);
  if (hasRoom) drawUpright(stage, canvas, bars, most);
  else drawLevel(canvas, bars, most);
}
