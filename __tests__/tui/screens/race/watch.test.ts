import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Benchmark } from '../../../../src/arena/benchmark';
import { Deals } from '../../../../src/arena/benchmark/deals';
import { FIRST_SHADE, HAZE, PAINT, SEA, SHADES, TRAIL } from '../../../../src/core/display/palette';
import { finish } from '../../../../src/core/host/task';
import { childPrograms } from '../../../../src/node/program/bot-process';
import { Bot } from '../../../../src/play/contender/bot';
import { BuiltIn, builtIns } from '../../../../src/play/contender/built-in';
import { catchingUp } from '../../../../src/play/progress/backlog';
import { visit } from '../../../support/dashboard';
import { ROOT, tempDir } from '../../../support/folder';
import { setupOf } from '../../../support/games';
import { InlineThreads } from '../../../support/host';
import { until } from '../../../support/processes';
import { latestGame, verify } from '../../../support/recordings';

const [CLASSIC, STANDARD] = [setupOf('battleship'), setupOf('battleship', 'standard')];
const TRUE_COLOUR = { colours: 2 ** 24 };

function benchmarkOf({
  setup = CLASSIC,
  games = 8,
  source = { kind: 'seeded', games },
  first = 3,
  others = [],
}) {
  return new Benchmark({
    deals: new Deals(setup, '1', source),
    contenders: [...builtIns(setup.game.strategies.slice(0, first), setup), ...others],
    runOn: { threads: new InlineThreads(), jobs: 1 },
  });
}

async function watch({ setup, games, source, first, others, ...options } = {}) {
  const benchmark = benchmarkOf({ setup, games, source, first, others });
  const user = await visit({ screen: 'watch', benchmark, notes: [] }, { animation: true, ...options });
  return Object.assign(user, { benchmark });
}

/** Lets time pass in frames, without the cost of showing each. */
async function skip(user, ms) {
  const draw = jest.spyOn(user.app, 'draw').mockImplementation();
  await user.clock.advance(ms, () => user.app.idle());
  draw.mockRestore();
  await user.settle();
}

const lanesOf = (user) => user.rows[1].match(/[a-z]+(?= +(\w+ · )?\d+ )/g);
const rgbOf = (colour) => SHADES[colour - FIRST_SHADE].rgb.reduce((sum, part) => 256 * sum + part);

/** The pixels of the lane with this title, row by row. */
function pixelsOf(user, name, side) {
  const { x, y } = user.find(name);
  const row = (at) =>
    Array.from({ length: side }, (_, column) => user.pixelsAt(x + column, y + 1 + (at >> 1))[at % 2]);
  return Array.from({ length: side }, (_, at) => row(at));
}

function botThat(prelude) {
  const script = join(tempDir(), 'bot.js');
  writeFileSync(script, `${prelude}; require(${JSON.stringify(join(ROOT, 'starters/battleship/bot.js'))})`);
  const command = `"${process.execPath}" "${script}"`;
  return new Bot({ name: 'mine', command, startTimeoutMs: 1e5, moveTimeoutMs: 1e5 }, CLASSIC, childPrograms);
}

