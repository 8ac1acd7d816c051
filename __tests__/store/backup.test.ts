import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backupOf, restoreBackup } from '../../src/store/backup';
import { readProgress } from '../../src/store/progress';
import { listSavedGames, savedGamePath } from '../../src/store/saved-games';
import { readScores } from '../../src/store/scores';
import { lines } from '../support/cli';
import { tempDir, tempFolder } from '../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../support/games';
import { latestGame, loadRecording, resumeGame } from '../support/recordings';

const setup = setupOf('rescue');

function backedUp(folder) {
  const path = join(tempDir(), 'backup.jsonl');
  writeFileSync(path, backupOf(folder));
  return path;
}

test('a backup is added to the games that are there, and restoring it again changes nothing', () => {
  const [old, now] = [tempFolder(), tempFolder()];
  for (const [folder, seed] of [
    [old, 'a'],
    [now, 'b'],
  ]) {
    // As in a browser.
    folder.storage.lock = undefined;
    enterAll(startGame(folder, setup, seed), movesOf(setup, seed));
  }
  const backup = backedUp(old);
  expect(restoreBackup(now, backup)).toBe(1);
  expect(
    [listSavedGames(now), readScores(now)[0].best, readProgress(now)].map(({ length }) => length),
  ).toEqual([2, 2, 2]);
  const once = backupOf(now);
  restoreBackup(now, backup);
  expect(backupOf(now)).toBe(once);
});

test('an older backup never takes back a move', () => {
  const folder = tempFolder();
  const game = enterAll(startGame(folder, setup), movesOf(setup, 'test').slice(0, 1));
  const backup = backedUp(folder);
  enterAll(game, movesOf(setup, 'test').slice(1, 2)).close();
  restoreBackup(folder, backup);
  expect(latestGame(folder).turns).toHaveLength(2);
});

test.each([{ path: ['games', '../escape'] }, { path: ['..', 'escape'] }, { path: ['bot.py'] }])(
  'a backup with the path $path is refused whole',
  ({ path }) => {
    const [folder, backup] = [tempFolder(), join(tempDir(), 'backup.jsonl')];
    const files = [
      { path: ['settings.json'], text: '{}' },
      { path, text: '' },
    ];
    writeFileSync(backup, backupOf(folder) + lines(files.map((file) => JSON.stringify(file))));
    expect(() => restoreBackup(folder, backup)).toThrow('line 3');
    expect(readdirSync(folder.path)).toEqual([]);
  },
);

test.each([
  ['was only looked at here gives way to', [], [Infinity]],
  ['went another way here is kept beside', ['return'], [Infinity, 2]],
])('a game that %s the same game finished elsewhere', (_, movesHere, lengths) => {
  const [here, there] = [tempFolder(), tempFolder()];
  const moves = movesOf(setup, 'test');
  const game = enterAll(startGame(here, setup), moves.slice(0, 1));
  game.close();
  restoreBackup(there, backedUp(here));
  enterAll(resumeGame(there, savedGamePath(there, game.recording.header.id)), moves.slice(1));
  enterAll(resumeGame(here, game.file.path), movesHere).close();
  const backup = backedUp(there);
  for (let times = 0; times < 2; times++) restoreBackup(here, backup);
  const turns = listSavedGames(here).map(
    (id) => loadRecording(savedGamePath(here, id)).recording.turns.length,
  );
  expect(turns).toEqual(lengths.map((length) => Math.min(length, moves.length)));
});
