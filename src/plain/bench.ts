import { describeComparison, figureRows } from '../arena/figures';
import type { BenchmarkReport } from '../arena/report';
import type { Game } from '../core/game';
import { describeOptions } from '../core/setup';
import { count, printable } from '../core/text';
import { alignColumns } from './table';

const HISTOGRAM_BINS = 56;
const BAR_HEIGHTS = { unicode: ' ▁▂▃▄▅▆▇█', ascii: ' .:-=+*#@' };

function comparisons({ strategies, best }: BenchmarkReport, unit: string): string[] {
  const rows = strategies.flatMap(({ name, versusBest }) =>
    versusBest ? [[name, describeComparison(versusBest)]] : [],
  );
  if (rows.length === 0) return [];
  return [
    '',
    `More ${unit} than ${best}, the best, on the deals that both won:`,
    ...alignColumns(rows, 'll'),
  ];
}

/** A row for each strategy, all on one axis. */
function histograms({ strategies }: BenchmarkReport, unit: string, heights: string): string[] {
  const winners = strategies.filter(({ wins }) => wins > 0);
  if (winners.length === 0) return [];
  const least = Math.min(...winners.map(({ min }) => min!));
  const values = Math.max(...winners.map(({ max }) => max!)) - least + 1;
  const binWidth = Math.ceil(values / HISTOGRAM_BINS);
  const binCount = Math.ceil(values / binWidth);
  const columns = Math.min(4, Math.floor(HISTOGRAM_BINS / binCount));

  const rows = winners.map(({ name, histogram }) => {
    const bins = new Array<number>(binCount).fill(0);
    for (const [moves, games] of histogram) bins[Math.floor((moves - least) / binWidth)]! += games;
    const tallest = Math.max(...bins);
    const bars = bins.map((games) => heights.charAt(Math.ceil((games / tallest) * (heights.length - 1))));
    return [name, `|${bars.map((bar) => bar.repeat(columns)).join('')}|`];
  });
  const axis = `${least} ${String(least + binCount * binWidth - 1).padStart(binCount * columns + 1 - String(least).length)}`;
  return ['', `Won games by ${unit}:`, ...alignColumns([...rows, ['', axis]], 'll')];
}

export function benchText(game: Game, report: BenchmarkReport, ascii: boolean): string[] {
  const games = count(report.strategies[0]?.games ?? 0, 'game');
  const extent = report.exact ? `every deal, ${games}` : report.complete ? games : `stopped after ${games}`;
  return [
    `${game.title} (${describeOptions(game, report.options)}): ${extent}, seed ${printable(report.seed)}`,
    `The mean, median and worst count the ${game.unit.many} of won games.`,
    '',
    ...alignColumns(figureRows(report), 'lrrrrrrr'),
    ...comparisons(report, game.unit.many),
    ...histograms(report, game.unit.many, ascii ? BAR_HEIGHTS.ascii : BAR_HEIGHTS.unicode),
  ];
}

export function benchCsv({ game, seed, strategies }: BenchmarkReport): string[] {
  const { csvLines } = require('./csv') as typeof import('./csv');
  const headings =
    'name,games,wins,faults,mean,ci95Low,ci95High,median,max,gamesPerSecond,' +
    'difference,differenceLow,differenceHigh,withinNoise,game,seed';
  const rows = strategies.map(
    ({ name, games, wins, faults, mean, ci95, median, max, gamesPerSecond, versusBest }) => [
      ...[name, games, wins, faults, mean, ci95?.[0], ci95?.[1], median, max, gamesPerSecond],
      ...[versusBest?.difference, versusBest?.ci95?.[0], versusBest?.ci95?.[1], versusBest?.withinNoise],
      ...[game, printable(seed)],
    ],
  );
  return csvLines([headings.split(','), ...rows]);
}
