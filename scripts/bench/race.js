const { setTimeout: sleep } = require('node:timers/promises');
const { Terminal } = require('@xterm/headless');
const { dashboard, quantile } = require('./run.js');

const SEEDS = 10;
const FRAME_SECONDS = 10;

/** `watch`, as a terminal would show it. */
function watch(size, ...args) {
  const [cols, rows] = size.split('x').map(Number);
  const terminal = new Terminal({ cols, rows, allowProposedApi: true });
  const screen = dashboard(['watch', ...args], size);
  const text = () =>
    Array.from({ length: rows }, (_, y) => terminal.buffer.active.getLine(y).translateToString()).join('\n');
  const waiting = new Set();
  screen.stdout.on('data', (chunk) => terminal.write(chunk, () => waiting.forEach((look) => look())));
  const shows = (pattern) =>
    new Promise((resolve) => {
      const look = () => pattern.test(text()) && resolve(waiting.delete(look));
      waiting.add(look);
    });
  return { ...screen, text, shows };
}

async function* openings() {
  const seconds = [];
  let sound = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const began = performance.now();
    const screen = watch('80x24', 'battleship', '--seed', String(seed));
    await screen.shows(/ ([2-9]\d\d|1,000) games/);
    seconds.push((performance.now() - began) / 1000);
    await sleep(began + 3000 - performance.now());
    const [, titles, ...rest] = screen.text().split('\n');
    const rowOf = (name) => rest.findIndex((row) => row.startsWith(` ${name} `));
    const haveMoved = /sweep .*[1-9]\d* random .*[1-9]\d* ▸strategic .*[1-9]\d*/.test(titles);
    if (haveMoved && rowOf('strategic') < Math.min(rowOf('sweep'), rowOf('random'))) sound++;
    await screen.close();
  }
  yield [
    'from the command to 200 games: median, slowest',
    `${quantile(seconds, 0.5).toFixed(2)} s, ${Math.max(...seconds).toFixed(2)} s`,
  ];
  yield ['seeds with three lanes and a true order at 3 s', `${sound} of ${SEEDS}`];
}

/** With every core at work on the benchmark, which is the hardest time for both. */
async function* underLoad(game) {
  const screen = watch('120x30', game, '--games', '100000000', '--seed', 'load');
  await screen.shows(/ \d\d+ games/);
  const before = (await screen.usage()).frames;
  await sleep(1000 * FRAME_SECONDS);
  const frames = (await screen.usage()).frames - before;
  yield [`frames a second in ${game} at 120x30`, (frames / FRAME_SECONDS).toFixed(1)];

  const times = [];
  for (let key = 0; key < 100; key++) {
    const began = performance.now();
    // Two keys in turn, since a quick second press of one waits to see whether it is being held.
    screen.press(key % 2 ? 'p' : ' ');
    await screen.shows(key % 2 ? /space pause/ : /space run/);
    times.push(performance.now() - began);
    await sleep(100);
  }
  yield [
    'a key meanwhile: median, slowest',
    `${quantile(times, 0.5).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms`,
  ];
  await screen.close();
}

module.exports = async function* race() {
  yield* openings();
  for (const game of ['battleship', 'sugar']) yield* underLoad(game);
};
