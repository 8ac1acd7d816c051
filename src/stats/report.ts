import type { Options } from '../core/game/options';
import type { FaultReason } from './faults';
import type { Differences, Scoreboard } from './scoreboard';
import { medianOf, type Histogram, type Interval, type Moments } from './statistics';
import type { Thinking } from './thinking';

/** How much more than another contender, deal by deal. */
export interface Comparison {
  games: number;
  difference: number;
  ci95: Interval | null;
  /** Judged for the table as a whole, so it may hold though `ci95`, which is this pair's alone, leaves out zero. */
  withinNoise: boolean;
}

/** The figures from `mean` to `max` count the moves of won games. */
export interface ContenderReport {
  name: string;
  games: number;
  wins: number;
  /** Includes the games not played. */
  faults: number;
  mean: number | null;
  ci95: Interval | null;
  median: number | null;
  min: number | null;
  max: number | null;
  gamesPerSecond: number;
  /** In moves, over the deals that both won. */
  versusBest: Comparison | null;
  histogram: Histogram;
  /** The mean cost of all its games. Null before the first. */
  cost: number | null;
  costCi95: Interval | null;
  /** It played every deal and drew no random number, so its means are no estimates. */
  exact: boolean;
  /** From 1, by cost. Equal costs share a rank. */
  rank: number;
  /** The games skipped after a bot was dropped. */
  notPlayed: number;
  versusBestCost: Comparison | null;
  /** The contenders whose cost these deals cannot tell from its own. */
  withinNoiseOf: string[];
  faultReasons: FaultReason[];
  /** Null for a built-in strategy, whose moves are not timed one by one. */
  thinking: Thinking | null;
}

export interface BenchmarkReport {
  game: string;
  options: Options;
  seed: string;
  /** Whether every deal was played. */
  exact: boolean;
  /** False if it was stopped early. */
  complete: boolean;
  /** The lowest cost. Null while nobody has won a game. */
  best: string | null;
  strategies: ContenderReport[];
}

export interface Entry {
  name: string;
  gamesPerSecond: number;
  isExact: boolean;
  thinking?: Thinking | null;
}

function intervalOf({ mean, interval }: Moments, isExact: boolean): Interval | null {
  return isExact && mean !== null ? [mean, mean] : interval;
}

/** The chance that a table calls any two contenders different, when they all play equally well. */
const FALSE_ALARM = 0.05;

/**
 * Compares two contenders by the paired t test. `pairs` is how many comparisons the table holds. They share the chance
 * of a false alarm, by Bonferroni's rule.
 */
function compare(pair: Moments, sign: number, isExact: boolean, pairs: number): Comparison | null {
  if (pair.mean === null) return null;
  const ends = intervalOf(pair, isExact)?.map((end) => sign * end + 0);
  const ci95: Interval | null = ends ? [Math.min(...ends), Math.max(...ends)] : null;
  const withinNoise =
    !ci95 || (ci95[0] <= 0 && ci95[1] >= 0) || (pairs > 1 && !isExact && pair.pValue > FALSE_ALARM / pairs);
  return { games: pair.count, difference: sign * pair.mean + 0, ci95, withinNoise };
}

/** Over very few games the formula reaches below zero, where no count of moves can be. */
const fromZero = (interval: Interval | null): Interval | null =>
  interval && [Math.max(0, interval[0]), interval[1]];

export function reportContenders(
  scoreboard: Scoreboard,
  entries: readonly Entry[],
): Pick<BenchmarkReport, 'best' | 'strategies'> {
  const { tallies } = scoreboard;
  const meanCosts = tallies.map(({ costs }) => costs.mean ?? 0);
  const best = tallies.some(({ moves }) => moves.count > 0)
    ? meanCosts.indexOf(Math.min(...meanCosts))
    : undefined;

  const strategies = entries.map(
    ({ name, gamesPerSecond, isExact, thinking = null }, index): ContenderReport => {
      const { faults, faultReasons, notPlayed, costs, moves, histogram } = tallies[index]!;
      const versus = (other: number | undefined, figure: keyof Differences) =>
        other === undefined || other === index
          ? null
          : compare(
              scoreboard.pair(index, other)[figure],
              Math.sign(index - other),
              isExact && entries[other]!.isExact,
              (entries.length * (entries.length - 1)) / 2,
            );
      return {
        name,
        games: costs.count,
        wins: moves.count,
        faults: faults + notPlayed,
        mean: moves.mean,
        ci95: fromZero(intervalOf(moves, isExact)),
        median: medianOf(histogram),
        min: histogram[0]?.[0] ?? null,
        max: histogram.at(-1)?.[0] ?? null,
        gamesPerSecond,
        versusBest: versus(best, 'moves'),
        histogram,
        cost: costs.mean,
        costCi95: fromZero(intervalOf(costs, isExact)),
        exact: isExact,
        rank: 1 + meanCosts.filter((cost) => cost < meanCosts[index]!).length,
        notPlayed,
        versusBestCost: versus(best, 'costs'),
        withinNoiseOf: entries
          .filter((_, other) => versus(other, 'costs')?.withinNoise)
          .map((entry) => entry.name),
        faultReasons: faultReasons.map((reason) => ({ ...reason })),
        thinking,
      };
    },
  );
  return { best: best === undefined ? null : entries[best]!.name, strategies };
}

/** For people, who read the best first. A report itself keeps the order of entry. */
export function byRank<T extends { rank: number }>(contenders: readonly T[]): T[] {
  return contenders.toSorted((a, b) => a.rank - b.rank);
}
