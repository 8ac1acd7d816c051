// The dashboard answers while work goes on. No test here measures time: the work is made endless instead.
import { join } from 'node:path';
import { Grid } from '../../../src/core/game/grid';
import { HomeScreen } from '../../../src/tui/screens/menu/home';
import { chooseTheme } from '../../../src/tui/terminal/theme';
import { costBars } from '../../../src/tui/widgets/charts/efficiency';
import { visit, Visit, visitGame } from '../../support/dashboard';
import { tempDir, tempFolder } from '../../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../../support/games';
import { until } from '../../support/processes';

const setup = setupOf('battleship');
const sweep = movesOf(setup, 'test', 'sweep');

function saved(moves) {
  const folder = tempFolder();
  const game = enterAll(startGame(folder, setup), moves);
  game.close();
  return { folder, path: game.file.path };
}

test('a coach that is thinking says so, and neither holds up a move nor outlives Esc', async () => {
  const user = await visitGame(setup, { seed: '1' });
  user.threads.isStalled = true;
  await user.feed('o\r');
  expect(user.panel('Status')).toMatch(/Probes 1.*Coach: thinking/);
  await user.press('esc');
  expect([user.panel('Menu'), user.threads.running]).toEqual([expect.stringContaining('Resume'), 0]);
});

test('a replay opens at once, shows the progress of its review, steps meanwhile, and ends the work with its screen', async () => {
  const { folder, path } = saved(sweep);
  const user = await visit(undefined, { folder });
  user.threads.isStalled = true;
  user.app.go({ screen: 'replay', path });
  await user.clock.pause();
  await user.feed('\x1b[F\x1b[D');
  expect([user.panel(`Turn ${sweep.length - 1} `), user.panel('The story'), user.threads.running]).toEqual([
    expect.stringContaining(`Probes ${sweep.length - 1}`),
    'Grading… 0%',
    2,
  ]);
  await user.press('esc');
  expect(user.threads.running).toBe(0);
});

test('a step back in a review asks the coach nothing, and has its heat', async () => {
  const { folder, path } = saved(sweep);
  const user = await visit({ screen: 'replay', path }, { folder });
  const follow = jest.spyOn(setup.game.coach, 'follow');
  await user.press('end', 'left', 'left');
  expect([follow.mock.calls.length, user.threads.running]).toEqual([0, 0]);
  follow.mockRestore();
  expect(
    user.app.top.model.review.heatBefore(sweep.length - 1)(...new Grid(10).coordinates(sweep.length - 1), 0),
  ).toBeGreaterThan(0);
});

test('a slow resume shows a bar, and Esc stops it and leaves the game to be resumed again', async () => {
  const { folder } = saved(sweep.slice(0, 60));
  const user = await visit(undefined, { folder });
  await user.press('down', 'down', 'down');
  user.clock.costOfReading = 15;
  user.input.emit('data', Buffer.from('\r'));
  user.input.emit('data', Buffer.from('\x1b\x1b'));
  await user.clock.advance(25);
  expect(user.bytes).toMatch(/Resuming/);
  await user.settle();
  expect(user.app.top).toBeInstanceOf(HomeScreen);
  await user.press('up', 'down', 'enter');
  expect(user.panel('Status')).toContain('Probes 60');
});

test('a command that names a bad file fails, with the terminal restored', async () => {
  const user = new Visit({ screen: 'replay', path: join(tempDir(), 'missing') }, {});
  await expect(user.app.finished).rejects.toThrow('no such file');
  expect(user.isRaw).toBe(false);
});

test('a race whose strategies are thinking can be left', async () => {
  const user = await visit();
  await user.click('Watch a race');
  user.threads.isStalled = true;
  await user.feed('\r');
  // One thread runs the benchmark, and one the lanes.
  expect([user.rows[0], user.threads.running]).toEqual([expect.stringContaining('game 1 of'), 2]);
  await user.press('esc');
  expect(user.threads.running).toBe(0);
});

describe('the efficiency chart', () => {
  test('of a preset is in the first frame, by cost, and starts no work', async () => {
    const user = new Visit(
      { screen: 'start', game: setupOf('rescue').game, options: setupOf('rescue').options },
      {},
    );
    await user.look();
    expect([user.panel('Efficiency'), user.threads.running]).toEqual([
      expect.stringMatching(/navigator +5\.\d .*random +1\d\.\d/),
      0,
    ]);
  });

  test('of other options shows nothing until every game is in', async () => {
    const { game, options } = setupOf('battleship', 'classic', { size: 6, fleet: '2' });
    const user = new Visit({ screen: 'start', game, options }, { size: [120, 30] });
    user.app.draw();
    expect([user.bytes.includes('measuring'), user.bytes.includes('sweep')]).toEqual([true, false]);
    await user.settle();
    expect(user.text).toMatch(/200 games[^]*sweep/);
  });

  test('sizes its bars by the mean cost, cheapest first', () => {
    const contenders = [
      { name: 'lucky', cost: 14, mean: 2, max: 3, wins: 1, games: 10 },
      { name: 'sound', cost: 6, mean: 6, max: 12, wins: 10, games: 10 },
    ];
    expect(
      costBars(contenders, chooseTheme({ theme: 'auto' }, { colours: 256 })).map(({ label, value }) => [
        label,
        value,
      ]),
    ).toEqual([
      ['sound', 6],
      ['lucky', 14],
    ]);
  });
});

test('the record shows its counts while the games are still being graded', async () => {
  const { folder } = saved(sweep);
  const user = await visit(undefined, { folder });
  user.threads.isStalled = true;
  user.app.go({ screen: 'record' });
  await until(async () => (await user.look()).text.includes('1 to grade'));
  expect(user.panel('Games')).toContain('Battleship alone 1 1 -');
  await user.press('esc');
  user.threads.isStalled = false;
  await user.click('Your record');
  expect(user.panel('Games')).toMatch(/Battleship alone 1 1 \d+%/);
});
