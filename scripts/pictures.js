// Remakes the manual's pictures, by playing in the applet. It needs a build, and Chromium on PATH or in CHROMIUM.
const { existsSync, mkdirSync } = require('node:fs');
const { delimiter, join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');
const { startMatch } = require('../dist/core/game/match');
const { chanceOf } = require('../dist/core/game/random');
const { searcherFor } = require('../dist/core/game/strategy');
const { findGame } = require('../dist/games');

const ROOT = join(__dirname, '..');
const FOLDER = process.argv[2] ?? join(ROOT, 'docs', 'images');
/** 120x30 cells. */
const VIEWPORT = { width: 1090, height: 575 };

/** What a strategy would type in the game on the screen, up to and including the move after which `isEnough`. */
async function movesOf(page, strategyName, isEnough) {
  const saved = await page.evaluate(
    "localStorage.getItem(Object.keys(localStorage).find((key) => key.includes('/games/')))",
  );
  const { game: name, options, seed } = JSON.parse(saved.split('\n')[0]);
  const game = findGame(name);
  const rules = game.rules(options);
  const match = startMatch(rules, chanceOf(seed, 1));
  const searcher = searcherFor(
    match,
    strategyName,
    game.strategies.find((strategy) => strategy.name === strategyName).prepare(options),
  );
  const moves = [];
  while (!match.view.outcome && !isEnough(match.view)) {
    moves.push(searcher.choose());
    match.play(moves.at(-1));
  }
  return moves.map((move) => `:${rules.writeMove(move)}\n`).join('');
}

const play =
  (strategy, isEnough = () => false) =>
  async (page) =>
    page.keyboard.type(await movesOf(page, strategy, isEnough));
const waitFor = (text) => (page) =>
  page.waitForFunction(
    `Array.from({ length: 30 }, (_, y) => document.getElementById('terminal').xterm.buffer.active.getLine(y)?.translateToString()).join().includes(${JSON.stringify(text)})`,
  );

const twoSunkAndOneBurning = ({ hits }) =>
  hits.filter((count, ship) => count === [5, 4, 3, 3, 2][ship]).length >= 2 &&
  hits.some((count, ship) => count === 2 && ship < 4);

/** For each picture: what its "fresh" seeds start from, then keys to type and things to do. */
const PICTURES = {
  home: [1],
  duel: [
    3,
    '\n',
    'ArrowRight',
    'ArrowRight',
    'ArrowUp',
    'Ada\n',
    waitFor('place your'),
    '\n',
    play('parity', twoSunkAndOneBurning),
    waitFor('Your shot'),
    'kkl',
  ],
  battleship: [3, '\n', 'ArrowLeft', 'ArrowUp', 'Ada\n', play('parity', twoSunkAndOneBurning), 'kkl'],
  sugar: [8, 'j\nAda\n', play('tracker', ({ warmth, moves }) => warmth === 'hot' && moves > 8)],
  rescue: [5, 'jj\n\n', play('navigator', ({ moves }) => moves === 2)],
  review: [6, '\n', 'ArrowLeft', 'ArrowUp', 'Ada\n', play('hunt'), 'r', waitFor('Costliest'), ']'],
  lesson: [1, 'jjj\njjjj\n', ':b4\n', waitFor('Try again')],
  watch: [2, 'jjjjj\n', 'ArrowDown', 'ArrowRight', '\n', waitFor('1,000 games'), '-- ', waitFor('1st'), ' '],
};

async function main() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args,
  });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, [seed, ...steps]] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'reduce' });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(
      `let drawn = ${seed}; Math.random = () => (drawn = (drawn * 48271) % 2147483647) / 2147483647;`,
    );
    await page.goto(pathToFileURL(join(ROOT, 'dist', 'bundle', 'applet.html')).href);
    for (const step of steps) {
      if (typeof step === 'function') await step(page);
      else if (step.startsWith('Arrow')) await page.keyboard.press(step);
      else await page.keyboard.type(step, { delay: 150 });
      await page.waitForTimeout(300);
    }
    await page.waitForTimeout(1000);
    await page.locator('.xterm-screen').screenshot({ path: join(FOLDER, `${name}.png`) });
    if (name === 'review') {
      const [gif] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('g')]);
      await gif.saveAs(join(FOLDER, 'replay.gif'));
    }
    await page.close();
  }
  await browser.close();
}

main();
