import { clamp, roundStep } from '../../../core/numbers';
import type { ContenderReport } from '../../../stats/report';
import type { Canvas, Style } from '../../terminal/canvas';
import { seriesColour } from '../../terminal/theme';
import type { Band } from './rows';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const LOST = 'lost';

/** A round step that is also whole. */
export const tickStep = (least: number): number => roundStep(Math.max(1, least));

function drawColumn(canvas: Canvas, x: number, width: number, band: Band, share: number, style: Style): void {
  // Short of the band's top, so that it stands apart from the one above.
  const eighths = Math.ceil(share * (8 * band.height - 1));
  for (let row = 0; 8 * row < eighths; row++)
    canvas.text(x, band.y - row, EIGHTHS.charAt(clamp(eighths - 8 * row, 0, 8)).repeat(width), style);
}

/**
 * How many moves each contender's wins took, on one axis, and beside that the share of its games that it lost. Each is
 * scaled to its own peak, since it is there for its shape, and then by the share that it won.
 */
export function drawHistograms(
  canvas: Canvas,
  bands: readonly Band[],
  all: readonly ContenderReport[],
): void {
  const longest = Math.max(0, ...all.map(({ max }) => max ?? 0));
  const hasLosses = all.some(({ wins, games }) => wins < games);
  const room = canvas.width - (hasLosses ? LOST.length + 1 : 0);
  if (room < 1 || all[0]!.games === 0 || bands.length === 0) return;
  // Bins of whole moves, since uneven ones would make a comb.
  const binSize = Math.ceil((longest + 1) / room);
  const bins = Math.floor(longest / binSize) + 1;
  const binWidth = Math.floor(room / bins);

  for (const band of bands) {
    const { histogram, wins, games } = band.entry;
    const counts = new Array<number>(bins).fill(0);
    for (const [moves, count] of histogram) counts[Math.floor(moves / binSize)]! += count;
    const peak = (Math.max(1, ...counts) * games) / Math.max(1, wins);
    const colour = seriesColour(canvas.theme, band.contender);
    counts.forEach((count, bin) =>
      drawColumn(canvas, bin * binWidth, binWidth, band, count / peak, { colour }),
    );
    drawColumn(canvas, room + 1, LOST.length, band, 1 - wins / games, { tone: 'dim' });
  }

  const y = bands.at(-1)!.y + 1;
  const tick = tickStep(((String(longest).length + 2) * binSize) / binWidth);
  for (let moves = 0; moves <= longest; moves += tick) {
    const label = String(moves);
    const x = Math.floor(moves / binSize) * binWidth + (moves > 0 ? (binWidth - label.length) >> 1 : 0);
    canvas.text(clamp(x, 0, room - label.length), y, label, { tone: 'dim' });
  }
  if (hasLosses) canvas.text(room + 1, y, LOST, { tone: 'dim' });
}
