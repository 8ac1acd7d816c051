import type { Game } from '../core/game';
import { describeOptions } from '../core/setup';
import { count, printable } from '../core/text';
import { describeComparison, figureRows, NOISE_MARK } from '../stats/figures';
import { byRank } from '../stats/report';
import type { BenchmarkReport, Comparison } from '../stats/report';
import { csvLines } from './csv';
import { alignColumns } from './table';

const HISTOGRAM_BINS = 56;
const BAR_HEIGHTS = { unicode: ' ▁▂▃▄▅▆▇█', ascii: ' .:-=+*#@' };

function comparisons({ strategies, best }: BenchmarkReport): string[] {
  const ranked = byRank(strategies);
  const rows = ranked.flatMap(({ name, versusBestCost }) =>
    versusBestCost ? [[name, describeComparison(versusBestCost)]] : [],
  );
  if (rows.length === 0) return [];
  const close = ranked.flatMap(({ name, withinNoiseOf }) =>
    withinNoiseOf.length > 0 ? `${NOISE_MARK} ${name} is within noise of ${withinNoiseOf.join(', ')}.` : [],
  );
  return [
    '',
    `More cost than ${best}, the best, deal by deal over ${count(ranked[0]!.games, 'deal')}:`,
    ...alignColumns(rows, 'll'),
    ...close,
  ];
}

/** A row for each strategy, all on one axis. */
function histograms({ strategies }: BenchmarkReport, unit: string, heights: string): string[] {
  const winners = byRank(strategies).filter(({ wins }) => wins > 0);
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
    `A win costs its ${game.unit.many}, and any other game twice the most that it could last.`,
    `The mean, median and worst count won games only.`,
    '',
    ...alignColumns(figureRows(report), 'll'),
    ...comparisons(report),
    ...histograms(report, game.unit.many, ascii ? BAR_HEIGHTS.ascii : BAR_HEIGHTS.unicode),
  ];
}

export function benchCsv({ game, seed, strategies }: BenchmarkReport): string[] {
  const headings =
    'name,games,wins,faults,mean,ci95Low,ci95High,median,max,gamesPerSecond,' +
    'difference,differenceLow,differenceHigh,withinNoise,game,seed,' +
    'cost,rank,notPlayed,costDifference,costDifferenceLow,costDifferenceHigh,costWithinNoise';
  const cellsOf = (versus: Comparison | null) => [
    versus?.difference,
    versus?.ci95?.[0],
    versus?.ci95?.[1],
    versus?.withinNoise,
  ];
  const rows = strategies.map((entry) => {
    const { name, games, wins, faults, mean, ci95, median, max, gamesPerSecond, cost, rank, notPlayed } =
      entry;
    return [
      ...[name, games, wins, faults, mean, ci95?.[0], ci95?.[1], median, max, gamesPerSecond],
      ...[...cellsOf(entry.versusBest), game, printable(seed)],
      ...[cost, rank, notPlayed, ...cellsOf(entry.versusBestCost)],
    ];
  });
  return csvLines([headings.split(','), ...rows]);
}
