import { grouped } from '../core/text';
import type { BenchmarkReport, Comparison, ContenderReport } from './report';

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

/** The main table as text, headings first. Faults get a column only if there were any. */
export function figureRows({ strategies, exact }: BenchmarkReport): string[][] {
  const hasFaults = strategies.some(({ faults }) => faults > 0);
  const rows = strategies.map((entry) => {
    const { name, wins, faults, mean, ci95, median, max, gamesPerSecond } = entry;
    const interval = exact && ci95?.[0] === mean ? 'exact' : ci95?.map((end) => end.toFixed(2)).join(' to ');
    return [
      name,
      `${grouped(wins)} (${winRate(entry)})`,
      ...(hasFaults ? [grouped(faults)] : []),
      mean?.toFixed(exact ? 4 : 2) ?? '-',
      interval ?? '-',
      String(median ?? '-'),
      String(max ?? '-'),
      gamesPerSecond < 10 ? gamesPerSecond.toFixed(1) : grouped(gamesPerSecond),
    ];
  });
  const headings = [
    'strategy',
    'wins',
    ...(hasFaults ? ['faults'] : []),
    'mean',
    '95% interval',
    'median',
    'worst',
  ];
  return [[...headings, 'games/s'], ...rows];
}
