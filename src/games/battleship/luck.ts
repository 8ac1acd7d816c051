import { Match } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import { sumOf } from '../../core/numbers';
import { beliefOf } from './belief';
import { chanceOfHit } from './belief/belief';
import { battleshipRules } from './rules';
import { MISS, type BattleshipOptions, type Layout } from './rules/types';

/** Players who know the board, by the share of their probes that use what they know. */
const SHARES_KNOWN = [0.3, 0.6, 0.95];
/** After this many misses for each cell of the fleet, none of them is likelier than a fair player. */
const MOST_MISSES = 10;
/** The chances are estimates, so no hit counts as impossible. */
const LEAST_CHANCE = 1e-4;

/**
 * How many times likelier these answers are for a player who knows the board than for one who does not.
 * By Ville's inequality, fair play reaches odds of N in at most one game of N, whatever its strategy.
 */
export function oddsOfKnowing(options: BattleshipOptions, layout: Layout, probes: readonly number[]): number {
  const rules = battleshipRules(options);
  const match = new Match(rules, rules.start(layout), chanceOf('', 1));
  const belief = beliefOf(options, match.view);
  let odds = SHARES_KNOWN.map(() => 1);
  let missesLeft = MOST_MISSES * sumOf(options.fleet);
  for (const cell of probes) {
    const chance = Math.max(LEAST_CHANCE, chanceOfHit(belief.update(), cell));
    match.play(cell);
    const isHit = match.view.marks[cell] !== MISS;
    odds = SHARES_KNOWN.map((share, at) => odds[at]! * (1 - share + (isHit ? share / chance : 0)));
    if (!isHit && --missesLeft === 0) break;
  }
  return sumOf(odds) / odds.length;
}
