import { readFileSync } from 'node:fs';
import fs, { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepsSecrets } from '../../../../src/play/live/ranking';
import { listSavedGames, savedGamePath } from '../../../../src/store/saved-games';
import { readScores } from '../../../../src/store/scores';
import { visit, Visit } from '../../../support/dashboard';
import { ROOT, tempDir, tempFolder } from '../../../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../../../support/games';
import { loadRecording, resumeGame } from '../../../support/recordings';

const battleship = setupOf('battleship');
const sweep = movesOf(battleship, 'test', 'sweep');

function saved(moves, folder = tempFolder()) {
  const game = enterAll(startGame(folder, battleship), moves);
  game.close();
  return { folder, path: game.file.path };
}

const view = ({ folder, path }) => visit({ screen: 'replay', path }, { folder, letters: true });
const hiddenCells = (user) => user.board.match(/\b[cbsfd]\b(?! not hit)/g)?.length ?? 0;

test('the viewer steps both ways, jumps, plays at a chosen speed, and the log follows', async () => {
  const user = await view(saved(sweep));
  await user.press('end', 'left', 'left');
  expect(user.text).toContain(`Turn ${sweep.length - 2} of ${sweep.length}`);
  await user.press(':', '12', 'enter');
  expect(user.panel('Moves')).toMatch(/12 B2 [\w ?]+$/);
  await user.press(':', '999', 'enter');
  expect(user.text).toContain(`from 0 to ${sweep.length}`);
  await user.press('home', 'space', '+');
  await user.wait(2000);
  expect(user.text).toContain('Turn 20 of');
  await user.press('space');
  expect(user.clock.pending.size).toBe(0);
});

test('what was hidden can be toggled', async () => {
  const user = await view(saved(sweep));
  expect(hiddenCells(user)).toBe(2 * 17);
  await user.press('x');
  expect(hiddenCells(user)).toBe(0);
});

test.each(['x', 'o', 't'])(
  'in an unfinished game, "%s" costs the rank, and only after a warning',
  async (key) => {
    const game = saved(sweep.slice(0, 3));
    const user = await view(game);
    await user.press(key, 'n');
    expect([
      hiddenCells(user),
      user.text.includes('seed'),
      keepsSecrets(game.folder, loadRecording(game.path).recording),
    ]).toEqual([0, false, true]);
    await user.press(key, 'y');
    expect(loadRecording(game.path).recording.unranked).toContain('before its end');
  },
);

test('taking over goes on from that turn as a new, unranked game', async () => {
  const game = saved(sweep);
  const user = await view(game);
  await user.press('right', 'right', 't');
  await user.type('9,9');
  expect(user.panel('Moves')).toMatch(/2 B1.* 3 J10/);
  expect(user.text).toContain('unranked');
  expect(loadRecording(game.path).recording.turns).toHaveLength(sweep.length);
});

test('the list shows each game, names a damaged one, and deletes after asking', async () => {
  const { folder } = saved(sweep.slice(0, 2), saved(sweep).folder);
  writeFileSync(savedGamePath(folder, '0-broken'), 'oops\n');
  const user = await visit({ screen: 'library' }, { folder });
  expect(user.panel('Saved games')).toMatch(/unfinished.*won.*Cannot be read: line 1/);
  await user.press('delete', 'n', 'delete', 'y');
  expect(user.text).not.toContain('unfinished');
  expect(listSavedGames(folder)).toHaveLength(2);
});

test('a long list opens only the files in sight', async () => {
  const { folder, path } = saved(sweep);
  for (let copy = 0; copy < 500; copy++) copyFileSync(path, savedGamePath(folder, `copy-${copy}`));
  const user = await visit(undefined, { folder });
  const open = jest.spyOn(fs, 'openSync');
  await user.click('Replays');
  expect(user.text).toContain('501 saved games');
  const opened = new Set(
    open.mock.calls.map(([file]) => String(file)).filter((file) => file.endsWith('.jsonl')),
  ).size;
  open.mockRestore();
  expect(opened).toBe(20);
});

test('a ranked game that is seen in the viewer can still be best, but not fastest', async () => {
  const game = saved(sweep.slice(0, 3));
  expect((await view(game)).text).toContain('not the fastest');
  enterAll(resumeGame(game.folder, game.path), sweep.slice(3));
  expect(readScores(game.folder)).toMatchObject([{ best: [{ moves: sweep.length }], fastest: [] }]);
});

test('a preview shows a finished game, but not a ranked one in progress, which so stays eligible', async () => {
  const game = saved(sweep.slice(0, 3), saved(sweep).folder);
  const user = await visit({ screen: 'library' }, { folder: game.folder, size: [140, 45], letters: true });
  expect(user.panel('Last position')).toContain('Hidden');
  await user.press('down');
  expect(user.board).toContain('○ miss');
  expect(enterAll(resumeGame(game.folder, game.path), sweep.slice(3)).standing).toContain('fastest');
});

test('up and down move through the score tables, and Enter goes on to their games', async () => {
  const folder = saved(sweep).folder;
  enterAll(startGame(folder, setupOf('rescue')), movesOf(setupOf('rescue'), 'test'));
  const user = await visit({ screen: 'scores' }, { folder });
  expect(user.panel('Tables')).toContain('▸ Rescue');
  await user.press('down');
  expect(user.panel('Tables')).toContain('▸ Battleship');
  await user.press('enter', 'enter');
  expect(user.rows[0]).toContain('Replay · Battleship');
});

test.each([
  ['the file is empty', ''],
  ['it is not a recording', readFileSync(join(ROOT, 'docs', 'images', 'home.png'))],
])('a file that is of no use is refused as it is opened: %s', async (cause, contents) => {
  const path = join(tempDir(), 'file');
  writeFileSync(path, contents);
  await expect(new Visit({ screen: 'file', path }, {}).app.finished).rejects.toThrow(cause);
});
