const { battleship, benchmark } = require('../../dist/index.js');
const { cellsOf, placementsOf } = require('../../dist/games/battleship/fleet.js');
const { bench, quantile } = require('./run.js');

const ROUNDS = 3;
const GAMES = 1_000_000;

/** The baseline: a density search that checks every placement afresh before each probe. */
const naive = {
  name: 'naive',
  prepare({ size, fleet }) {
    const placements = fleet.map((length) => placementsOf(size, length).map((ship) => cellsOf(ship, length)));
    return (view) => ({ choose: () => likeliestCell(placements, view) });
  },
};

function likeliestCell(placements, { marks, hits }) {
  const chances = new Array(marks.length).fill(0);
  placements.forEach((all, ship) => {
    const isOwn = (cell) => marks[cell] === ship + 1;
    const fitting = all.filter(
      (cells) =>
        cells.every((cell) => marks[cell] === 0 || isOwn(cell)) &&
        (!hits[ship] || cells.filter(isOwn).length === hits[ship]),
    );
    for (const cells of fitting)
      for (const cell of cells) if (marks[cell] === 0) chances[cell] += 1 / fitting.length;
  });
  return chances.indexOf(Math.max(...chances));
}

module.exports = async function* speed() {
  const rates = { naive: [], brief: [], one: [], two: [] };
  const strategic = async (flags) =>
    (await bench(`battleship --strategies strategic --until sunk --seed speed ${flags}`)).gamesPerSecond;
  for (let round = 0; round < ROUNDS; round++) {
    const baseline = await benchmark(battleship, {
      options: { until: 'sunk' },
      strategies: [naive],
      games: 200,
      seed: 'speed',
    });
    rates.naive.push(baseline.strategies[0].gamesPerSecond);
    rates.brief.push(await strategic('--jobs 1'));
    rates.one.push(await strategic(`--jobs 1 --games ${GAMES}`));
    rates.two.push(await strategic(`--jobs 2 --games ${GAMES}`));
  }
  const [base, brief, one, two] = Object.values(rates).map((values) => quantile(values, 0.5));
  yield ['naive density search', `${base.toFixed(1)} games/s`];
  yield [
    'strategic until sunk, 1 job, 1,000 games',
    `${(brief / base).toFixed(0)} times that (${brief.toFixed(0)} games/s)`,
  ];
  yield [
    'strategic until sunk, 1 job, 1,000,000 games',
    `${(one / base).toFixed(0)} times that (${one.toFixed(0)} games/s)`,
  ];
  yield ['the same on 2 jobs, over 1 job', (two / one).toFixed(2)];
};
