import { spawnSync } from 'node:child_process';
import fs, { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { finish } from '../../src/core/host/task';
import { LiveGame } from '../../src/play/live/live-game';
import { bubbleSort } from '../../src/store/bubble-sort';
import { withEntry } from '../../src/store/score-table';
import { describeTable, readScores } from '../../src/store/scores';
import { SettingsStore } from '../../src/store/settings';
import { BIN, tempFolder } from '../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../support/games';
import { ManualClock } from '../support/host';
import { posixTest } from '../support/processes';

const win = (folder, setup = setupOf('rescue'), before = []) =>
  enterAll(startGame(folder, setup), [...before, ...movesOf(setup, 'test')]);

test('the bubble sort orders like a stable sort', () => {
  const byKey = (a, b) => b.key - a.key;
  fc.assert(
    fc.property(fc.array(fc.nat(4)), (keys) => {
      const items = keys.map((key, index) => ({ key, index }));
      expect(bubbleSort(items, byKey)).toEqual(items.toSorted(byKey));
    }),
  );
});

test('equal points go to the tie-break, then the shorter time, then the earlier game; five stay, each once', () => {
  const entries = [
    ['slow', 900, 5, 30],
    ['early', 900, 5, 20],
    ['late', 900, 5, 20],
    ['poor', 100, 1, 1],
    ['short', 900, 4, 99],
    ['top', 950, 9, 98],
    ['top', 950, 9, 98],
  ].map(([id, points, tieBreak, seconds]) => ({ id, points, tieBreak, seconds }));
  const table = entries.reduce((held, entry) => withEntry(held, entry, true), { best: [], fastest: [] });
  expect(table.best.map(({ id }) => id)).toEqual(['top', 'short', 'early', 'late', 'slow']);
  expect(table.fastest.map(({ id }) => id)).toEqual(['poor', 'early', 'late', 'slow', 'top']);
});

test("each set of rule options has a table, but Rescue's attempts make none", () => {
  const folder = tempFolder();
  [{}, { attempts: 30 }, { size: 13 }].forEach((options) =>
    win(folder, setupOf('rescue', 'winnable', options)),
  );
  expect(readScores(folder).map(({ options, best }) => [options.size, best.length])).toEqual([
    [12, 2],
    [13, 1],
  ]);
});

test('in Rescue, equal points go to the higher par', () => {
  const folder = tempFolder();
  const setup = setupOf('rescue');
  for (const seed of ['a', 'b', 'c', 'd', 'e'])
    enterAll(startGame(folder, setup, seed), movesOf(setup, seed));
  const pars = readScores(folder)[0].best.map(({ moves }) => moves);
  expect(new Set(pars).size).toBeGreaterThan(1);
  expect(pars).toEqual(pars.toSorted((a, b) => b - a));
});

test('a win with a hint can be among the best, but not the fastest', () => {
  const folder = tempFolder();
  const standings = [['hint'], ['hint', 'hint'], []].map(
    (hints) => win(folder, setupOf('sugar'), hints).standing,
  );
  expect(standings).toEqual([
    'This is your first score under these rules.',
    'High score: 2nd best of 2.',
    'High score: 1st best of 3 and 1st fastest of 1.',
  ]);
});

test("Sugar's time is the time to the find", () => {
  const folder = tempFolder();
  const setup = setupOf('sugar');
  const clock = new ManualClock();
  const game = startGame(folder, setup, 'test', 'Ada', clock);
  game.setRunning(true);
  let secondsToFind;
  for (const move of movesOf(setup, 'test')) {
    clock.time += 1000;
    enterAll(game, [move]);
    if (game.view.everFound) secondsToFind ??= clock.time / 1000;
  }
  expect(readScores(folder)[0].fastest[0].seconds).toBe(secondsToFind);
  expect(secondsToFind).toBeLessThan(clock.time / 1000);
});

test.each([
  ['Cheat was used', (folder) => win(folder, setupOf('sugar'), ['cheat'])],
  ['Win was used', (folder) => enterAll(startGame(folder, setupOf('sugar')), ['win'])],
  [
    'the positions were fixed',
    (folder) =>
      win(folder, setupOf('rescue', 'classic', { size: 5, attempts: 5, disabled: '0,0', rescuer: '2,2' })),
  ],
  [
    'the seed was given',
    (folder) =>
      enterAll(
        LiveGame.start(folder, new ManualClock(), {
          setup: setupOf('rescue'),
          player: 'Ada',
          seed: 'test',
          isSeedChosen: true,
        }),
        movesOf(setupOf('rescue'), 'test'),
      ),
  ],
  [
    'it was taken over from a replay',
    (folder) =>
      enterAll(
        finish(LiveGame.takingOver(folder, new ManualClock(), win(tempFolder()).recording, 1, 'Bo')),
        movesOf(setupOf('rescue'), 'test').slice(1),
      ),
  ],
])('a win is unranked because %s', (reason, play) => {
  const folder = tempFolder();
  const game = play(folder);
  expect([game.view.outcome.won, game.standing]).toEqual([true, `Unranked: ${reason}.`]);
  expect(readScores(folder)).toEqual([]);
});

describe.each([
  ['scores', (folder) => win(folder)],
  ['settings', (folder) => new SettingsStore(folder).remember({ name: 'Ada' })],
])('the %s file', (name, write) => {
  const pathIn = (folder) => join(folder.path, `${name}.json`);

  test.each(['{"version": 1, "tab', '', '[]', '{"version": 1, "tables": 7, "name": 7}'])(
    'is set aside when it holds %j',
    (damage) => {
      const folder = tempFolder();
      for (const copy of [1, 2]) {
        writeFileSync(pathIn(folder), damage);
        write(folder);
        expect(readFileSync(`${pathIn(folder)}.damaged-${copy}`, 'utf8')).toBe(damage);
      }
      expect(folder.notes).toEqual(Array(2).fill(expect.stringContaining('set aside')));
      expect(readFileSync(pathIn(folder), 'utf8')).toContain('"Ada"');
    },
  );

  test('of a newer release is refused, and left alone', () => {
    const folder = tempFolder();
    writeFileSync(pathIn(folder), '{"version": 2}');
    const standing = write(folder)?.standing;
    expect([...folder.notes, standing].join()).toContain('a newer gridseek wrote it');
    expect(readFileSync(pathIn(folder), 'utf8')).toBe('{"version": 2}');
    expect(readdirSync(folder.path).filter((file) => file.startsWith(name))).toEqual([`${name}.json`]);
  });
});

describe('no score is lost', () => {
  const fileOf = (folder) => join(folder.path, 'scores.json');
  const stored = (folder) => JSON.parse(readFileSync(fileOf(folder), 'utf8'));
  const heldOpen = () => {
    throw Object.assign(new Error('held'), { code: 'EPERM' });
  };
  afterEach(() => jest.restoreAllMocks());

  test('to an option that a later release has added', () => {
    const folder = tempFolder();
    win(folder, setupOf('battleship'));
    const old = stored(folder);
    delete old.tables[0].options.until;
    writeFileSync(fileOf(folder), JSON.stringify(old));
    win(folder, setupOf('battleship'));
    win(folder, setupOf('battleship', 'classic', { until: 'located' }));
    expect(readScores(folder).map((table) => [describeTable(table).rules, table.best.length])).toEqual([
      ['classic', 2],
      ['classic, until located', 1],
    ]);
  });

  test('to a file that is held open for a moment', () => {
    const folder = tempFolder();
    jest.spyOn(fs, 'renameSync').mockImplementationOnce(heldOpen).mockImplementationOnce(heldOpen);
    win(folder);
    expect(stored(folder).tables[0].best).toHaveLength(1);
  });

  test('to a file that stays open: it counts at once, and is entered with the next', () => {
    const folder = tempFolder();
    const rename = jest.spyOn(fs, 'renameSync').mockImplementation(heldOpen);
    expect([win(folder).standing, existsSync(fileOf(folder))]).toEqual([
      expect.stringContaining('first score'),
      false,
    ]);
    expect(readScores(folder)[0].best).toHaveLength(1);
    rename.mockRestore();
    win(folder);
    expect([stored(folder).tables[0].best.length, readdirSync(join(folder.path, 'pending-scores'))]).toEqual([
      2,
      [],
    ]);
  });

  posixTest('to a disk that takes only part of the new file, and the player is told', () => {
    const folder = tempFolder();
    for (const size of [9, 10, 11, 12, 13, 14, 15]) win(folder, setupOf('rescue', 'winnable', { size }));
    const before = readFileSync(fileOf(folder), 'utf8');
    const moves = movesOf(setupOf('rescue'), 'test');
    enterAll(startGame(folder, setupOf('rescue')), moves.slice(0, -1)).close();
    const play = [process.execPath, BIN, 'play', 'rescue', '--resume', '--data-dir', folder.path];
    const { stderr } = spawnSync('bash', ['-c', 'ulimit -f 4; exec "$@"', '-', ...play], {
      input: moves.at(-1),
      encoding: 'utf8',
    });
    expect(before.length).toBeGreaterThan(4096);
    expect(readFileSync(fileOf(folder), 'utf8')).toBe(before);
    expect(stderr).toMatch(/The score counts, but waits .* cannot grow/);
  });

  test("to a kill, whose temporary file is cleared later while a user's backup is not", () => {
    const folder = tempFolder();
    const [backup, leftover, claim] = ['.20191231', '.2871934455', '.lock/99999999-1'].map(
      (end) => fileOf(folder) + end,
    );
    mkdirSync(dirname(claim));
    for (const [file, seconds] of [
      [backup, 1000],
      [claim, 2000],
      [leftover, 2001],
    ]) {
      writeFileSync(file, '');
      utimesSync(file, seconds, seconds);
    }
    win(folder);
    expect([backup, leftover, claim].map(existsSync)).toEqual([true, false, false]);
  });
});

test('a scores file in another encoding is left alone, with the cure', () => {
  const folder = tempFolder();
  enterAll(startGame(folder, setupOf('rescue'), 'test', 'Zoë'), movesOf(setupOf('rescue'), 'test'));
  const file = join(folder.path, 'scores.json');
  writeFileSync(file, readFileSync(file, 'utf8'), 'latin1');
  expect(() => readScores(folder)).toThrow('save it as UTF-8');
  expect(existsSync(file)).toBe(true);
});
