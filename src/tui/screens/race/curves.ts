import { roundStep } from '../../../core/numbers';
import type { ContenderReport } from '../../../stats/report';
import { winCurve } from '../../../stats/statistics';
import { createLineChart, type blessed } from '../../terminal/blessed';
import type { Canvas } from '../../terminal/canvas';
import type { Stage } from '../../terminal/stage';
import { seriesColour } from '../../terminal/theme';

interface ContribLine extends blessed.Widgets.BoxElement {
  canvasSize: { width: number; height: number };
  calcSize(): void;
  setData(series: { x: string[]; y: number[]; style: { line: number } }[]): void;
}

type Dot = { x: number; y: number; glyph: string; colour: number };

/** The chart throws on a smaller panel. */
const LEAST = { width: 16, height: 6 };
/** It keeps two rows under its axis, of which its labels need one. */
const SPARE_ROWS = 1;
/** Left of its axis, in braille dots. */
const AXIS_DOTS = 7;

function createChart(screen: blessed.Widgets.Screen): ContribLine {
  const chart = createLineChart({
    screen,

    wholeNumbersOnly: true,
    xPadding: AXIS_DOTS,
    xLabelPadding: AXIS_DOTS,
    wrap: false,
  }) as ContribLine;
  // In braille dots. Its own sum leaves room for a border and a legend, which we do not use.
  chart.calcSize = () => {
    chart.canvasSize = {
      width: 2 * Number(chart.width) - 2,
      height: 4 * (Number(chart.height) + SPARE_ROWS),
    };
  };
  return chart;
}

let lastDrawn: { key: string; dots: Dot[] } | undefined;

/** A round step that is also whole. */
export const tickStep = (least: number): number => roundStep(Math.max(1, least));

/** The chart labels whichever points it happens to reach, so the round ones are placed here, on its last row. */
function ticks({ width, height, theme }: Canvas, longest: number, steps: number): Dot[] {
  const tick = tickStep((longest * (String(longest).length + 3)) / width);
  const dots: Dot[] = [];
  for (let value = 0; value <= longest; value += tick) {
    const along = ((2 * width - 2 - AXIS_DOTS) / (steps + 1)) * ((steps * value) / longest);
    const x = Math.floor((along + AXIS_DOTS + 2) / 2);
    if (x + String(value).length > width) break;
    dots.push(
      ...[...String(value)].map((glyph, index) => ({
        x: x + index,
        y: height - 1,
        glyph,
        colour: theme.tones.dim,
      })),
    );
  }
  return dots;
}

function plot(stage: Stage, canvas: Canvas, entries: readonly ContenderReport[]): Dot[] {
  const longest = Math.max(1, ...entries.map(({ max }) => max ?? 0));
  const steps = Math.min(longest, canvas.width);
  const moves = Array.from({ length: steps + 1 }, (_, step) => Math.round((longest * step) / steps));
  const series = entries.map((entry, index) => ({
    x: moves.map(() => ' '),
    y: winCurve(entry, moves),
    style: { line: seriesColour(stage.theme, index) },
  }));
  const key = JSON.stringify([canvas.rect, longest, series]);
  if (lastDrawn?.key === key) return lastDrawn.dots;

  const chart = stage.place('curves', canvas.rect, createChart);
  const { dim, rule } = stage.theme.tones;
  // A little over 100, because it cuts off its top few dots, and leaves out the label of the very top.
  const maxY = 100 + 90 / (canvas.height - 2);
  const numYLabels = maxY / (canvas.height >= 12 ? 25.5 : 50.5);
  Object.assign(chart.options, { style: { text: dim, baseline: rule }, maxY, numYLabels });
  chart.emit('attach');
  chart.setData(series);
  chart.render();
  const dots = Array.from({ length: canvas.width * canvas.height }, (_, index) => {
    const [x, y] = [index % canvas.width, Math.floor(index / canvas.width)];
    return { x, y, ...canvas.read(x, y) };
  }).filter(({ glyph }) => glyph !== ' ');

  // Each curve carries its contender's number, so that colour is not all that tells them apart.
  series.forEach(({ style }, index) => {
    const own = dots.filter(({ glyph, colour }) => colour === style.line && glyph >= '\u2800');
    const dot = own[Math.floor((own.length * (index + 1)) / (series.length + 1))];
    if (dot && index < 9) dot.glyph = String(index + 1);
  });
  return (lastDrawn = { key, dots: [...dots, ...ticks(canvas, longest, steps)] }).dots;
}

/** blessed-contrib's line chart of the share of games that each contender has won within so many moves. */
export function drawCurves(stage: Stage, canvas: Canvas, entries: readonly ContenderReport[]): void {
  if (canvas.width < LEAST.width || canvas.height < LEAST.height) return;
  if (entries.every(({ wins }) => wins === 0)) {
    return canvas.centre(canvas.height >> 1, 'No game is won yet.', { tone: 'dim' });
  }
  for (const { x, y, glyph, colour } of plot(stage, canvas, entries)) canvas.text(x, y, glyph, { colour });
}
