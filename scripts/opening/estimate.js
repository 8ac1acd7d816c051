// Estimates the mean probes of an opening, quickly enough to be asked a million times.
const { Coverage } = require('../../dist/games/battleship/belief/coverage');
const { Random } = require('../../dist/core/game/random');
const { SIZE, CELLS, SUBMARINE, FINISHING, Water, quickHunt } = require('./board');

/** Finishing the first ship costs less than the last, because its misses also hunt the other. */
const FIRST_SHIP_SHARE = 0.45;
const MOST_REMEMBERED = 1_000_000;

// A submarine crosses the lattice exactly once, so no probe on it changes another's count.
const SUBMARINES = new Coverage(SIZE, SUBMARINE);
const EMPTY = new Water();

// The sum of these over a set of cells names the set, whatever its order.
const keys = new Random(['keys']);
const CELL_KEYS = Array.from({ length: CELLS }, () => keys.below(2 ** 45));
const huntCosts = new Map();

function carrierCost(water, key) {
  if (huntCosts.size > MOST_REMEMBERED) huntCosts.clear();
  if (!huntCosts.has(key)) huntCosts.set(key, quickHunt(water).cost);
  return huntCosts.get(key);
}

/** The probes that each submarine left would take, summed, going through the fullest cells first. */
function submarineCost(cellsByCount, placements) {
  let cost = 0;
  let left = placements;
  for (let count = cellsByCount.length - 1; count > 0; count--) {
    const cells = cellsByCount[count];
    cost += cells * (left + FINISHING[count]) - (count * cells * (cells - 1)) / 2;
    left -= count * cells;
  }
  return cost;
}

const water = new Water();

/**
 * Takes the ships as independent, and plans the hunt again after the first is hit. The carrier's hunt is
 * the slow part, so it is worked out every `stride` probes and interpolated between.
 */
function meanProbes(opening, stride) {
  const { coverage } = water.copy(EMPTY);
  const cellsByCount = new Array(2 * SUBMARINE + 1).fill(0);
  for (const cell of opening) cellsByCount[SUBMARINES.counts[cell]]++;
  let submarines = SUBMARINES.total;
  let key = 0;
  let earlierCost = carrierCost(water, key);
  let sum = 0;

  for (let turn = 0; turn < opening.length; turn++) {
    const cell = opening[turn];
    const carriersHit = coverage.counts[cell];
    const submarinesHit = SUBMARINES.counts[cell];
    sum += coverage.total * submarines;
    water.probe(cell);
    key += CELL_KEYS[cell];
    submarines -= submarinesHit;
    cellsByCount[submarinesHit]--;
    sum += carriersHit * submarineCost(cellsByCount, submarines);
    sum +=
      FIRST_SHIP_SHARE * (FINISHING[carriersHit] * submarines + FINISHING[submarinesHit] * coverage.total);

    if ((turn + 1) % stride !== 0) continue;
    const cost = carrierCost(water, key);
    for (let back = 0; back < stride; back++) {
      sum += SUBMARINES.counts[opening[turn - back]] * (cost + ((earlierCost - cost) * back) / stride);
    }
    earlierCost = cost;
  }
  return sum / (EMPTY.coverage.total * SUBMARINES.total);
}

module.exports = { SUBMARINES, meanProbes };
