// Rebuilds the book that `strategic` follows on the assignment's board. Seeded, so it always gives the same one.
// Usage: npm run build && node scripts/opening && npm run build
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const prettier = require('prettier');
const { Random } = require('../../dist/core/game/random');
const { lattice } = require('../../dist/games/battleship/strategies/lattice');
const { SIZE, SUBMARINE } = require('./board');
const { meanProbes } = require('./estimate');
const { planHunts } = require('./hunts');
const { polish, sketch } = require('./opening');

const BOOK = join(__dirname, '../../src/games/battleship/strategies/book.json');

const SKETCHES = 12;
const SKETCH_STEPS = 4000;
/** Fewer openings go on to each round, and are judged more finely. */
const ROUNDS = [
  { keep: 8, steps: 20_000, heat: 0.003, stride: 8 },
  { keep: 3, steps: 150_000, heat: 0.005, stride: 8 },
  { keep: 1, steps: 500_000, heat: 0.004, stride: 4 },
  { keep: 1, steps: 60_000, heat: 0.0005, stride: 1 },
];

function ranked(openings) {
  const means = new Map(openings.map((opening) => [opening, meanProbes(opening, 1)]));
  const order = openings.toSorted((a, b) => means.get(a) - means.get(b));
  console.error(`Estimated means: ${order.map((opening) => means.get(opening).toFixed(3)).join(' ')}`);
  return order;
}

async function main() {
  const random = new Random(['book']);
  // Up to symmetry there are two lattices: with a corner, and without.
  const sketches = Array.from({ length: SKETCHES }, (_, index) =>
    sketch(lattice(SIZE, SUBMARINE, index % 2), SKETCH_STEPS, random),
  );
  let openings = ranked(sketches);
  for (const round of ROUNDS) {
    openings = ranked(openings.slice(0, round.keep).map((opening) => polish(opening, round, random)));
  }
  const [opening] = openings;
  const carrierHunts = planHunts(opening, random).map(({ order }) => order);

  const style = { ...(await prettier.resolveConfig(BOOK)), filepath: BOOK };
  writeFileSync(BOOK, await prettier.format(JSON.stringify({ opening, carrierHunts }), style));
  console.error(`Wrote ${BOOK}`);
}

main();
