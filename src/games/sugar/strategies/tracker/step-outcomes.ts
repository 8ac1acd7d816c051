import type { JungleTables } from '../../belief/jungle-tables';
import { WARM_WITHIN, warmthAt } from '../../rules/jungle';
import type { SugarView, Warmth } from '../../rules/types';
import { UNREACHABLE, type Routes } from '../routes';
import { FeatureSums, type Prospect } from './feature-sums';
import type { Network } from './network';

export type StepOutcomes = Record<Warmth | 'found', Prospect>;

/**
 * Returns a function that gives the outcomes of a step. `forecast` has the chance that Sugar is on each cell next turn.
 */
export function outcomesOfSteps(
  tables: JungleTables,
  view: Readonly<SugarView>,
  routes: Routes,
  forecast: Readonly<Float64Array>,
  correction: Network | undefined,
): (to: number) => StepOutcomes {
  const fromCamp = tables.distancesFrom(view.camp);
  const fromPlayer = tables.distancesFrom(view.player);

  // Far cells are cold after any step, so they are summed only once, grouped by which first steps lead toward them.
  const near: number[] = [];
  const far: FeatureSums[] = [];
  for (let cell = 0; cell < forecast.length; cell++) {
    const chance = forecast[cell]!;
    const length = routes.lengths[cell]!;
    if (chance === 0 || length === UNREACHABLE) continue;
    if (fromPlayer[cell]! <= WARM_WITHIN + 1) near.push(cell);
    else (far[routes.starts[cell]!] ??= new FeatureSums(tables)).add(cell, chance, length, fromCamp[cell]!);
  }

  return (to) => {
    const distances = tables.distancesFrom(to);
    const sums = {
      hot: new FeatureSums(tables),
      warm: new FeatureSums(tables),
      cold: new FeatureSums(tables),
    };
    far.forEach((farSums, starts) => sums.cold.merge(farSums, routes.change(to, starts)));
    for (const cell of near) {
      if (cell === to) continue;
      sums[warmthAt(distances[cell]!)].add(
        cell,
        forecast[cell]!,
        routes.lengthAfter(to, cell),
        fromCamp[cell]!,
      );
    }
    return {
      found: { chance: forecast[to]!, guesses: fromCamp[to]! },
      hot: sums.hot.prospect(to, fromCamp[to]!, correction),
      warm: sums.warm.prospect(to, fromCamp[to]!, correction),
      cold: sums.cold.prospect(to, fromCamp[to]!, correction),
    };
  };
}

export function expectedGuesses({ found, hot, warm, cold }: StepOutcomes): number {
  return [found, hot, warm, cold].reduce((sum, { chance, guesses }) => sum + chance * guesses, 0);
}