describe('the lanes', () => {
  test("at 80x24 the assignment's three move in step, over standings that already rest on every game", async () => {
    const user = await watch({ setup: STANDARD, first: 6, games: 40 });
    await skip(user, 600);
    const [, turn] = /sweep +(\d+) random +\1 ▸strategic +\1/.exec(user.rows[1]);
    expect(Number(turn)).toBeGreaterThan(3);
    expect(user.text).toMatch(/Mean probes ─+ 40 games +Where games ended/);
    expect(user.panel('Mean probes')).toMatch(/strategic \d+\.\d ±\d.* █.*(sweep.*random|random.*sweep)/);
    expect(user.panel('Where games ended')).toMatch(/[▁-█].* 0 200 400 600$/);
  });

  test.each([
    [[120, 30], 'a pixel', 25],
    [[200, 55], 'four pixels', 50],
  ])('at %j all six are on show, at %s a cell', async (size, _, width) => {
    const user = await watch({ setup: STANDARD, first: 6, size, animation: false });
    const titles = user.text.match(/(sweep|random|▸strategic|hunt|parity|density) +0 /g);
    expect(titles.map(({ length }) => length - 1)).toEqual(new Array(6).fill(width));
  });

  test('a sweep shows its fading trail and the hidden ships, and has no heat', async () => {
    const board = [
      { start: 0, step: 25 },
      { start: 102, step: 25 },
    ];
    const source = { kind: 'given', deals: [{ gameNumber: 1, board }] };
    const user = await watch({ setup: STANDARD, source, animation: false, terminal: TRUE_COLOUR });
    await user.press(...'.'.repeat(14));
    const sweep = pixelsOf(user, 'sweep', 25);
    const { steel, orange } = PAINT;
    expect(sweep.slice(0, 5).map(([pixel]) => pixel)).toEqual(
      [orange, steel, steel, steel, steel].map(rgbOf),
    );
    expect([sweep[0][1], sweep[0][13], new Set(sweep[0].slice(5, 14)).size]).toEqual([
      rgbOf(SEA.searched),
      rgbOf(SEA.trail[0]),
      SEA.trail.length,
    ]);
    expect(sweep.flat().filter((pixel) => HAZE.map(rgbOf).includes(pixel))).toEqual([]);
  });

  test('a belief glows until it is turned off, and a path is drawn without a letter', async () => {
    const user = await watch({ setup: setupOf('sugar'), games: 2, animation: false, terminal: TRUE_COLOUR });
    await user.press(...'.'.repeat(6));
    const has = (name, colours) =>
      pixelsOf(user, name, 20)
        .flat()
        .some((pixel) => colours.map(rgbOf).includes(pixel));
    expect([has('▸tracker', HAZE), has('patrol', HAZE), has('patrol', TRAIL)]).toEqual([true, false, true]);
    expect(user.rows.slice(2, 12).join('')).toMatch(/^[ ▀▄]+$/);
    await user.press('e');
    expect(has('▸tracker', HAZE)).toBe(false);
  });

  test('on a board too large for a lane cells merge, and no ship is lost', async () => {
    const setup = setupOf('battleship', 'standard', { size: 100 });
    const board = [
      { start: 101, step: 1 },
      { start: 9797, step: 1 },
    ];
    const source = { kind: 'given', deals: [{ gameNumber: 1, board }] };
    const user = await watch({ setup, source, animation: false, terminal: TRUE_COLOUR });
    const pixels = pixelsOf(user, 'random', 25);
    expect([lanesOf(user).length, pixels[0][0], pixels[24][24]]).toEqual([
      3,
      rgbOf(PAINT.steel),
      rgbOf(PAINT.steel),
    ]);
  });

  test('the viewer swaps who is in a lane, by key or by click, and enlarges one', async () => {
    const user = await watch({ setup: STANDARD, first: 6, animation: false });
    await user.press('left', 'left');
    await user.click('parity');
    expect(lanesOf(user)).toEqual(['parity', 'random', 'strategic']);
    await user.press('right', 'down');
    const swapped = lanesOf(user);
    expect(swapped).toEqual(['parity', expect.stringMatching(/sweep|hunt|density/), 'strategic']);
    await user.press('z');
    expect([lanesOf(user), user.rows[1].indexOf('0')]).toEqual([[swapped[1]], 40]);
    await user.press('z');
    expect(lanesOf(user)).toEqual(swapped);
  });
});

describe('the pace', () => {
  test.each([
    ['battleship', 'standard'],
    ['rescue', 'blind'],
    ['sugar', 'classic'],
  ])('a game of %s lasts about five seconds, and rests on its finish', async (game, preset) => {
    const user = await watch({ setup: setupOf(game, preset), games: 2 });
    const playing = () => lanesOf(user).length - (user.rows[1].match(/ · /g)?.length ?? 0);
    await skip(user, 4000);
    expect(playing()).toBeGreaterThan(0);
    await skip(user, 1000);
    expect([playing(), user.rows[0]]).toEqual([0, expect.stringContaining('game 1 of 2')]);
    await skip(user, 1000);
    expect(user.rows[0]).toContain('game 2 of 2');
  });

  test('a pause says why the next move will be made, and then nothing runs', async () => {
    const user = await watch();
    await user.press('space', 'left', 'left', '.', '.');
    await skip(user, 2000);
    expect(user.panel('Moves')).toMatch(/2 B1.* Next: C1\. It is next in reading order: cell 3 of 100\.$/);
    expect(user.clock.pending.size).toBe(0);
  });
});

