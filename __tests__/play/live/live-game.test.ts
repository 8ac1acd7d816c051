import fs, { appendFileSync, copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { abandon, finish } from '../../../src/core/host/task';
import { LIMITS } from '../../../src/core/limits';
import { LiveGame } from '../../../src/play/live/live-game';
import { UNRANKED, unranking } from '../../../src/play/live/ranking';
import { Stopwatch } from '../../../src/play/live/stopwatch';
import { deleteSavedGame, listSavedGames, summariseGame } from '../../../src/store/saved-games';
import { readScores } from '../../../src/store/scores';
import { tempDir, tempFolder } from '../../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../../support/games';
import { ManualClock } from '../../support/host';
import { loadRecording, resumeGame, verify } from '../../support/recordings';

const setup = setupOf('rescue');
const moves = movesOf(setup, 'test');

afterEach(() => jest.restoreAllMocks());

function halfPlayed(folder) {
  const game = enterAll(startGame(folder, setup), moves.slice(0, 2));
  game.close();
  return game.file.path;
}

test('a game cut off at any byte after its header resumes, is won, verifies and is scored once', () => {
  const finished = enterAll(startGame(tempFolder(), setup), moves);
  const bytes = readFileSync(finished.file.path);
  for (let length = bytes.indexOf('\n'); length < bytes.length - 1; length += 37) {
    const folder = tempFolder();
    const path = join(folder.path, 'cut.jsonl');
    for (let attempt = 0; attempt < 2; attempt++) {
      writeFileSync(path, bytes.subarray(0, length));
      const game = resumeGame(folder, path);
      enterAll(game, moves.slice(game.recording.turns.length));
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
  enterAll(resumeGame(folder, path), moves.slice(2));
  expect(loadRecording(path).recording.stateAfter().view.outcome.points).toBe(1000);
});

test('a game that is open can be neither resumed nor deleted, until it is closed', () => {
  const folder = tempFolder();
  const path = halfPlayed(folder);
  const game = resumeGame(folder, path);
  expect(() => resumeGame(folder, path)).toThrow(/open in another gridseek/);
  expect(() => deleteSavedGame(folder, path)).toThrow(/open in another gridseek/);
  game.close();
  deleteSavedGame(folder, path);
  expect(listSavedGames(folder)).toEqual([]);
});

test('a copy of a game that has shown its secrets is unranked', () => {
  const folder = tempFolder();
  const [path, copy] = [halfPlayed(folder), join(folder.path, 'copy.jsonl')];
  writeFileSync(copy, readFileSync(path));
  enterAll(resumeGame(folder, path), ['return']);
  expect(enterAll(resumeGame(folder, copy), moves.slice(2)).standing).toMatch(/Unranked: it is a copy/);
});

test('a file that something else has written to is left as it is', () => {
  const folder = tempFolder();
  const game = startGame(folder, setup);
  appendFileSync(game.file.path, '\n');
  const changed = readFileSync(game.file.path, 'utf8');
  enterAll(game, moves);
  expect(readFileSync(game.file.path, 'utf8')).toBe(changed);
  expect(folder.notes).toEqual([expect.stringContaining('another program has changed the file')]);
});

test('with a data folder that cannot be written, the game goes on and says so once', () => {
  const blocker = join(tempDir(), 'file');
  writeFileSync(blocker, '');
  const folder = tempFolder(join(blocker, 'data'));
  const game = enterAll(startGame(folder, setup), moves);
  expect(game.view.outcome.won).toBe(true);
  expect(game.standing).toMatch(/score could not be saved/);
  expect(folder.notes).toEqual([expect.stringContaining('not being saved')]);
});

test('a disk that is full for a while loses no move', () => {
  const folder = tempFolder();
  const game = startGame(folder, setup);
  jest.spyOn(fs, 'appendFileSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  enterAll(game, moves);
  expect(folder.notes).toEqual([expect.stringContaining('the disk is full')]);
  expect(loadRecording(game.file.path).recording.turns).toHaveLength(moves.length);
});

test('a name never becomes a path', () => {
  const folder = tempFolder();
  startGame(folder, setup, '../seed', '../../name').close();
  expect(listSavedGames(folder)).toEqual([expect.stringMatching(/^\d{8}T\d{9}-rescue-\w{6}$/)]);
});

test('the clock counts only while it runs, and goes on from a saved time', () => {
  const clock = new ManualClock();
  const stopwatch = new Stopwatch(500, clock);
  for (const step of ['start', 'stop', 'stop', 'start', 'start']) {
    stopwatch[step]();
    clock.time += 1000;
  }
  expect(stopwatch.elapsed).toBe(3500);
});

test('a save whose answers were changed does not resume', () => {
  const folder = tempFolder();
  const path = halfPlayed(folder);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"range":\d+/, '"range":2'));
  expect(() => resumeGame(folder, path)).toThrow(/turn 1: the rules give/);
});

test.each([
  ['played to its end', (folder, copy) => enterAll(resumeGame(folder, copy), ['return'])],
  ['revealed', (folder, copy) => finish(unranking(folder, copy, 'revealed'))],
])('once a copy has been %s, the original is unranked too, and its file says so', (_how, spoil) => {
  const folder = tempFolder();
  const [path, copy] = [halfPlayed(folder), join(tempDir(), 'copy.jsonl')];
  copyFileSync(path, copy);
  spoil(folder, copy);
  const game = resumeGame(folder, path);
  expect(game.objection).toBeDefined();
  expect([enterAll(game, moves.slice(2)).standing, readScores(folder)]).toEqual([
    expect.stringContaining('Unranked'),
    [],
  ]);
  expect(loadRecording(path).recording.unranked).toBe(game.objection);
});

test('a game that outgrows its file says so, and what was saved opens, unranked', () => {
  const folder = tempFolder();
  const game = enterAll(startGame(folder, setup), moves.slice(0, 1));
  jest.replaceProperty(LIMITS, 'savedBytes', statSync(game.file.path).size + 1);
  enterAll(game, moves.slice(1));
  expect(folder.notes).toEqual([
    expect.stringMatching(/not being saved: its file has reached the limit.*turn 2/),
  ]);
  const resumed = resumeGame(folder, game.file.path);
  resumed.close();
  expect([resumed.view.moves, resumed.objection]).toEqual([2, 'it grew too long to save']);
  expect(LIMITS.recordingBytes).toBeGreaterThan(200e6 + 10 * LIMITS.recordingLineLength);
});

test('a resume that is abandoned lets go of the file', () => {
  const folder = tempFolder();
  const path = halfPlayed(folder);
  const task = LiveGame.resuming(folder, new ManualClock(), path);
  task.next();
  expect(() => resumeGame(folder, path)).toThrow('open in another');
  abandon(task);
  expect(enterAll(resumeGame(folder, path), moves.slice(2)).view.outcome.won).toBe(true);
});

test.each([
  ['as it was saved', (text) => text],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['with a torn last line', (text) => `${text}{"turn":41,"mo`],
])('a list reads only the ends of a game with very long lines, %s', (_how, save) => {
  const folder = tempFolder();
  const game = enterAll(
    startGame(
      folder,
      setupOf('sugar', 'classic', { size: 50, dimensions: 3, predators: 700, poachers: 700 }),
    ),
    Array(40).fill('wait'),
  );
  writeFileSync(game.file.path, save(readFileSync(game.file.path, 'utf8')));
  const read = jest.spyOn(fs, 'readSync');
  expect(summariseGame(folder, game.file.path)).toMatchObject({ turns: 40, header: { game: 'sugar' } });
  expect(read.mock.results.reduce((bytes, { value }) => bytes + value, 0)).toBeLessThan(
    statSync(game.file.path).size / 2,
  );
  game.close();
});

test('a copy that asks the coach unranks the original', () => {
  const folder = tempFolder();
  const [path, copy] = [halfPlayed(folder), join(tempDir(), 'copy.jsonl')];
  copyFileSync(path, copy);
  const twin = resumeGame(folder, copy);
  twin.noteOnce({ note: 'unranked', reason: UNRANKED.coached });
  twin.close();
  expect(enterAll(resumeGame(folder, path), moves.slice(2)).standing).toMatch(/^Unranked/);
});

describe('where there are no locks, as between two tabs', () => {
  function twoTabs() {
    const folder = tempFolder();
    folder.storage.lock = undefined;
    const first = enterAll(startGame(folder, setup), moves.slice(0, 1));
    return { first, second: resumeGame(folder, first.file.path), folder };
  }

  test('giving up in one leaves no score to the other', () => {
    const { first, second, folder } = twoTabs();
    enterAll(second, ['return']);
    expect(() => enterAll(first, moves.slice(1))).toThrow('gone on in another program');
    expect(readScores(folder)).toEqual([]);
  });

  test('a move in the one that was left behind shows nothing, and the other still counts', () => {
    const { first, second } = twoTabs();
    enterAll(second, moves.slice(1, 2));
    expect(() => enterAll(first, moves.slice(1, 2))).toThrow('gone on in another program');
    first.close();
    expect([first.view.moves, enterAll(second, moves.slice(2)).standing]).toEqual([
      1,
      expect.stringContaining('first score'),
    ]);
  });

  test('a reload of the one that is left behind changes none of that', () => {
    const { first, second, folder } = twoTabs();
    first.close();
    const reloaded = resumeGame(folder, first.file.path);
    enterAll(second, moves.slice(1, 2));
    expect(() => enterAll(reloaded, moves.slice(1, 2))).toThrow('gone on in another program');
    expect(enterAll(second, moves.slice(2)).standing).toContain('first score');
  });

  test('leaving an unplayed game in one does not take it from the other', () => {
    const folder = tempFolder();
    folder.storage.lock = undefined;
    const first = startGame(folder, setup);
    const second = resumeGame(folder, first.file.path);
    first.close();
    expect(first.discardIfUnplayed()).toBe(true);
    expect([enterAll(second, moves).standing, folder.notes]).toEqual([
      expect.stringContaining('first score'),
      [],
    ]);
  });

  test('a look in one costs the other neither its saving nor its rank', () => {
    const { first, second, folder } = twoTabs();
    second.close();
    expect([enterAll(first, moves.slice(1)).standing, folder.notes]).toEqual([
      expect.stringContaining('first score'),
      [],
    ]);
    expect(loadRecording(first.file.path).recording.turns).toHaveLength(moves.length);
  });
});
