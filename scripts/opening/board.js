const { Coverage } = require('../../dist/games/battleship/belief/coverage');

const SIZE = 25;
const CELLS = SIZE * SIZE;
const CARRIER = 5;
const SUBMARINE = 3;

const diagonalOf = (cell) => Math.floor(cell / SIZE) + (cell % SIZE);

/** The carrier's placements that a list of misses has left. */
class Water {
  coverage = new Coverage(SIZE, CARRIER);
  closed = new Uint8Array(CELLS);

  constructor(misses = []) {
    for (const cell of misses) this.probe(cell);
  }

  probe(cell) {
    this.coverage.close(cell, this.closed);
    this.closed[cell] = 1;
  }

  copy(other) {
    this.coverage.counts.set(other.coverage.counts);
    this.coverage.total = other.coverage.total;
    this.closed.set(other.closed);
    return this;
  }
}

/**
 * The probes that it takes to finish off `count` placements after a hit that they all share, summed.
 * A probe gives about a bit; until sunk only the misses count, so this lies between the two stopping rules.
 */
const FINISHING = Array.from({ length: 2 * CARRIER + 1 }, (_, count) => 0.75 * count * Math.log2(count || 1));

const scratch = new Water();
const waiting = new Int16Array(2 * CELLS);

/**
 * Hunts the carrier as the strategy does: always the first of `cells` that tests the most placements.
 * The cost is the number of probes, summed over the placements.
 */
function greedyHunt(water, cells) {
  const { coverage } = scratch.copy(water);
  const { counts } = coverage;
  const order = [];
  let cost = 0;
  waiting.set(cells);
  // Counts only fall, so one pass for each count finds the cells in the right order.
  for (let count = 2 * CARRIER, left = cells.length; count > 0; count--) {
    let kept = 0;
    for (let index = 0; index < left; index++) {
      const cell = waiting[index];
      if (counts[cell] === count) {
        cost += coverage.total + FINISHING[count];
        order.push(cell);
        scratch.probe(cell);
      } else if (counts[cell] > 0) waiting[kept++] = cell;
    }
    left = kept;
  }
  return { order, cost };
}

const DOWNWARD = Int16Array.from({ length: CELLS }, (_, cell) => cell).sort(
  (a, b) => diagonalOf(a) - diagonalOf(b) || a - b,
);
const UPWARD = DOWNWARD.toReversed();

const cheapest = (hunts) => hunts.reduce((best, hunt) => (hunt.cost < best.cost ? hunt : best));

/** A fair hunt, found quickly. Going diagonal by diagonal packs the probes against those already made. */
const quickHunt = (water) => cheapest([greedyHunt(water, DOWNWARD), greedyHunt(water, UPWARD)]);

/** The rule of simulated annealing: always take a gain, and take a loss less often the colder it is. */
const accepts = (loss, temperature, random) => loss <= 0 || loss < -temperature * Math.log(random.fraction());

module.exports = {
  SIZE,
  CELLS,
  CARRIER,
  SUBMARINE,
  FINISHING,
  Water,
  accepts,
  cheapest,
  diagonalOf,
  greedyHunt,
  quickHunt,
};
