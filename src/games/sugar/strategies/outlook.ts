import { WARM_WITHIN, warmthAt } from '../jungle';
import type { SugarView, Warmth } from '../types';
import type { Atlas } from './atlas';
import { UNREACHABLE } from './routes';
import type { Routes } from './routes';
import { Tally } from './tally';
import type { Prospect } from './tally';

export type Outlook = Record<Warmth | 'found', Prospect>;

/** Gives the outlook of a step to any cell beside the player, with Sugar's next cell as forecast. */
export function outlooksOf(
  atlas: Atlas,
  view: Readonly<SugarView>,
  routes: Routes,
  forecast: Readonly<Float64Array>,
): (to: number) => Outlook {
  const fromCamp = atlas.distancesFrom(view.camp);
  const fromPlayer = atlas.distancesFrom(view.player);

  // Far cells are cold after any step, so they are tallied only once, by the steps that lead toward them.
  const near: number[] = [];
  const far: Tally[] = [];
  for (let cell = 0; cell < forecast.length; cell++) {
    const chance = forecast[cell]!;
    const length = routes.lengths[cell]!;
    if (chance === 0 || length === UNREACHABLE) continue;
    if (fromPlayer[cell]! <= WARM_WITHIN + 1) near.push(cell);
    else (far[routes.starts[cell]!] ??= new Tally(atlas)).add(cell, chance, length, fromCamp[cell]!);
  }

  return (to) => {
    const distances = atlas.distancesFrom(to);
    const tallies = { hot: new Tally(atlas), warm: new Tally(atlas), cold: new Tally(atlas) };
    far.forEach((tally, starts) => tallies.cold.merge(tally, routes.change(to, starts)));
    for (const cell of near) {
      if (cell === to) continue;
      tallies[warmthAt(distances[cell]!)].add(
        cell,
        forecast[cell]!,
        routes.lengthAfter(to, cell),
        fromCamp[cell]!,
      );
    }
    return {
      found: { chance: forecast[to]!, guesses: fromCamp[to]! },
      hot: tallies.hot.prospect(),
      warm: tallies.warm.prospect(),
      cold: tallies.cold.prospect(),
    };
  };
}

export function expectedGuesses({ found, hot, warm, cold }: Outlook): number {
  return [found, hot, warm, cold].reduce((sum, { chance, guesses }) => sum + chance * guesses, 0);
}
