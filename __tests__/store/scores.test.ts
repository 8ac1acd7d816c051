import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { bubbleSort } from '../../src/store/bubble-sort';
import { withEntry } from '../../src/store/score-table';
import { readScores } from '../../src/store/scores';
import { Session } from '../../src/store/session';
import { SettingsStore } from '../../src/store/settings';
import { tempFolder } from '../support/folder';
import { enterAll, movesOf, sessionOf, setupOf } from '../support/games';

const win = (folder, setup = setupOf('rescue'), before = []) =>
  enterAll(sessionOf(folder, setup), [...before, ...movesOf(setup, 'test')]);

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
    enterAll(sessionOf(folder, setup, seed), movesOf(setup, seed));
  const pars = readScores(folder)[0].best.map(({ moves }) => moves);
  expect(new Set(pars).size).toBeGreaterThan(1);
  expect(pars).toEqual(pars.toSorted((a, b) => b - a));
});

test('a win with a hint can be among the best, but not the fastest', () => {
  expect(win(tempFolder(), setupOf('sugar'), ['hint']).standing).toBe('High score: 1st best.');
});

test("Sugar's time is the time to the find", () => {
  const folder = tempFolder();
  const setup = setupOf('sugar');
  const session = sessionOf(folder, setup);
  let now = 0;
  jest.spyOn(session.clock, 'elapsed', 'get').mockImplementation(() => now);
  let secondsToFind;
  for (const move of movesOf(setup, 'test')) {
    now += 1000;
    enterAll(session, [move]);
    if (session.match.view.everFound) secondsToFind ??= now / 1000;
  }
  expect(readScores(folder)[0].fastest[0].seconds).toBe(secondsToFind);
  expect(secondsToFind).toBeLessThan(now / 1000);
});

test.each([
  ['Cheat was used', (folder) => win(folder, setupOf('sugar'), ['cheat'])],
  ['Win was used', (folder) => enterAll(sessionOf(folder, setupOf('sugar')), ['win'])],
  [
    'the positions were fixed',
    (folder) =>
      win(folder, setupOf('rescue', 'classic', { size: 5, attempts: 5, disabled: '0,0', rescuer: '2,2' })),
  ],
  [
    'the seed was given',
    (folder) =>
      enterAll(
        Session.start(folder, { setup: setupOf('rescue'), player: 'Ada', seed: 'test', isSeedChosen: true }),
        movesOf(setupOf('rescue'), 'test'),
      ),
  ],
  [
    'it was taken over from a replay',
    (folder) =>
      enterAll(
        Session.takeOver(folder, win(tempFolder()).recording, 1, 'Bo'),
        movesOf(setupOf('rescue'), 'test').slice(1),
      ),
  ],
])('a win is unranked because %s', (reason, play) => {
  const folder = tempFolder();
  const session = play(folder);
  expect([session.match.view.outcome.won, session.standing]).toEqual([true, `Unranked: ${reason}.`]);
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
