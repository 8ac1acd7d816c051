const { battleship, benchmark } = require('../../dist/index.js');
const { cellsOf, placementsOf } = require('../../dist/games/battleship/rules/fleet.js');
const { bench, quantile } = require('./run.js');

const ROUNDS = 5;
const GAMES = 500_000;
const SMALL_BOARDS = [
  ['density', 'classic', 200_000],
  ['strategic', 'classic', 100_000],
  ['strategic', 'paper', 30_000],
  ['strategic', 'russian', 10_000],
];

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

async function strategic(flags) {
  return (await bench(`battleship --strategies strategic --until sunk --seed speed ${flags}`)).gamesPerSecond;
}

async function baseline() {
  const choices = { options: { until: 'sunk' }, strategies: [naive], games: 100, seed: 'speed' };
  return (await benchmark(battleship, choices)).strategies[0].gamesPerSecond;
}

async function standardRound() {
  const long = (jobs) => strategic(`--jobs ${jobs} --games ${GAMES}`);
  return {
    base: await baseline(),
    brief: await strategic('--jobs 1'),
    one: await long(1),
    two: await long(2),
    // What the machine gives two programs that share nothing: the most that two jobs could reach.
    apart: (await Promise.all([long(1), long(1)])).reduce((a, b) => a + b),
  };
}

/** Plays every round, and returns what gives the median and range of any measure of them. */
async function inRounds(round) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  return (measure, digits = 0) => {
    const values = rounds.map(measure);
    const [median, least, most] = [quantile(values, 0.5), Math.min(...values), Math.max(...values)].map(
      (value) => value.toFixed(digits),
    );
    return `${median} (${least} to ${most})`;
  };
}

module.exports = async function* speed() {
  const spread = await inRounds(standardRound);
  yield ['naive density search, games/s', spread(({ base }) => base)];
  yield ['strategic, 1 job, 500,000 games, games/s', spread(({ one }) => one)];
  yield ['the same, over the naive search', spread(({ one, base }) => one / base)];
  yield ['the same on only 1,000 games', spread(({ brief, base }) => brief / base)];
  yield ['2 jobs, over 1 job', spread(({ two, one }) => two / one, 2)];
  yield ['2 separate programs, over 1', spread(({ apart, one }) => apart / one, 2)];
  for (const [strategy, preset, games] of SMALL_BOARDS) {
    const line = `battleship --strategies ${strategy} --preset ${preset} --games ${games} --jobs 1 --seed speed`;
    const small = await inRounds(async () => ({
      base: await baseline(),
      own: (await bench(line)).gamesPerSecond,
    }));
    yield [`${strategy}, ${preset}, 1 job, ${games} games, games/s`, small(({ own }) => own)];
    yield ['the same, over the naive search', small(({ own, base }) => own / base)];
  }
};
