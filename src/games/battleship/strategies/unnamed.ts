import { heatFromWeights, type StartSearch } from '../../../core/game/strategy';
import type { Belief } from '../belief/belief';
import { UnnamedBelief } from '../belief/unnamed';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { CacheCursor, cacheFor } from './position-cache';
import { explainProbe } from './reasons';

/** A deterministic strategy for games whose hits are unnamed. `choose` is given a belief that is up to date. */
export function unnamedSearch(
  options: BattleshipOptions,
  choose: (belief: Belief) => number,
): StartSearch<Battleship> {
  const cache = cacheFor(options);
  return (view) => {
    let belief: Belief | undefined;
    const current = () => (belief ??= new UnnamedBelief(options, view)).update();
    const cached = new CacheCursor(cache, view, () => [choose(current())]);
    return {
      choose: () => cached.nextProbe(),
      heat: () => heatFromWeights(current().shownChances(), options.size),
      explain: (move: number) => explainProbe(current(), move),
    };
  };
}
