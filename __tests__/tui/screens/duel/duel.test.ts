import { join } from 'node:path';
import { resolveOptions, setUp } from '../../../../src/core/game/setup';
import { duel, opponentNamed } from '../../../../src/games/battleship/duel';
import { cellsOf, covers } from '../../../../src/games/battleship/rules/fleet';
import { cellName } from '../../../../src/games/battleship/rules/names';
import { commandLine } from '../../../../src/node/program/bot-command';
import { listSavedGames } from '../../../../src/store/saved-games';
import { visit } from '../../../support/dashboard';
import { ROOT } from '../../../support/folder';
import { latestGame } from '../../../support/recordings';

const ROWS = [0, 20, 40, 60, 80].map((start) => ({ start, step: 1 }));

function visitDuel(against, fleets, options = {}, typed = {}) {
  const setup = setUp(duel, resolveOptions(duel, 'classic', { ...typed, ...opponentNamed(against) }));
  const request = { setup, player: 'Ada', seed: 'test', isSeedChosen: false };
  return visit({ screen: 'begin', request, laid: fleets }, { letters: true, ...options });
}

const turnsOf = (user) => latestGame(user.folder).turns.length;
const enemyCells = (user) =>
  latestGame(user.folder)
    .header.board[1].flatMap((ship, index) => cellsOf(ship, [5, 4, 3, 3, 2][index]))
    .map((cell) => cellName(cell, 10));

test('the menu leads to a duel, a win offers the next rung, and the form then starts there', async () => {
  const user = await visit();
  await user.press('enter');
  expect(user.panel('About')).toMatch(/▸ random 0-0: .*admiral 0-0: learns your habits, and hides well/);
  await user.press('enter', 'x', 'enter');
  await user.type(...enemyCells(user));
  expect(user.panel('You won')).toMatch(/17 shots.*random needed \d+ more hits.*1 win, 0 losses/);
  await user.press('u');
  expect(user.text).toMatch(/against hunt[^]*place your fleet/);
  await user.press('esc', 'enter');
  expect(user.panel('About')).toMatch(/random 1-0: .*▸ hunt 0-0/);
});

test('a fleet with a clash says where, and does not start until that is undone', async () => {
  const user = await visitDuel('hunt', []);
  const { x, y } = user.find(' d ');
  await user.clickAt(x + 1, y);
  expect(user.text).toContain('▸ Destroyer');
  await user.press('tab');
  for (const keys of ['a'.repeat(9), 'w'.repeat(9), 'n', 'a'.repeat(9), 'w'.repeat(9)]) await user.send(keys);
  await user.press('enter');
  expect([user.text, listSavedGames(user.folder)]).toEqual([
    expect.stringContaining('Battleship overlaps the Carrier at A1'),
    [],
  ]);
  await user.send('u'.repeat(40));
  await user.wait(1000);
  await user.press('enter');
  expect(user.text).toContain('Your shot');
});

test('the reply comes after a pause, which the next shot cuts short and a paused game holds', async () => {
  const user = await visitDuel('hunt', [ROWS], { animation: true });
  await user.type('a1');
  expect([turnsOf(user), user.text]).toEqual([1, expect.stringContaining('hunt is aiming')]);
  await user.wait(600);
  expect(turnsOf(user)).toBe(2);
  await user.type('a2', 'a3', 'a4');
  expect(
    latestGame(user.folder)
      .turns.map(({ events }) => events[0].side)
      .join(''),
  ).toBe('0101010');
  await user.press('p');
  await user.wait(2000);
  expect(turnsOf(user)).toBe(7);
  await user.press('p');
  await user.wait(600);
  expect(turnsOf(user)).toBe(8);
});

test("an opponent's last shot ends the duel though a prompt is open, and the end shows both fleets", async () => {
  const user = await visitDuel(
    'sweep',
    [[{ start: 11, step: 1 }]],
    { animation: true },
    { size: '5', fleet: '2' },
  );
  const { board } = latestGame(user.folder).header;
  const misses = [...Array(25).keys()].filter((cell) => !covers(board[1][0], 2, cell));
  while (!user.text.includes('You lost')) {
    await user.type(cellName(misses.pop(), 5));
    await user.press(':');
    await user.wait(600);
    if (user.text.includes('Move (')) await user.press('esc');
  }
  expect([user.text.match(/ d /g).length, user.panel('You lost')]).toEqual([
    2,
    expect.stringContaining('You needed 2 more hits, on the Destroyer'),
  ]);
  await user.press('esc');
  expect(user.text).toContain('Menu');
});

