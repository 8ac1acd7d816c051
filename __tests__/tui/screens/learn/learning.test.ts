import { rmSync } from 'node:fs';
import { LESSONS } from '../../../../src/play/lessons/catalogue';
import { dailySeed, today } from '../../../../src/play/progress/daily';
import { statsOf } from '../../../../src/play/progress/stats';
import { addProgress, readProgress } from '../../../../src/store/progress';
import { listSavedGames } from '../../../../src/store/saved-games';
import { truncate } from '../../../../src/tui/terminal/text-layout';
import { visit } from '../../../support/dashboard';
import { resetWorld } from '../../../support/fixed-world';
import { tempFolder } from '../../../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../../../support/games';

const battleship = setupOf('battleship');

test('a newcomer is pointed to the lessons, takes one by keys, and is then pointed to the daily board', async () => {
  const user = await visit();
  expect(user.panel('Menu')).toContain('Learn to search start here');
  await user.click('Learn to search');
  await user.press('enter', 'a');
  expect(user.panel('Round 1')).toContain('Try again. This adds 2 to the range');
  await user.press('d', 'd', 'w', 'e', 'enter', 'a', 'a', 'a', 'z');
  expect(user.panel('Round 2')).toContain('Lesson done: 2 stars of 3');
  await user.press('esc');
  expect([user.text.includes('★★·'), user.text.includes('▸  2')]).toEqual([true, true]);
  await user.press('esc');
  expect(user.panel('Menu')).toMatch(/Learn to search enter Daily board new today/);
});

test("a daily game ends with a result to copy, and enters the record's charts", async () => {
  const user = await visit({ screen: 'daily' });
  await user.press('enter');
  const moves = movesOf(battleship, dailySeed(today()), 'parity');
  await user.type(...moves);
  await user.press('y');
  expect(user.copied).toMatch(
    new RegExp(`won in ${moves.length} probes, skill \\d+%\n[▁-█]{16}\nStreak: 1 day`),
  );
  await user.press('esc', 'esc');
  expect([user.panel('Menu'), user.panel('Efficiency')]).toEqual([
    expect.stringContaining('streak 1'),
    expect.stringContaining(`your mean ${moves.length}.0`),
  ]);
  await user.click('Your record');
  expect([user.panel('Games'), user.panel('Your skill')]).toEqual([
    expect.stringMatching(/Battleship alone 1 1 \d+%/),
    expect.stringContaining('█'),
  ]);
});

test('deleting a replay that the record has not met keeps its result and its grade', async () => {
  const folder = tempFolder();
  enterAll(startGame(folder, battleship), movesOf(battleship, 'test'));
  rmSync(folder.storage.pathOf('progress.jsonl'));
  const user = await visit({ screen: 'library' }, { folder });
  await user.press('delete', 'y');
  expect([listSavedGames(folder), statsOf(readProgress(folder), { days: 0 }).rows[1]]).toEqual([
    [],
    expect.objectContaining({ played: 1, skill: 1 }),
  ]);
});

test('a lesson shows its legend where there is room', async () => {
  const user = await visit(
    { screen: 'lesson', lesson: LESSONS.find(({ id }) => id === 'safe-way') },
    { size: [120, 30] },
  );
  expect(user.panel('Legend')).toMatch(/predator.*danger/);
});

test.each([
  [5, 'E2', 'On your diagonals'],
  [3, '0,0', 'Try again'],
  [9, 'J1', 'Try again'],
])('lesson %i takes the typed cell %s as play does', async (number, cell, answer) => {
  const user = await visit({ screen: 'lesson', lesson: LESSONS[number - 1] });
  await user.press(cell, 'enter');
  expect(user.panel('Round 1')).toContain(answer);
});

test('the daily screen turns over at midnight, and Enter never opens a day that it does not show', async () => {
  const user = await visit({ screen: 'daily' });
  const passDay = () => resetWorld('later', Date.now() + 86_400_000);
  passDay();
  await user.wait(60_000);
  expect(user.rows[0]).toContain('2020-01-02');
  passDay();
  await user.press('enter');
  expect([user.rows[0], listSavedGames(user.folder)]).toEqual([expect.stringContaining('2020-01-03'), []]);
});

test('a number in the record is never cut', async () => {
  const folder = tempFolder();
  const win = {
    entry: 'result',
    game: 'rescue',
    options: {},
    ended: '2020-01-01T00:00:00.000Z',
    won: true,
    moves: 3,
    cost: 3,
    counts: true,
  };
  addProgress(
    folder,
    Array.from({ length: 1500 }, (_, id) => ({ ...win, id: String(id) })),
  );
  const user = await visit({ screen: 'record' }, { folder, size: [100, 30] });
  expect(user.panel('Games')).toContain('Rescue 1,500 1,500');
  expect([truncate('won 1,500 games', 7), truncate('won 1,500 games', 11)]).toEqual(['won…', 'won 1,500…']);
});
