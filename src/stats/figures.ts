import { grouped } from '../core/text';
import { byRank } from './report';
import type { BenchmarkReport, Comparison, ContenderReport } from './report';

/** Follows the rank of a contender that is within noise of another. */
export const NOISE_MARK = '~';

type Column = [heading: string, textOf: (entry: ContenderReport) => string | undefined];

/** Rounded toward the middle, so that only a perfect record reads 100% and only none reads 0%. */
export function winRate({ wins, games }: Pick<ContenderReport, 'wins' | 'games'>): string {
  if (wins === 0 || wins === games) return wins === 0 ? '0%' : '100%';
  return `${Math.min(99.9, Math.max(0.1, (100 * wins) / games)).toFixed(1)}%`;
}

export function describeComparison({ difference, ci95, withinNoise }: Comparison): string {
  const signed = (value: number) => `${value < 0 ? '' : '+'}${value.toFixed(2)}`;
  const interval = ci95 && ci95[0] !== ci95[1] ? ` (95%: ${ci95.map(signed).join(' to ')})` : '';
  return `${signed(difference)}${interval}${withinNoise ? ', within noise' : ''}`;
}

/** The main table as text: headings, then a row for each contender by rank. A column of zeros is left out. */
export function figureRows({ strategies, exact }: BenchmarkReport): string[][] {
  const digits = exact ? 4 : 2;
  const ifAny = (heading: string, countOf: (entry: ContenderReport) => number): Column[] =>
    strategies.some((entry) => countOf(entry) > 0) ? [[heading, (entry) => grouped(countOf(entry))]] : [];
  const columns: Column[] = [
    ['', ({ rank, withinNoiseOf }) => `${rank}${withinNoiseOf.length > 0 ? NOISE_MARK : ''}`],
    ['strategy', ({ name }) => name],
    ['cost', ({ cost }) => cost?.toFixed(digits)],
    [
      '95% interval',
      (entry) => (entry.exact ? 'exact' : entry.costCi95?.map((end) => end.toFixed(2)).join(' to ')),
    ],
    ['won', winRate],
    ...ifAny('faults', ({ faults, notPlayed }) => faults - notPlayed),
    ...ifAny('not played', ({ notPlayed }) => notPlayed),
    ['mean', ({ mean }) => mean?.toFixed(digits)],
    ['median', ({ median }) => median?.toString()],
    ['worst', ({ max }) => max?.toString()],
    ['games/s', ({ gamesPerSecond: speed }) => (speed < 10 ? speed.toFixed(1) : grouped(speed))],
  ];
  return [
    columns.map(([heading]) => heading),
    ...byRank(strategies).map((entry) => columns.map(([, textOf]) => textOf(entry) ?? '-')),
  ];
}
