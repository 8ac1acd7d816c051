const { once } = require('node:events');
const { readdirSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { BIN, ROOT, dashboard, gridseek, node, quantile, scratch } = require('./run.js');

const STARTS = 31;
const SAMPLE = join(ROOT, 'examples', 'input.txt');
/** Long enough for the efficiency chart's background games to end. */
const SETTLE_MS = 6000;

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function runToEnd(...args) {
  const child = node(args);
  child.stdout.resume();
  return once(child, 'close');
}

/** Taken in turns, so that a busy moment slows all three alike. */
async function* starts() {
  const times = { bare: [], search: [], frame: [] };
  for (let start = 0; start < STARTS; start++) {
    times.bare.push(await timed(() => runToEnd('-e', '0')));
    times.search.push(await timed(() => runToEnd(BIN, 'search', SAMPLE)));
    let screen;
    times.frame.push(await timed(() => (screen = dashboard([])).sees('Menu')));
    await screen.close();
  }
  const [bare, search, frame] = Object.values(times).map((values) => quantile(values, 0.5));
  yield [
    'search on the sample, over node -e 0',
    `${(search / bare).toFixed(2)} (${search.toFixed(0)} / ${bare.toFixed(0)} ms)`,
  ];
  yield ['first frame, over node -e 0', `${(frame / bare).toFixed(2)} (${frame.toFixed(0)} ms)`];
}

async function* keys(size, ...game) {
  const screen = dashboard(['play', ...game], size);
  await screen.sees('Status');
  await sleep(SETTLE_MS);
  const times = [];
  for (let key = 0; key < 300; key++) {
    times.push(await timed(() => screen.press(key % 2 ? 'a' : 'd') && screen.sees('\x1b[')));
    await sleep(10);
  }
  yield [
    `key to frame in ${game[0]} at ${size}: median, 95th percentile`,
    [0.5, 0.95].map((share) => `${quantile(times, share).toFixed(1)} ms`).join(', '),
  ];
  await screen.close();
}

async function* idling(what, args, settleMs) {
  const screen = dashboard(args);
  await screen.sees('help');
  await sleep(settleMs);
  const before = await screen.usage();
  const written = screen.written();
  await sleep(5000);
  const cpuMs = (await screen.usage()).cpuMs - before.cpuMs;
  yield [
    `CPU and output over 5 idle seconds, ${what}`,
    `${cpuMs.toFixed(1)} ms, ${screen.written() - written} bytes`,
  ];
  await screen.close();
}

/** Five of `hunt`'s classic games, each beside `strategic`'s. */
async function* replays() {
  const [folder, gif] = [join(scratch, 'games'), join(scratch, 'game.gif')];
  const games = '--preset classic --strategies hunt --games 5 --seed feel --record-dir';
  await runToEnd(BIN, 'bench', 'battleship', ...games.split(' '), folder);
  const [graphs, gifs, sizes] = [[], [], []];
  for (const name of readdirSync(folder)) {
    let screen;
    graphs.push(await timed(() => (screen = dashboard(['replay', join(folder, name)])).sees('lower')));
    await screen.close();
    gifs.push(await timed(() => runToEnd(BIN, 'replay', join(folder, name), '--output', gif)));
    sizes.push(statSync(gif).size);
  }
  const seconds = (times) =>
    [0.5, 0.99].map((share) => `${(quantile(times, share) / 1000).toFixed(2)} s`).join(', ');
  yield ['replay, to its whole graph: median, slowest', seconds(graphs)];
  yield ['its GIF', `${seconds(gifs)}, at most ${(Math.max(...sizes) / 1000).toFixed(0)} kB`];
}

async function* streaming() {
  const [line] = readFileSync(SAMPLE, 'utf8').split('\n').slice(1);
  for (const games of [10_000, 100_000]) {
    const file = join(scratch, 'input.txt');
    writeFileSync(file, `${line}\n`.repeat(games));
    const { seconds, megabytes } = await gridseek(['search', file], false);
    yield [
      `search on ${games.toLocaleString('en')} games`,
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
    ];
  }
}

module.exports = async function* feel() {
  yield* starts();
  yield* keys('80x24', 'battleship');
  yield* keys('140x45', 'battleship');
  yield* keys('140x45', 'sugar', '--name', 'Ada', '--predators', '0', '--size', '20', '--seed', 'feel');
  yield* replays();
  // V8 tidies its heap once, some seconds after the work stops.
  yield* idling('home, once its demo rests', [], 60_000);
  yield* idling('a game, with its timer', ['play', 'battleship'], 20_000);
  yield* streaming();
};
