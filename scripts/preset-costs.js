const { builtIns } = require('../dist/play/contender/built-in');
// Measures the efficiency chart of every preset, so that the dashboard has it at once. Run it, after a build,
// when a strategy or a preset changes: a test fails until then. It takes a few minutes, unless games are named:
// node scripts/preset-costs.js [GAME...]
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Benchmark } = require('../dist/arena/benchmark');
const { Deals } = require('../dist/arena/benchmark/deals');
const { CHART_SEED, chartKey } = require('../dist/arena/efficiency');
const known = require('../src/arena/preset-costs.json');
const { setUp } = require('../dist/core/game/setup');
const { games } = require('../dist/games');
const { workerThreads } = require('../dist/node/threads');

const GAMES = { rescue: 2000, battleship: 2000, sugar: 200 };
/** The test plays this many of them again. */
const FIRST_GAMES = 2;

async function measure(setup, count) {
  const deals = new Deals(setup, CHART_SEED, { kind: 'seeded', games: count });
  const runOn = { threads: workerThreads, jobs: workerThreads.cores };
  const benchmark = new Benchmark({ deals, contenders: builtIns(setup.game.strategies, setup), runOn });
  await benchmark.run();
  await benchmark.close();
  return benchmark.report().strategies.map(({ name, cost, wins, games }) => ({ name, cost, wins, games }));
}

async function measureChart(setup) {
  return {
    costs: await measure(setup, GAMES[setup.game.name] ?? 200),
    first: await measure(setup, FIRST_GAMES),
  };
}

async function main(wanted) {
  const lines = [];
  for (const game of games) {
    for (const { name, options } of game.presets.filter((preset) => !game.question?.(preset.options))) {
      const setup = setUp(game, options);
      const isWanted = wanted.length === 0 || wanted.includes(game.name);
      if (isWanted) console.error(`${game.name} ${name}`);
      const chart = isWanted ? await measureChart(setup) : known[chartKey(setup)];
      lines.push(`  ${JSON.stringify(chartKey(setup))}: ${JSON.stringify(chart)}`);
    }
  }
  writeFileSync(join(__dirname, '..', 'src', 'arena', 'preset-costs.json'), `{\n${lines.join(',\n')}\n}\n`);
}

main(process.argv.slice(2));
