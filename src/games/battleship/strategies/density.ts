import { heatFromWeights } from '../../../core/strategy';
import type { StartSearch } from '../../../core/strategy';
import { firstBest } from '../belief/belief';
import { NamedBelief } from '../belief/named';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { Likeliest } from './fast/likeliest';
import { canPack, PackedBelief } from './fast/packed-belief';
import { CacheCursor, PositionCache } from './position-cache';
import { describeProbe } from './reasons';
import { unnamedSearch } from './unnamed';

const SMALL_BOARD = 12;

export function density(options: BattleshipOptions): StartSearch<Battleship> {
  if (options.reports === 'sunk') return unnamedSearch(options, (belief) => firstBest(belief.chances()));
  const likeliest = canPack(options) ? new Likeliest(new PackedBelief(options)) : undefined;
  // On a small board, working a probe out is quicker than looking it up.
  const cache = likeliest && options.size <= SMALL_BOARD ? undefined : new PositionCache();
  return (view) => {
    let belief: NamedBelief | undefined;
    const current = () => (belief ??= new NamedBelief(options, view)).update();
    const decide = likeliest ? () => likeliest.cell(view) : () => firstBest(current().chances());
    const cached = cache && new CacheCursor(cache, view, () => [decide()]);
    return {
      choose: cached ? () => cached.nextProbe() : decide,
      heat: () => heatFromWeights(current().shownChances(), options.size),
      explain: (move: number) => `Likeliest cell: ${describeProbe(current(), move)}`,
    };
  };
}
