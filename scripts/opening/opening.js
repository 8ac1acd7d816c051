// Orders the lattice that the search follows while both ships are hidden.
const { SIZE, SUBMARINE, Water, accepts, diagonalOf } = require('./board');
const { SUBMARINES, meanProbes } = require('./estimate');

/** `vary` makes a neighbour of a candidate. Returns the best candidate met. */
function anneal({ start, vary, cost, steps, heat }, random) {
  let current = { candidate: start, cost: cost(start) };
  let best = current;
  for (let step = 0; step < steps; step++) {
    const candidate = vary(current.candidate);
    const next = { candidate, cost: cost(candidate) };
    if (accepts(next.cost - current.cost, heat * (1 - step / steps), random)) current = next;
    if (current.cost < best.cost) best = current;
  }
  return best.candidate;
}

/** The greedy order of a lattice, for a taste: a weight for the submarine and a bonus for each diagonal. */
function orderByTaste(lattice, [weight, ...bonuses]) {
  const water = new Water();
  const { counts } = water.coverage;
  const liking = lattice.map(
    (cell) => weight * SUBMARINES.counts[cell] + bonuses[Math.floor(diagonalOf(cell) / SUBMARINE)],
  );
  return lattice.map(() => {
    let best = 0;
    for (let at = 1; at < lattice.length; at++) {
      if (liking[at] + counts[lattice[at]] > liking[best] + counts[lattice[best]]) best = at;
    }
    liking[best] = -Infinity;
    water.probe(lattice[best]);
    return lattice[best];
  });
}

/** Finds the opening's broad shape: which diagonals come early. Moving single cells cannot get that far. */
function sketch(lattice, steps, random) {
  const diagonals = Math.ceil((2 * SIZE - 1) / SUBMARINE);
  const nudge = (value) => (random.below(8) === 0 ? value + 4 * (random.fraction() - 0.5) : value);
  const cost = (taste) => meanProbes(orderByTaste(lattice, taste), 13);
  const start = [2, ...new Array(diagonals).fill(0)];
  return orderByTaste(
    lattice,
    anneal({ start, vary: (taste) => taste.map(nudge), cost, steps, heat: 0.06 }, random),
  );
}

/** Swaps two probes, or moves a short run of them; mostly not far. */
function rearranged(opening, random) {
  const from = random.below(opening.length);
  const reach = random.pick([10, 30, 100]);
  const to = Math.min(opening.length - 1, Math.max(0, from + random.below(2 * reach + 1) - reach));
  if (random.below(3) === 0) return opening.with(from, opening[to]).with(to, opening[from]);
  const order = [...opening];
  order.splice(to, 0, ...order.splice(from, random.pick([1, 1, 1, 2, 3, 6])));
  return order;
}

function polish(opening, { steps, heat, stride }, random) {
  const vary = (order) => rearranged(order, random);
  return anneal({ start: opening, vary, cost: (order) => meanProbes(order, stride), steps, heat }, random);
}

module.exports = { sketch, polish };