describe('the standings', () => {
  test('bars glide to their lengths', async () => {
    const user = await watch();
    const blocks = () => user.panel('Mean probes').match(/█/g)?.length ?? 0;
    const lengths = [blocks()];
    for (const ms of [60, 60, 2000]) lengths.push((await skip(user, ms), blocks()));
    expect([lengths[0], new Set(lengths).size, lengths]).toEqual([0, 4, lengths.toSorted((a, b) => a - b)]);
  });

  test('watching changes no figure', async () => {
    const user = await watch({ games: 30, others: [botThat('')] });
    await user.press('+', '+', '+');
    await skip(user, 1000);
    const alone = benchmarkOf({ games: 30, others: [botThat('')] });
    await alone.run().finally(() => alone.close());
    const figuresOf = ({ strategies }) =>
      strategies.map((entry) => ({ ...entry, gamesPerSecond: 0, thinking: null }));
    expect(figuresOf(user.benchmark.report())).toEqual(figuresOf(alone.report()));
    for (const { name, cost } of alone.report().strategies)
      expect(user.panel('Mean probes')).toContain(`${name} ${cost.toFixed(1)}`);
  });

  test('with 30 contenders, the leaders and the chosen one have rows, with their ranks', async () => {
    const sweeps = Array.from({ length: 27 }, () => new BuiltIn(CLASSIC.game.strategies[0], CLASSIC));
    const user = await watch({ others: sweeps, games: 12 });
    await user.press('tab', 'up');
    expect(user.panel('Mean probes')).toMatch(/^1 strategic .* 2 sweep .* 30 random [^a-z]*$/);
  });
});

describe('the ending', () => {
  test('after five games come the podium and the verdict, and the show can go on', async () => {
    const user = await watch({ games: 60 });
    await user.press('+', '+', '+');
    await skip(user, 3200);
    expect(user.rows[0]).toContain('game 5 of 60');
    await skip(user, 800);
    const [sweep, , strategic] = user.benchmark.report().strategies;
    const lead = (sweep.mean - strategic.mean).toFixed(1);
    expect(user.rows[1].trim()).toBe(`strategic is best, by ${lead} probes.`);
    expect(user.panel('strategic')).toMatch(
      `best game ${strategic.min} worst game ${strategic.max} 100% won`,
    );
    expect(user.clock.pending.size).toBe(0);
    await user.press('enter');
    await skip(user, 3000);
    expect(user.rows[0]).toMatch(/game (9|10) of 60/);
  });

  test("a key ends it at once, and opens any contender's worst game", async () => {
    const user = await watch({ games: 60 });
    await user.press('tab', 'up', 'w');
    expect(user.text).toMatch(
      new RegExp(`random ─+ won in ${user.benchmark.report().strategies[1].max} [^]*worst game of random`),
    );
  });

  test("a race's worst game can be saved, verifies, and stays out of the player's record", async () => {
    const user = await visit(undefined, { animation: true });
    await user.click('Watch a race');
    await user.press('enter');
    await user.press('w', 'v');
    const saved = latestGame(user.folder);
    expect([user.text, saved.header.player, verify(saved)]).toEqual([
      expect.stringContaining('Saved in Replays'),
      'strategic',
      true,
    ]);
    expect(finish(catchingUp(user.folder, { grades: true }))).toEqual([]);
  });
});

test('a bot has the first lane, where its stderr shows as text, and its games open in the viewer', async () => {
  const user = await watch({
    games: 2,
    others: [botThat(`console.error('{bold}\\x1b[31mhello')`)],
    animation: false,
  });
  await until(async () => (await user.press('.'), user.text.includes('hello')));
  expect([lanesOf(user)[0], user.panel('Moves')]).toEqual([
    'mine',
    expect.stringContaining('{bold}[31mhello'),
  ]);
  await user.press('b', 'end');
  expect(user.text).toContain('mine sank the fleet');
});

test("a bot's fault ends its lane, and is told with its results", async () => {
  const user = await watch({ games: 2, others: [botThat('process.exit(3)')] });
  await skip(user, 100);
  await user.press('tab');
  expect(user.panel('mine')).toMatch(/best game lost .* 0% won 2 games/);
  await user.press('tab');
  expect(user.rows[1]).toMatch(/mine +fault · 0/);
});

test("each of an input file's games is shown with the assignment's counts, after its bad lines", async () => {
  const file = join(tempDir(), 'input.txt');
  const game = '(0,0)(0,1)(0,2)(0,3)(0,4)(4,15)(4,16)(4,17)\n';
  writeFileSync(file, `${game}(1,1)\n${game.repeat(6)}`);
  const user = await visit();
  await user.click('Watch a race');
  await user.press('left', 'down');
  await user.press(`"${file}"x`, 'enter');
  expect(user.text).toMatch(/no\s+such\s+file/);
  await user.press('backspace', 'enter');
  expect(user.text).toContain('line 2, game 2: a cell is missing');
  await user.press('enter', 'space', '+', '+', '+');
  const shown = new Set();
  while (!user.rows[0].includes('results')) {
    if (/sweep +\w+ · 117 /.test(user.rows[1])) shown.add(/game (\d)/.exec(user.rows[0])[1]);
    await skip(user, 120);
  }
  expect([...shown].join('')).toBe('1345678');
});
