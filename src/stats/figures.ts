import type { Game } from '../core/game';
import { clamp } from '../core/numbers';
import { count, grouped } from '../core/text';
import { explainFault, type FaultReason } from './faults';
import { byRank, type BenchmarkReport, type Comparison, type ContenderReport } from './report';

/** Follows the rank of a contender that is within noise of another. */
export const NOISE_MARK = '~';

/** A longer list of names would not be read. */
const MOST_NAMES_LISTED = 4;

type Column = [heading: string, textOf: (entry: ContenderReport) => string | undefined];

/** Rounded toward the middle, so that only a perfect record reads 100% and only none reads 0%. */
export function winRate({ wins, games }: Pick<ContenderReport, 'wins' | 'games'>): string {
  if (wins === 0 || wins === games) return wins === 0 ? '0%' : '100%';
  return `${clamp((100 * wins) / games, 0.1, 99.9).toFixed(1)}%`;
}

export function describeComparison({ difference, ci95, withinNoise }: Comparison): string {
  const signed = (value: number) => `${value < 0 ? '' : '+'}${value.toFixed(2)}`;
  const interval = ci95 && ci95[0] !== ci95[1] ? ` (95%: ${ci95.map(signed).join(' to ')})` : '';
  return `${signed(difference)}${interval}${withinNoise ? ', within noise' : ''}`;
}

/** Those whom these deals cannot tell from it: by name, or in a large field by rank. */
export function describeTies({ withinNoiseOf }: ContenderReport, all: readonly ContenderReport[]): string {
  if (withinNoiseOf.length <= MOST_NAMES_LISTED) return withinNoiseOf.join(', ');
  const ranks = all.filter(({ name }) => withinNoiseOf.includes(name)).map(({ rank }) => rank);
  const span = [...new Set([Math.min(...ranks), Math.max(...ranks)])].join(' to ');
  return `${ranks.length} others, ranked ${span}`;
}

export function describeReason(reason: FaultReason): string {
  if (reason.kind === 'build') return explainFault(reason);
  const first = `game ${grouped(reason.gameNumber)}`;
  return `${reason.games > 1 ? `${count(reason.games, 'game')}, from ${first}` : first}: ${explainFault(reason)}`;
}

/** Which games the figures rest on. `onlyGame` is the number of a deal that was played alone. */
export function describeExtent({ strategies, exact, complete }: BenchmarkReport, onlyGame?: number): string {
  const games = count(strategies[0]?.games ?? 0, 'game');
  if (!complete) return `stopped after ${games}`;
  if (onlyGame !== undefined) return `game ${grouped(onlyGame)}`;
  return exact ? `every deal, ${games}` : games;
}

export function describeCost({ unit }: Game): string {
  return `A win costs its ${unit.many}, and any other game twice the most that it could last.`;
}

export function milliseconds(ms: number): string {
  return ms < 100 ? ms.toFixed(ms < 1 ? 3 : 1) : grouped(ms);
}

/** The main table as text: headings, then a row for each contender by rank. A column with nothing to tell is left out. */
export function figureRows({ strategies, exact }: BenchmarkReport): string[][] {
  const digits = exact ? 4 : 2;
  const ifAny = (heading: string, textOf: Column[1]): Column[] =>
    strategies.some((entry) => (textOf(entry) ?? '0') !== '0') ? [[heading, textOf]] : [];
  const columns: Column[] = [
    ['', ({ rank, withinNoiseOf }) => `${rank}${withinNoiseOf.length > 0 ? NOISE_MARK : ''}`],
    ['strategy', ({ name }) => name],
    ['cost', ({ cost }) => cost?.toFixed(digits)],
    [
      '95% interval',
      (entry) => (entry.exact ? 'exact' : entry.costCi95?.map((end) => end.toFixed(2)).join(' to ')),
    ],
    ['won', winRate],
    ...ifAny('faults', ({ faults, notPlayed }) => grouped(faults - notPlayed)),
    ...ifAny('why', ({ faultReasons }) => faultReasons.map(({ kind }) => kind).join(', ') || undefined),
    ...ifAny('not played', ({ notPlayed }) => grouped(notPlayed)),
    ...ifAny('ms/move', ({ thinking }) => (thinking ? milliseconds(thinking.msPerMove) : undefined)),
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
