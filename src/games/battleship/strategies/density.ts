import { heatFromWeights, type StartSearch } from '../../../core/game/strategy';
import { firstBest } from '../belief/belief';
import { NamedBelief } from '../belief/named';
import { canFollow, kernelFollowing } from '../kernel';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { CacheCursor, cacheFor } from './position-cache';
import { describeProbe } from './reasons';
import { unnamedSearch } from './unnamed';

export function density(options: BattleshipOptions): StartSearch<Battleship> {
  if (options.reports === 'sunk') return unnamedSearch(options, (belief) => firstBest(belief.chances()));
  const isInKernel = canFollow(options);
  const cache = cacheFor(options);
  return (view) => {
    let belief: NamedBelief | undefined;
    const current = () => (belief ??= new NamedBelief(options, view)).update();
    const cached = new CacheCursor(cache, view, () => [
      isInKernel ? kernelFollowing(options, view).densityProbe() : firstBest(current().chances()),
    ]);
    return {
      choose: () => cached.nextProbe(),
      heat: () => heatFromWeights(current().shownChances(), options.size),
      explain: (move: number) => `Likeliest cell: ${describeProbe(current(), move)}`,
    };
  };
}
