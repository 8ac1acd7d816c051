import { winRate } from '../../../stats/figures';
import type { ContenderReport } from '../../../stats/report';
import type { Canvas } from '../../terminal/canvas';
import { seriesColour } from '../../terminal/theme';
import { drawNames, type Band } from './rows';
import type { Standings } from './standings';

const EIGHTHS = ' ▏▎▍▌▋▊▉';
const SHORTEST_BAR = 8;

const marginOf = ({ cost, costCi95, exact }: ContenderReport): string => {
  const margin = costCi95 && !exact ? costCi95[1] - cost! : undefined;
  return margin === undefined ? '' : `±${margin.toFixed(margin < 9.95 ? 1 : 0)}`;
};

/** With its 95% interval as a whisker, once that is wide enough to draw. `scale` is in columns for a unit of cost. */
function drawBar(canvas: Canvas, { contender, entry, y }: Band, share: number, scale: number): void {
  const { width, theme } = canvas;
  const colour = seriesColour(theme, contender);
  const eighths = Math.round(8 * width * share);
  const whole = eighths >> 3;
  const bar = ('█'.repeat(whole) + EIGHTHS.charAt(eighths % 8)).padEnd(width);
  canvas.text(0, y, bar, { colour, background: theme.surfaces?.track });

  const reach = entry.costCi95 ? scale * (entry.costCi95[1] - entry.cost!) : 0;
  const [low, high] = [-reach, reach].map((end) => Math.floor(eighths / 8 + end)) as [number, number];
  for (let x = Math.max(0, low); reach >= 0.5 && x <= Math.min(high, width - 1); x++) {
    const glyph = x === low ? '├' : x === high ? '┤' : '─';
    const isOnBar = x + 0.5 < eighths / 8;
    canvas.text(x, y, glyph, { colour, background: theme.surfaces?.track, inverse: isOnBar });
  }
}

/** Each contender's name, mean cost and bar. Where games were lost, it also says how many were won. */
export function drawStandings(
  canvas: Canvas,
  bands: readonly Band[],
  standings: Standings,
  onClick: (contender: number) => void,
): void {
  const { order, report, most } = standings.figures;
  const isPartial = bands.length < order.length;
  const rankOf = ({ entry }: Band) => (isPartial && entry.games > 0 ? String(entry.rank) : '');
  const column = (x: number, textOf: (band: Band) => string, isDim: boolean) => {
    const texts = bands.map(textOf);
    const width = Math.max(0, ...texts.map(({ length }) => length));
    bands.forEach(({ y, isChosen }, row) =>
      canvas.text(x, y, texts[row]!.padStart(width), isDim ? { tone: 'dim' } : { bold: isChosen }),
    );
    return x + (width && width + 1);
  };

  let x = drawNames(canvas, bands, column(0, rankOf, true));
  x = column(x, ({ entry }) => entry.cost?.toFixed(1) ?? '…', false);
  const hasLosses = report.strategies.some(({ wins, games }) => wins < games);
  const wonWidth = hasLosses ? '99.9% won'.length + 1 : 0;
  const hasWon = hasLosses && canvas.width - x - wonWidth >= SHORTEST_BAR + '±9.9 '.length;
  x = column(x, ({ entry }) => marginOf(entry), true);
  if (hasWon)
    column(canvas.width - wonWidth + 1, ({ entry }) => `${winRate(entry)} won`.padStart(wonWidth - 1), true);

  const width = Math.max(0, canvas.width - x - (hasWon ? wonWidth : 0));
  const track = canvas.at({ ...canvas.rect, x: canvas.rect.x + x, width });
  const { lengths } = standings;
  for (const band of bands) {
    drawBar(track, band, lengths[band.contender]!, width / most);
    canvas.onClick({ x: 0, y: band.y, width: canvas.width, height: 1 }, () => onClick(band.contender));
  }
}
