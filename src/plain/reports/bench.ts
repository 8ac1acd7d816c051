import type { Game } from '../../core/game';
import { describeOptions } from '../../core/game/setup';
import { count, printable } from '../../core/text';
import {
  describeComparison,
  describeCost,
  describeExtent,
  describeReason,
  describeTies,
  figureRows,
  NOISE_MARK,
} from '../../stats/figures';
import { byRank, type BenchmarkReport, type Comparison } from '../../stats/report';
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
  const close = ranked
    .filter(({ withinNoiseOf }) => withinNoiseOf.length > 0)
    .map((entry) => `${NOISE_MARK} ${entry.name} is within noise of ${describeTies(entry, strategies)}.`);
  return [
    '',
    `More cost than ${best}, the best, deal by deal over ${count(ranked[0]!.games, 'deal')}:`,
    ...alignColumns(rows, 'll'),
    ...close,
  ];
}

function faults({ strategies }: BenchmarkReport): string[] {
  const rows = byRank(strategies).flatMap(({ name, faultReasons }) =>
    faultReasons.map((reason) => [name, describeReason(reason)]),
  );
  return rows.length > 0 ? ['', 'Faults:', ...alignColumns(rows, 'll')] : [];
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

export function benchText(game: Game, report: BenchmarkReport, ascii: boolean, onlyGame?: number): string[] {
  const extent = describeExtent(report, onlyGame);
  return [
    `${game.title} (${describeOptions(game, report.options)}): ${extent}, seed ${printable(report.seed)}`,
    describeCost(game),
    `The mean, median and worst count won games only.`,
    '',
    ...alignColumns(figureRows(report), 'll'),
    ...faults(report),
    ...comparisons(report),
    ...histograms(report, game.unit.many, ascii ? BAR_HEIGHTS.ascii : BAR_HEIGHTS.unicode),
  ];
}

export function benchCsv({ game, seed, strategies }: BenchmarkReport): string[] {
  const headings =
    'name,games,wins,faults,mean,ci95Low,ci95High,median,max,gamesPerSecond,' +
    'difference,differenceLow,differenceHigh,withinNoise,game,seed,' +
    'cost,rank,notPlayed,costDifference,costDifferenceLow,costDifferenceHigh,costWithinNoise,' +
    'msPerMove,slowestMs,faultReasons';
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
      ...[
        entry.thinking?.msPerMove,
        entry.thinking?.slowestMs,
        entry.faultReasons.map(describeReason).join('; '),
      ],
    ];
  });
  return csvLines([headings.split(','), ...rows]);
}
