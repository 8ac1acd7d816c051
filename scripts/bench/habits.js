// How strategies fare on the classic board against fleets that are placed by habit.
const { startMatch } = require('../../dist/core/game/match');
const { chanceOf } = require('../../dist/core/game/random');
const { resolveOptions } = require('../../dist/core/game/setup');
const { playOut, searcherFor } = require('../../dist/core/game/strategy');
const { findGame } = require('../../dist/games');
const { cellsOf, placementsOf, collides } = require('../../dist/games/battleship/rules/fleet');
const { admiral } = require('../../dist/games/battleship/strategies/admiral');
const { hideFleet } = require('../../dist/games/battleship/strategies/hiding');
const { strategic } = require('../../dist/games/battleship/strategies/strategic');

const SEED = 'report';
const GAMES = 1000;
const game = findGame('battleship');
const options = resolveOptions(game, 'classic');
const rules = game.rules(options);
const { size, fleet } = options;
const starts = { admiral: admiral(options), strategic: strategic(options) };

const spotsOf = (placement, length) =>
  cellsOf(placement, length).map((cell) => [Math.floor(cell / size), cell % size]);
const depth = ([row, column]) => Math.min(row, column, size - 1 - row, size - 1 - column);
const gap = (one, other) =>
  Math.min(...one.flatMap(([a, b]) => other.map(([c, d]) => Math.max(Math.abs(a - c), Math.abs(b - d)))));
const everyCell = (fits) => (ship) => ship.every(fits);

/** Whether a ship's cells fit, given the ships before it. `admiral` was never tuned on the last five. */
const HABITS = {
  uniform: () => true,
  'along the border': everyCell((spot) => depth(spot) === 0),
  'touching the border': (ship) => ship.some((spot) => depth(spot) === 0),
  'off the border': everyCell((spot) => depth(spot) > 0),
  'in a 6x6 corner': everyCell(([row, column]) => row >= 4 && column < 6),
  'in the outer two rings': everyCell((spot) => depth(spot) <= 1),
  'in two opposite 5x5 corners': everyCell(([row, column]) => row < 5 === column < 5),
  'in the top three rows': everyCell(([row]) => row < 3),
  'side by side': (ship, laid) => laid.length === 0 || laid.some((other) => gap(ship, other) === 1),
  'in the middle columns': everyCell(([, column]) => column >= 3 && column <= 6),
  'clear of the diagonals': everyCell(([row, column]) => row !== column && row + column !== size - 1),
  'far apart': (ship, laid) => laid.every((other) => gap(ship, other) > 2),
  'in a triangle below a diagonal': everyCell(([row, column]) => row > column),
  'on even rows and columns': ([[row, column], [nextRow]]) => (row === nextRow ? row : column) % 2 === 0,
  'clear of the middle 4x4': everyCell((spot) => depth(spot) < 3),
  'on the middle cross': (ship) => ship.some((spot) => spot.some((index) => index === 4 || index === 5)),
  'each with an end on the border': (ship) => ship.filter((spot) => depth(spot) === 0).length === 1,
};

function layoutBy(fits, random) {
  const choices = fleet.map((length) =>
    placementsOf(size, length).filter((next) => fits(spotsOf(next, length), [])),
  );
  for (;;) {
    const layout = [];
    const isLaid = fleet.every((length, ship) => {
      const next = random.pick(choices[ship]);
      const laid = layout.map((placement, index) => spotsOf(placement, fleet[index]));
      return !collides(options, layout, next) && fits(spotsOf(next, length), laid) && layout.push(next);
    });
    if (isLaid) return layout;
  }
}

const layoutsBy = (fits, count) =>
  Array.from({ length: count }, (_, index) => layoutBy(fits, chanceOf(SEED, index)('deal')));

function probes(name, layout, gameNumber) {
  const match = startMatch(rules, chanceOf(SEED, gameNumber), layout);
  playOut(match, searcherFor(match, name, starts[name]));
  return match.view.moves;
}

function describe(name, layouts) {
  const counts = layouts.map((layout, index) => probes(name, layout, index));
  const mean = counts.reduce((a, b) => a + b) / counts.length;
  const variance = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (counts.length - 1);
  return `${name} ${mean.toFixed(2)} ± ${(1.96 * Math.sqrt(variance / counts.length)).toFixed(2)}`;
}

const compare = (layouts) =>
  Object.keys(starts)
    .map((name) => describe(name, layouts))
    .join(', ');

module.exports = async function* habits() {
  for (const [habit, fits] of Object.entries(HABITS)) {
    yield [habit, compare(layoutsBy(fits, habit === 'uniform' ? 20 * GAMES : GAMES))];
  }
  const hardest = layoutsBy(HABITS.uniform, 3000)
    .map((layout, index) => ({ layout, cost: probes('strategic', layout, index) }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 30);
  yield ["strategic's worst 30 of 3,000", compare(hardest.flatMap(({ layout }) => Array(30).fill(layout)))];
  const own = Array.from({ length: 2 * GAMES }, (_, index) =>
    hideFleet(options, chanceOf(SEED, index)('deal')),
  );
  yield ["admiral's own", compare(own)];
};
