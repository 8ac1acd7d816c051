import { heatFromWeights } from '../../../core/strategy';
import type { StartSearch } from '../../../core/strategy';
import { firstBest, FleetBelief } from '../belief/fleet-belief';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { CacheCursor, PositionCache } from './position-cache';
import { describeProbe } from './reasons';

export function density(options: BattleshipOptions): StartSearch<Battleship> {
  const cache = new PositionCache();
  return (view) => {
    let belief: FleetBelief | undefined;
    const current = () => (belief ??= new FleetBelief(options, view)).update();
    const cached = new CacheCursor(cache, view, () => [firstBest(current().chances())]);
    return {
      choose: () => cached.nextProbe(),
      heat: () => heatFromWeights(current().shownChances(), options.size),
      explain: (move: number) => `Likeliest cell: ${describeProbe(current(), move)}`,
    };
  };
}
