// Plans the hunt for the carrier after the submarine is found, for each point of the opening.
const { cellsOf, placementsOf } = require('../../dist/games/battleship/rules/fleet');
const { SIZE, CELLS, CARRIER, Water, accepts, cheapest, greedyHunt, quickHunt } = require('./board');

const STEPS_PER_PLACEMENT = 1000;
/** The starting temperature, for each probe of the hunt. */
const HEAT = 0.12;
/** Turns kept free at the end of a hunt, so that annealing can lengthen it. */
const SPARE_TURNS = 8;
const NEARBY = [1, 2, SIZE - 1, SIZE, SIZE + 1, 2 * SIZE].flatMap((step) => [step, -step]);

/** A hunt as the turn on which each cell is probed. A placement costs the earliest turn among its cells. */
class Schedule {
  constructor(water, order) {
    this.never = order.length + SPARE_TURNS;
    this.turns = new Int32Array(CELLS).fill(this.never);
    this.cells = [...order];
    for (let cell = 0; this.cells.length < this.never; cell++)
      if (!order.includes(cell)) this.cells.push(cell);
    this.cells.forEach((cell, turn) => (this.turns[cell] = turn));

    const open = placementsOf(SIZE, CARRIER)
      .map((placement) => cellsOf(placement, CARRIER))
      .filter((cells) => cells.every((cell) => !water.closed[cell]));
    // For each cell, the other cells of every placement through it, end to end.
    this.partners = Array.from({ length: CELLS }, (_, cell) =>
      Int32Array.from(
        open
          .filter((cells) => cells.includes(cell))
          .flat()
          .filter((other) => other !== cell),
      ),
    );
  }

  /** Gives a cell another turn, and returns how much that adds to the cost. */
  move(cell, turn) {
    const { turns } = this;
    const partners = this.partners[cell];
    let change = 0;
    for (let at = 0; at < partners.length; at += CARRIER - 1) {
      const otherwise = Math.min(
        turns[partners[at]],
        turns[partners[at + 1]],
        turns[partners[at + 2]],
        turns[partners[at + 3]],
      );
      change += Math.min(turn, otherwise) - Math.min(turns[cell], otherwise);
    }
    turns[cell] = turn;
    return change;
  }

  /** Exchanges the turns of two cells, if annealing accepts it. */
  trySwap(cell, other, temperature, random) {
    const [turn, otherTurn] = [this.turns[cell], this.turns[other]];
    if (accepts(this.move(cell, otherTurn) + this.move(other, turn), temperature, random)) {
      this.cells[turn] = other;
      if (otherTurn < this.never) this.cells[otherTurn] = cell;
    } else {
      this.turns[cell] = turn;
      this.turns[other] = otherTurn;
    }
  }
}

function anneal(water, { order }, random) {
  const schedule = new Schedule(water, order);
  const steps = STEPS_PER_PLACEMENT * water.coverage.total;
  for (let step = 0; step < steps; step++) {
    const cell = random.pick(schedule.cells);
    const other = step % 3 === 0 ? random.pick(schedule.cells) : cell + random.pick(NEARBY);
    if (other < 0 || other >= CELLS) continue;
    schedule.trySwap(cell, other, HEAT * order.length * (1 - step / steps), random);
  }
  return completed(water, schedule.cells);
}

/** The hunt over these cells, with more added for any placement that they let through. */
function completed(water, cells) {
  const rest = new Water().copy(water);
  for (const cell of cells) rest.probe(cell);
  return greedyHunt(water, [...cells, ...quickHunt(rest).order]);
}

/** Entry `n` is the hunt to follow when probe `n` of the opening, counting from 0, hits the submarine. */
function planHunts(opening, random) {
  const waters = opening.map((_, turn) => new Water(opening.slice(0, turn + 1)));
  const hunts = waters.map(quickHunt);
  const turns = [...opening.keys()];
  // Neighbouring turns differ by one probe, so a good hunt is passed down the opening and back up it.
  let previous = hunts[0];
  for (const turn of [...turns, ...turns.toReversed()]) {
    const start = cheapest([hunts[turn], completed(waters[turn], previous.order)]);
    previous = hunts[turn] = cheapest([start, anneal(waters[turn], start, random)]);
  }
  return hunts;
}

module.exports = { planHunts };