test('friends place behind a curtain, see no fleet in play, and each fires at the other board', async () => {
  const user = await visitDuel('friend', [], { animation: true });
  expect(user.text).toContain('Friend, look away');
  await user.press('space', 'enter');
  expect([user.text.includes('Ada, look away'), user.text.includes('Carrier')]).toEqual([true, false]);
  await user.press('space', 'enter');
  await user.type('a1');
  expect(user.text).toMatch(/Friend's waters.*Ada's waters/);
  // A second click on the same board must not fire for the other player, then or later.
  const { x, y } = user.find("Friend's waters");
  await user.clickAt(x + 8, y + 5);
  await user.clickAt(x + 8, y + 5);
  expect([turnsOf(user), user.text.includes('Friend to fire')]).toEqual([1, true]);
  await user.clickAt(user.find("Ada's waters").x + 8, y + 5);
  expect(turnsOf(user)).toBe(2);
  expect(user.rows.slice(3, 13).join('')).not.toMatch(/ [cbsfd] /);
});

test('the replay has both boards, and a key shows what the opponent believed', async () => {
  const user = await visitDuel('density', [ROWS], { terminal: { colours: 0 } });
  await user.type('a1', 'a2', 'give up');
  await user.press('r', 'right', 'right');
  expect([/Ada .* density /.test(user.rows[1]), /[░▒▓]/.test(user.text)]).toEqual([true, false]);
  await user.press('e');
  expect([/Ada .* density /.test(user.rows[1]), /[▒▓]/.test(user.text)]).toEqual([true, true]);
});

test('a bot plays from the form, and its duel resumes from the menu', async () => {
  const user = await visit(undefined, { letters: true });
  await user.press('enter', ...Array(6).fill('right'), 'down');
  await user.send(commandLine([process.execPath, join(ROOT, 'starters', 'battleship', 'bot.js')]));
  await user.press('enter', 'x', 'enter');
  await user.type('a1', 'a2');
  await user.press('esc');
  await user.click('Resume');
  await user.type('a3');
  expect([turnsOf(user), latestGame(user.folder).findNote('fault')]).toEqual([6, undefined]);
});

test('a bot that cannot start leaves the form open, with the cause', async () => {
  const user = await visit();
  await user.press('enter', ...Array(6).fill('right'), 'down', 'pyton3 bot.py', 'enter');
  expect([user.text, listSavedGames(user.folder)]).toEqual([
    expect.stringMatching(/Set up[^]*could not make its first move/),
    [],
  ]);
});

test("one hit of seventeen is a short bar, and the list and the replay tell the duel in each player's own terms", async () => {
  const user = await visitDuel('density', [ROWS], { size: [120, 30] });
  for (let row = 1; !user.text.includes('density hit'); row++) await user.type(`j${row}`);
  const shots = turnsOf(user) / 2;
  await user.type('give up');
  const { x, y, width, height } = user.panels.find(({ title }) => title === 'Hits');
  const chart = user.rows.slice(y + 1, y + height).map((row) => row.slice(x + (width >> 1), x + width));
  expect(chart.join(' ')).toMatch(/ 1 .* density/);
  expect(chart.filter((row) => row.includes('█')).length).toBeLessThanOrEqual(Math.ceil(height / 17));
  await user.press('r', 'end', 'left');
  expect(user.text).toContain(`Turn ${shots} of ${shots} · density`);
  await user.type(String(shots));
  expect(user.text).toContain(`Turn ${shots} of ${shots + 1} · Ada`);

  await user.resize(80, 24);
  user.app.go({ screen: 'library' });
  expect((await user.settle()).panel('Saved games')).toContain('duel against density, classic Ada gave up');
});

test.each([true, false])(
  "between friends, a held Enter never fires the other's shot (animation %s)",
  async (animation) => {
    const user = await visitDuel('friend', [ROWS, ROWS], { animation });
    await user.hold('enter');
    expect(turnsOf(user)).toBe(1);
  },
);

test('a salvo is picked cell by cell, can be changed until its last, and is answered all at once', async () => {
  const user = await visitDuel('hunt', [ROWS], {}, { salvo: 'on' });
  expect(user.text).toContain('Your salvo of 5.');
  await user.type('a1', 'b2 c3', 'd4', 'b2');
  expect([turnsOf(user), user.board.match(/\+/g).length, user.text.includes('Pick 2 more.')]).toEqual([
    0,
    3,
    true,
  ]);
  await user.type('e5 f6 g7');
  expect(user.text).toContain('This turn is only 5 shots.');
  await user.type('j10');
  await user.press('enter');
  const { turns } = latestGame(user.folder);
  expect([turns.length, turns.slice(0, 3).map(({ move }) => move)]).toEqual([
    10,
    ['(0,0)', '(2,2)', '(3,3)'],
  ]);
  expect(user.text).toMatch(/You (hit with \d of|missed with all) 5\./);
});
