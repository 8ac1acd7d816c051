import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Benchmark } from '../../../../src/arena/benchmark';
import { Deals } from '../../../../src/arena/benchmark/deals';
import { FIRST_SHADE, SHADES } from '../../../../src/core/display/palette';
import { finish } from '../../../../src/core/host/task';
import { FIRE, hullOf } from '../../../../src/games/battleship/presentation/sprites';
import { childPrograms } from '../../../../src/node/program/bot-process';
import { Bot } from '../../../../src/play/contender/bot';
import { builtIns } from '../../../../src/play/contender/built-in';
import { catchingUp } from '../../../../src/play/progress/backlog';
import { visit } from '../../../support/dashboard';
import { ROOT, tempDir } from '../../../support/folder';
import { setupOf } from '../../../support/games';
import { InlineThreads } from '../../../support/host';
import { until } from '../../../support/processes';
import { latestGame, verify } from '../../../support/recordings';

function watch({ games = 8, bots = [], ...options } = {}) {
  const setup = setupOf('battleship');
  const strategies = setup.game.strategies.slice(0, 3);
  const deals = new Deals(setup, '1', { kind: 'seeded', games });
  const benchmark = new Benchmark({
    deals,
    contenders: [...builtIns(strategies, setup), ...bots.map((spec) => new Bot(spec, setup, childPrograms))],
    runOn: { threads: new InlineThreads(), jobs: 1 },
  });
  return visit({ screen: 'watch', benchmark, notes: [] }, { animation: true, ...options });
}

test('strategies race side by side at the chosen speed, and a pause says why the next move was chosen', async () => {
  const user = await watch({ size: [140, 45] });
  await user.press('-', '-', '-');
  await user.wait(3000);
  expect(user.text.match(/(sweep|random|strategic) \[\d\] ─+ 3 /g)).toHaveLength(3);
  await user.press('space', '1', '.');
  expect(user.panel('Moves of sweep')).toMatch(/4 D1.* Next: E1\. \w+/);
  expect(user.clock.pending.size).toBe(0);
});

test('game follows game, and the charts fill', async () => {
  const user = await watch();
  await user.press('+', '+', '+');
  await user.wait(1500);
  expect(user.rows[0]).toMatch(/game [3-8] of 8/);
  expect(user.panel('Standings')).toMatch(/strategic \[3\] \d+\.\d ▆.*sweep \[1\] \d+\.\d ▆/);
  await user.press('tab');
  expect(user.panel('% won')).toMatch(/100.*[\u2801-\u28ff]/);
});

test('flat out it shows the table, and one key opens the worst game', async () => {
  const user = await watch();
  await user.press(...'+++++');
  await user.wait(1);
  const [, worst] = /▸ 1 +strategic .* 100% .* (\d+) +[\d,.]+ *$/m.exec(user.text);
  await user.press('w');
  expect(user.text).toContain(`Turn 0 of ${worst}`);
});

test("a bot's stderr shows in the log as text, and its games open in the viewer", async () => {
  const script = join(tempDir(), 'bot.js');
  writeFileSync(
    script,
    `console.error('{bold}\\x1b[31mhello'); require(${JSON.stringify(join(ROOT, 'starters/battleship/bot.js'))})`,
  );
  const bot = {
    name: 'mine',
    command: `"${process.execPath}" "${script}"`,
    startTimeoutMs: 1e5,
    moveTimeoutMs: 1e5,
  };
  const user = await watch({ games: 2, bots: [bot], animation: false });
  await user.press('.');
  await until(() => (user.app.draw(), user.text.includes('hello')));
  expect(user.panel('Moves of mine')).toContain('{bold}[31mhello');
  await user.press(...'+++++', 'space');
  await user.wait(1);
  await user.press('b', 'end');
  expect(user.text).toContain('mine sank the fleet');
});

test('an input file is loaded from the menu, with its bad lines shown first', async () => {
  const file = join(tempDir(), 'input.txt');
  writeFileSync(file, '(0,0)(0,1)(0,2)(0,3)(0,4)(4,15)(4,16)(4,17)\n(1,1)\n');
  const user = await visit();
  await user.click('Watch a race');
  await user.press('left', 'down');
  await user.press(`"${file}"x`, 'enter');
  expect(user.text).toContain('no such file');
  await user.press('backspace', 'enter');
  expect(user.text).toContain('line 2, game 2: a cell is missing');
  await user.press('enter', 'space');
  // Long enough for a random search to probe all 625 cells.
  await user.wait(7000);
  expect(user.panel('Standings')).toContain('sweep [1] 117');
});

test('in half blocks, every cell of a ship is drawn, and in its true state', async () => {
  const setup = setupOf('battleship', 'standard');
  const layout = [
    { start: 0, step: 25 },
    { start: 102, step: 25 },
  ];
  const deals = new Deals(setup, '1', { kind: 'given', deals: [{ gameNumber: 1, board: layout }] });
  const benchmark = new Benchmark({
    deals,
    contenders: builtIns(setup.game.strategies, setup),
    runOn: { threads: new InlineThreads(), jobs: 1 },
  });
  const user = await visit({ screen: 'watch', benchmark, notes: [] });
  await user.press('1', 'e', '.');
  const { x, y } = user.find('sweep [1] ─');
  const top = user.rows.findIndex((row, index) => index > y && row.slice(x).includes('▀'));
  const left = user.rows[top].indexOf('▀', x);
  const column = [0, 1, 2].flatMap((row) => user.pixelsAt(left, top + row)).slice(0, 5);
  const [fire, hull] = [FIRE.chip.background, hullOf(5, true, 'afloat')[0].palette.t];
  expect(column).toEqual(
    [fire, hull, hull, hull, hull].map((colour) => SHADES[colour - FIRST_SHADE].fallback),
  );
});

test("a race's worst game can be saved, verifies, and stays out of the player's record", async () => {
  const user = await visit(undefined, { animation: true });
  await user.click('Watch a race');
  await user.press('enter', ...'++++');
  await user.wait(1500);
  await user.press('w', 'v');
  const saved = latestGame(user.folder);
  expect([user.text, saved.header.player, verify(saved)]).toEqual([
    expect.stringContaining('Saved in Replays'),
    'strategic',
    true,
  ]);
  expect(finish(catchingUp(user.folder, { grades: true }))).toEqual([]);
});
