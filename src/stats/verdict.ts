import type { Game } from '../core/game';
import { count } from '../core/text';
import { byRank, type BenchmarkReport, type ContenderReport } from './report';
import type { Scoreboard } from './scoreboard';

/**
 * A running benchmark is looked at again after every batch, and each look is another chance of a false alarm. So until it
 * is complete, a difference needs this many games, and to be this unlikely by chance.
 */
const WHILE_RUNNING = { games: 30, pValue: 1e-5 };

/** For each contender, from 1. Those who follow a contender share its place, down to the last that it does not really beat. */
export function placesOf({ strategies, complete }: BenchmarkReport, scoreboard: Scoreboard): number[] {
  const ranked = [...strategies.keys()].sort((a, b) => strategies[a]!.rank - strategies[b]!.rank);
  const beats = (one: number, other: number) => {
    const { rank, games, withinNoiseOf } = strategies[one]!;
    if (games === 0 || rank >= strategies[other]!.rank || withinNoiseOf.includes(strategies[other]!.name))
      return false;
    const { pValue } = scoreboard.pair(one, other).costs;
    return complete || (games >= WHILE_RUNNING.games && pValue < WHILE_RUNNING.pValue);
  };
  const places = strategies.map(() => 0);
  for (let first = 0; first < ranked.length;) {
    const end = ranked.findLastIndex((other) => !beats(ranked[first]!, other)) + 1;
    for (const contender of ranked.slice(first, end)) places[contender] = first + 1;
    first = end;
  }
  return places;
}

export interface Verdict {
  sentence: string;
  /** Only once it is really better than everyone else. */
  winner?: ContenderReport;
}

export function verdictOf(report: BenchmarkReport, places: readonly number[], unit: Game['unit']): Verdict {
  const { strategies, complete, best } = report;
  const { games } = strategies[0]!;
  const leaders = byRank(strategies.filter((_, contender) => places[contender] === 1));
  const [first, second] = byRank(strategies) as [ContenderReport, ContenderReport?];
  if (!second) return { sentence: `${first.name} has no rival.` };
  if (games > 0 && best === null) return { sentence: 'Nobody has won a game.' };
  if (leaders.length === 1) {
    const lead = (second.cost! - first.cost!).toFixed(1);
    const isInMoves = first.wins === games && second.wins === games;
    return {
      sentence: `${first.name} is best, by ${isInMoves ? `${lead} ${unit.many}` : `a cost of ${lead}`}.`,
      winner: first,
    };
  }
  // While it runs, a crowd at the top may only be short of games, however far apart its means are.
  if (!complete && (leaders.length > 2 || leaders.length === strategies.length))
    return { sentence: 'It is too early to say.' };
  if (leaders.length === strategies.length)
    return { sentence: `${count(games, 'game')} cannot tell them apart.` };
  if (leaders.length > 2) return { sentence: `The top ${leaders.length} are too close to call.` };
  return { sentence: `Too close: ${first.name} or ${second.name}.` };
}
