// Fits the Battleship coach's weights for each kind of rules, and calibrates Sugar's coach for each preset. It starts from
// nothing and is seeded, so it always gives the same figures. It takes about five minutes.
// Usage: npm run build && node scripts/coach-weights [battleship] [sugar] && npm run build
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { kindOf } = require('../../dist/games/battleship/coach/estimate');
const { JungleTables } = require('../../dist/games/sugar/belief/jungle-tables');
const { calibrate, keyOf } = require('../../dist/games/sugar/coach/calibration');
const { presets } = require('../../dist/games/sugar/rules/presets');
const { BOARDS, examplesOn } = require('./examples');
const { leastSquares } = require('./least-squares');

/** Thirty times what the coach spends on a jungle that is no preset. */
const SUGAR_WORK = 18_000_000;

const FIRST_GUESS = {
  inOpenWater: 0.3,
  atBusiestCells: 0.3,
  byLines: 0.2,
  onLattice: 0.2,
  claimedBySuspects: 1,
  claimedByHidden: 1,
  foundLate: 1,
  blocksOneCell: 1,
  earlyFinds: 0.3,
  halving: 0.45,
  halvingIfShort: 0.6,
  unnamed: 0,
  firstHit: 0,
  alsoHunting: 0.3,
};

function* fitBattleship() {
  for (const kind of new Set(BOARDS.map(({ options }) => kindOf(options)))) {
    console.error(`Fitting ${kind}`);
    const examples = BOARDS.filter(({ options }) => kindOf(options) === kind).flatMap(examplesOn);
    yield [kind, leastSquares(FIRST_GUESS, (weights) => examples.map((errorWith) => errorWith(weights)))];
  }
}

function* calibrateSugar() {
  for (const { name, options } of presets) {
    console.error(`Calibrating ${name}`);
    const { pace, charge } = calibrate(new JungleTables(options), SUGAR_WORK);
    yield [keyOf(options), { pace: Number(pace.toFixed(3)), charge: Number(charge.toFixed(3)) }];
  }
}

const JOBS = { battleship: ['weights.json', fitBattleship], sugar: ['calibration.json', calibrateSugar] };

const wanted = process.argv.slice(2);
for (const [game, [file, measure]] of Object.entries(JOBS)) {
  if (wanted.length > 0 && !wanted.includes(game)) continue;
  const path = join(__dirname, '../../src/games', game, 'coach', file);
  writeFileSync(path, `${JSON.stringify(Object.fromEntries(measure()), null, 2)}\n`);
  console.error(`Wrote ${path}`);
}
