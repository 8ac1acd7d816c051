import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { JungleTables } from '../../../src/games/sugar/belief/jungle-tables';
import { SugarBelief } from '../../../src/games/sugar/belief/sugar-belief';
import { sugarRules } from '../../../src/games/sugar/rules';
import { warmthAt } from '../../../src/games/sugar/rules/jungle';
import { presets } from '../../../src/games/sugar/rules/presets';
import type { SugarOptions } from '../../../src/games/sugar/rules/types';
import { Routes } from '../../../src/games/sugar/strategies/routes';
import { correctionFor, inputsOf } from '../../../src/games/sugar/strategies/tracker/estimate';
import { FeatureSums } from '../../../src/games/sugar/strategies/tracker/feature-sums';
import { outcomesOfSteps } from '../../../src/games/sugar/strategies/tracker/step-outcomes';

const CLASSIC = presets[0]!.options;

function opening(options: SugarOptions) {
  const tables = new JungleTables(options);
  const { view } = startMatch(sugarRules(options), chanceOf('estimate', 0));
  const forecast = new SugarBelief(tables, view).forecast();
  return {
    tables,
    view,
    forecast,
    outcomesOf: outcomesOfSteps(tables, view, new Routes(tables, view), forecast),
  };
}

describe.each(presets)('the estimate on $name', ({ options }) => {
  it('has a correction with a weight for each input', () => {
    const { view, outcomesOf } = opening(options);
    const inputs = inputsOf(outcomesOf(view.player).cold.features!);
    const lengths = correctionFor(options)!.units.map(({ weights }) => weights.length);
    expect(new Set(lengths)).toEqual(new Set([inputs.length]));
  });

  it('gets the same features from far cells summed once as from summing them for each step', () => {
    const { tables, view, forecast, outcomesOf } = opening(options);
    const { jungle } = tables;
    for (const { to } of tables.legalSteps(view)) {
      const sums = new FeatureSums(tables);
      forecast.forEach((chance, cell) => {
        const steps = jungle.distance(to, cell);
        if (warmthAt(steps) === 'cold') sums.add(cell, chance, steps, jungle.distance(view.camp, cell));
      });
      const plain = inputsOf(sums.prospect(to, jungle.distance(view.camp, to)).features!);
      expect(inputsOf(outcomesOf(to).cold.features!)).toEqual(plain.map((value) => expect.closeTo(value, 8)));
    }
  });
});

it('a correction serves only the shape and the gait that it was fitted to', () => {
  expect(correctionFor({ ...CLASSIC, predators: 5, depth: 4 })).toBe(correctionFor(CLASSIC));
  const others = [
    { size: 11 },
    { trail: 10 },
    { restless: true },
    { diagonal: true },
    { dimensions: 3, depth: 2 },
  ];
  expect(others.filter((changes) => correctionFor({ ...CLASSIC, ...changes }))).toEqual([]);
});
