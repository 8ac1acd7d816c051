import type { Random } from '../../../core/game/random';
import { leastBy } from '../../../core/numbers';
import { Coverage } from '../belief/coverage';
import { cellsOf, Dealer } from '../rules/fleet';
import type { BattleshipOptions, Layout } from '../rules/types';

/** The deals to choose among. More would hide better from a strategy, but so predictably that a person could learn it. */
const CANDIDATES = 8;

/**
 * How much of a fleet lies where a seeker looks first. Short ships count most, since they decide the length of a game.
 */
function exposure({ size, fleet }: BattleshipOptions, layout: Layout): number {
  const { counts } = new Coverage(size, Math.max(...fleet));
  return layout.reduce((sum, placement, ship) => {
    const length = fleet[ship]!;
    return (
      sum + cellsOf(placement, length).reduce((attention, cell) => attention + counts[cell]!, 0) / length ** 3
    );
  }, 0);
}

/** The least exposed of a few uniform deals, so that any layout can still turn up. */
export function hideFleet(options: BattleshipOptions, random: Random): Layout {
  const dealer = new Dealer(options);
  const candidates = Array.from({ length: CANDIDATES }, () => dealer.deal(random));
  return leastBy(candidates, (layout) => exposure(options, layout));
}
