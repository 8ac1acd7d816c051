import type { Options } from '../core/options';
import { medianOf } from './statistics';
import type { Histogram, Interval, Moments } from './statistics';
import type { Scoreboard } from './tally';

/** How many more moves than the best, over the deals that both won. */
export interface Comparison {
  games: number;
  difference: number;
  ci95: Interval | null;
  withinNoise: boolean;
}

/** The figures from `mean` to `max` count the moves of won games. */
export interface ContenderReport {
  name: string;
  games: number;
  wins: number;
  faults: number;
  mean: number | null;
  ci95: Interval | null;
  median: number | null;
  min: number | null;
  max: number | null;
  gamesPerSecond: number;
  versusBest: Comparison | null;
  histogram: Histogram;
}

export interface BenchmarkReport {
  game: string;
  options: Options;
  seed: string;
  /** Whether every deal was played. */
  exact: boolean;
  /** False if it was stopped early. */
  complete: boolean;
  best: string | null;
  strategies: ContenderReport[];
}

export interface Entry {
  name: string;
  gamesPerSecond: number;
  /** It played every deal and drew no random number, so its mean is no estimate. */
  isExact: boolean;
}

/** The mean counts only wins, so a contender that wins far less often cannot be best by winning quickly. */
const WIN_RATE_MARGIN = 0.05;

function bestOf({ tallies }: Scoreboard): number | undefined {
  const mostWins = Math.max(...tallies.map(({ moments }) => moments.count));
  const means = tallies.map(({ moments, games }) =>
    mostWins - moments.count <= WIN_RATE_MARGIN * games ? (moments.mean ?? Infinity) : Infinity,
  );
  return mostWins > 0 ? means.indexOf(Math.min(...means)) : undefined;
}

function intervalOf({ mean, interval }: Moments, isExact: boolean): Interval | null {
  return isExact && mean !== null ? [mean, mean] : interval;
}

function compare(pair: Moments, sign: number, isExact: boolean): Comparison | null {
  if (pair.mean === null) return null;
  const ends = intervalOf(pair, isExact)?.map((end) => sign * end + 0);
  const ci95: Interval | null = ends ? [Math.min(...ends), Math.max(...ends)] : null;
  const withinNoise = !ci95 || (ci95[0] <= 0 && ci95[1] >= 0);
  return { games: pair.count, difference: sign * pair.mean + 0, ci95, withinNoise };
}

export function reportContenders(
  scoreboard: Scoreboard,
  entries: readonly Entry[],
): Pick<BenchmarkReport, 'best' | 'strategies'> {
  const best = bestOf(scoreboard);
  const strategies = entries.map(({ name, gamesPerSecond, isExact }, index): ContenderReport => {
    const { games, faults, moments, histogram } = scoreboard.tallies[index]!;
    const versusBest =
      best === undefined || best === index
        ? null
        : compare(scoreboard.pair(index, best), Math.sign(index - best), isExact && entries[best]!.isExact);
    const interval = intervalOf(moments, isExact);
    return {
      name,
      games,
      wins: moments.count,
      faults,
      mean: moments.mean,
      // Over very few games the formula reaches below zero, where no count of moves can be.
      ci95: interval && [Math.max(0, interval[0]), interval[1]],
      median: medianOf(histogram),
      min: histogram[0]?.[0] ?? null,
      max: histogram.at(-1)?.[0] ?? null,
      gamesPerSecond,
      versusBest,
      histogram,
    };
  });
  return { best: best === undefined ? null : entries[best]!.name, strategies };
}
