import fs, { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '../../src/replay/verify';
import { Clock } from '../../src/store/clock';
import { loadRecording } from '../../src/store/recording-file';
import { deleteSavedGame, listSavedGames } from '../../src/store/saved-games';
import { readScores } from '../../src/store/scores';
import { Session } from '../../src/store/session';
import { tempDir, tempFolder } from '../support/folder';
import { enterAll, movesOf, sessionOf, setupOf } from '../support/games';

const setup = setupOf('rescue');
const moves = movesOf(setup, 'test');

afterEach(() => jest.restoreAllMocks());

function halfPlayed(folder) {
  const session = enterAll(sessionOf(folder, setup), moves.slice(0, 2));
  session.close();
  return session.file.path;
}

test('a game cut off at any byte after its header resumes, is won, verifies and is scored once', () => {
  const finished = enterAll(sessionOf(tempFolder(), setup), moves);
  const bytes = readFileSync(finished.file.path);
  for (let length = bytes.indexOf('\n'); length < bytes.length - 1; length += 37) {
    const folder = tempFolder();
    const path = join(folder.path, 'cut.jsonl');
    for (let attempt = 0; attempt < 2; attempt++) {
      writeFileSync(path, bytes.subarray(0, length));
      const session = Session.resume(folder, path);
      enterAll(session, moves.slice(session.recording.turns.length));
    }
    expect(verify(loadRecording(path).recording)).toBe(true);
    expect(readScores(folder)[0].best).toMatchObject([{ points: 1000 }]);
  }
});

test.each([
  ['CRLF and a byte-order mark', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a recording saved again with %s resumes', (_how, save) => {
  const folder = tempFolder();
  const path = halfPlayed(folder);
  writeFileSync(path, save(readFileSync(path, 'utf8')));
  enterAll(Session.resume(folder, path), moves.slice(2));
  expect(loadRecording(path).recording.stateAfter().view.outcome.points).toBe(1000);
});

test('a game that is open can be neither resumed nor deleted, until it is closed', () => {
  const folder = tempFolder();
  const path = halfPlayed(folder);
  const session = Session.resume(folder, path);
  expect(() => Session.resume(folder, path)).toThrow(/open in another gridseek/);
  expect(() => deleteSavedGame(path)).toThrow(/open in another gridseek/);
  session.close();
  deleteSavedGame(path);
  expect(listSavedGames(folder)).toEqual([]);
});

test('a copy of a game that has shown its secrets is unranked', () => {
  const folder = tempFolder();
  const [path, copy] = [halfPlayed(folder), join(folder.path, 'copy.jsonl')];
  writeFileSync(copy, readFileSync(path));
  enterAll(Session.resume(folder, path), ['return']);
  expect(enterAll(Session.resume(folder, copy), moves.slice(2)).standing).toMatch(/Unranked: it is a copy/);
});

test('a file that something else has written to is left as it is', () => {
  const folder = tempFolder();
  const session = sessionOf(folder, setup);
  appendFileSync(session.file.path, '\n');
  const changed = readFileSync(session.file.path, 'utf8');
  enterAll(session, moves);
  expect(readFileSync(session.file.path, 'utf8')).toBe(changed);
  expect(folder.notes).toEqual([expect.stringContaining('another program has changed the file')]);
});

test('with a data folder that cannot be written, the game goes on and says so once', () => {
  const blocker = join(tempDir(), 'file');
  writeFileSync(blocker, '');
  const folder = tempFolder(join(blocker, 'data'));
  const session = enterAll(sessionOf(folder, setup), moves);
  expect(session.match.view.outcome.won).toBe(true);
  expect(session.standing).toMatch(/score could not be saved/);
  expect(folder.notes).toEqual([expect.stringContaining('not being saved')]);
});

test('a disk that is full for a while loses no move', () => {
  const folder = tempFolder();
  const session = sessionOf(folder, setup);
  jest.spyOn(fs, 'appendFileSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  enterAll(session, moves);
  expect(folder.notes).toEqual([expect.stringContaining('the disk is full')]);
  expect(loadRecording(session.file.path).recording.turns).toHaveLength(moves.length);
});

test('a name never becomes a path', () => {
  const folder = tempFolder();
  sessionOf(folder, setup, '../seed', '../../name').close();
  expect(listSavedGames(folder)).toEqual([expect.stringMatching(/^\d{8}T\d{9}-rescue-\w{6}$/)]);
});

test('the clock counts only while it runs, and goes on from a saved time', () => {
  let now = 0;
  const clock = new Clock(500, () => now);
  for (const step of ['start', 'stop', 'stop', 'start', 'start']) {
    clock[step]();
    now += 1000;
  }
  expect(clock.elapsed).toBe(3500);
});

test('a save whose answers were changed does not resume', () => {
  const folder = tempFolder();
  const path = halfPlayed(folder);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"range":\d+/, '"range":2'));
  expect(() => Session.resume(folder, path)).toThrow(/turn 1: the rules give/);
});
