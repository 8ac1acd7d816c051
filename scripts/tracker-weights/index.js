// Rebuilds the corrections to `tracker`'s estimate, one for each preset's kind of jungle. It starts from nothing
// and is seeded, so it always gives the same ones. It takes about three minutes.
// Usage: npm run build && node scripts/tracker-weights && npm run build
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const prettier = require('prettier');
const { chanceOf, Random } = require('../../dist/core/game/random');
const { JungleTables } = require('../../dist/games/sugar/belief/jungle-tables');
const { sugarRules } = require('../../dist/games/sugar/rules');
const { presets } = require('../../dist/games/sugar/rules/presets');
const { kindOf } = require('../../dist/games/sugar/strategies/tracker/estimate');
const { Learner } = require('./learner');
const { examplesFrom } = require('./searches');

const WEIGHTS = join(__dirname, '../../src/games/sugar/strategies/tracker/weights.json');

const SEED = 'weights';
const UNITS = 16;
/** Each round plays with the correction so far until it has this many examples. Large jungles are slow to play. */
const PLANS = {
  classic: { rounds: 80, examples: 5000 },
  wild: { rounds: 40, examples: 4000 },
  nightmare: { rounds: 40, examples: 3000 },
  canopy: { rounds: 40, examples: 3000 },
  tesseract: { rounds: 30, examples: 2000 },
};
/** Older examples tell of a tracker that played worse. */
const ROUNDS_KEPT = 8;
const DRAWS_PER_EXAMPLE = 8;
/** It falls evenly toward 0. */
const FIRST_RATE = 0.01;

function fit(options, plan) {
  const rules = sugarRules(options);
  const tables = new JungleTables(options);
  let correction = { base: 0, units: [] };
  let learner;
  let kept = [];
  for (let round = 0, game = 0; round < plan.rounds; round++) {
    const examples = [];
    while (examples.length < plan.examples)
      examples.push(...examplesFrom({ rules, tables, correction }, chanceOf(SEED, game++)));
    kept = [...kept, examples].slice(-ROUNDS_KEPT);
    learner ??= new Learner(UNITS, examples, new Random([SEED]));
    learner.learn(kept.flat(), DRAWS_PER_EXAMPLE * plan.examples, FIRST_RATE * (1 - round / plan.rounds));
    correction = learner.network();
  }
  return correction;
}

async function main() {
  const corrections = {};
  for (const { name, options } of presets) {
    console.error(`Fitting ${name}`);
    corrections[kindOf(options)] = fit(options, PLANS[name]);
  }
  const style = { ...(await prettier.resolveConfig(WEIGHTS)), filepath: WEIGHTS };
  writeFileSync(WEIGHTS, await prettier.format(JSON.stringify(corrections), style));
  console.error(`Wrote ${WEIGHTS}`);
}

main();
