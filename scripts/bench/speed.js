const { battleship, benchmark } = require('../../dist/index.js');
const { bench, quantile } = require('./run.js');

const ROUNDS = 3;
const GAMES = 1_000_000;

/** The baseline: a density search that lists every placement afresh before each probe. */
const naive = {
  name: 'naive',
  prepare: (options) => (view) => ({ choose: () => likeliestCell(options, view) }),
};

function likeliestCell({ size, fleet }, { marks, hits }) {
  const chances = new Array(size * size).fill(0);
  fleet.forEach((length, ship) => {
    const fits = (cells) =>
      cells.every((cell) => marks[cell] === 0 || marks[cell] === ship + 1) &&
      cells.filter((cell) => marks[cell] === ship + 1).length === hits[ship];
    const placements = [];
    for (let line = 0; line < size; line++) {
      for (let start = 0; start + length <= size; start++) {
        const along = [...Array(length).keys()].map((offset) => start + offset);
        placements.push(
          ...[along.map((at) => line * size + at), along.map((at) => at * size + line)].filter(fits),
        );
      }
    }
    for (const cell of placements.flat()) if (marks[cell] === 0) chances[cell] += 1 / placements.length;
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
      games: 20,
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
