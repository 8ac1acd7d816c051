import { heatFromWeights } from '../../../core/strategy';
import type { StartSearch } from '../../../core/strategy';
import { firstBest } from '../belief/belief';
import { NamedBelief } from '../belief/named';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { CacheCursor, PositionCache } from './position-cache';
import { describeProbe } from './reasons';
import { unnamedSearch } from './unnamed';

export function density(options: BattleshipOptions): StartSearch<Battleship> {
  if (options.reports === 'sunk') return unnamedSearch(options, (belief) => firstBest(belief.chances()));
  const cache = new PositionCache();
  return (view) => {
    let belief: NamedBelief | undefined;
    const current = () => (belief ??= new NamedBelief(options, view)).update();
    const cached = new CacheCursor(cache, view, () => [firstBest(current().chances())]);
    return {
      choose: () => cached.nextProbe(),
      heat: () => heatFromWeights(current().shownChances(), options.size),
      explain: (move: number) => `Likeliest cell: ${describeProbe(current(), move)}`,
    };
  };
}
