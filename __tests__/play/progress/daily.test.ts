import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chanceOf } from '../../../src/core/game/random';
import { findGame } from '../../../src/games';
import { keepsSecrets, UNRANKED } from '../../../src/play/live/ranking';
import { DAILY_GAMES, dailySeed, dailySetup, today } from '../../../src/play/progress/daily';
import { readProgress } from '../../../src/store/progress';
import { listSavedGames, savedGamePath } from '../../../src/store/saved-games';
import { readScores } from '../../../src/store/scores';
import { gridseek, lines } from '../../support/cli';
import { ROOT, tempDir, tempFolder } from '../../support/folder';
import { movesOf } from '../../support/games';
import { latestGame, resumeGame } from '../../support/recordings';

/** A moment in UTC, and a time zone as its hours ahead of UTC. */
function setClock(utc, zone = 0) {
  jest.useFakeTimers({
    now: new Date(utc),
    doNotFake: ['setTimeout', 'setImmediate', 'nextTick', 'queueMicrotask', 'performance'],
  });
  jest.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(-60 * zone);
}

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

const winning = (date = today(), game = 'rescue') => movesOf(dailySetup(findGame(game)), `daily-${date}`);
const daily = (dataDir, moves = winning(), args = 'rescue') =>
  gridseek(`daily ${args}`, { stdin: lines(moves), dataDir });
const stats = async (dataDir) => JSON.parse((await gridseek('stats --format json', { dataDir })).stdout);
const streak = async (dataDir) => (await stats(dataDir)).streak;

test("a date's boards never change", () => {
  const boards = DAILY_GAMES.map((game) =>
    dailySetup(game).rules.deal(chanceOf(dailySeed('2027-01-01'), 1)('deal')),
  );
  expect(boards).toEqual([
    [
      { start: 54, step: 1 },
      { start: 44, step: 1 },
      { start: 3, step: 1 },
      { start: 43, step: 10 },
      { start: 61, step: 1 },
    ],
    { camp: 48, sugar: 16, predators: [66, 19], poachers: [], walls: [], pits: [] },
    { disabled: { x: 3, y: 4 }, rescuer: { x: 0, y: 7 } },
  ]);
});

test('the streak grows across midnight, lasts through the next day, and ends when a whole day is missed', async () => {
  const dataDir = tempDir();
  const streaks = [];
  for (const [moment, plays] of [
    ['2027-02-28T23:59:00Z', true],
    ['2027-03-01T00:01:00Z', true],
    ['2027-03-02T23:59:00Z', false],
    ['2027-03-03T00:00:00Z', false],
    ['2027-03-03T09:00:00Z', true],
  ]) {
    setClock(moment);
    if (plays) await daily(dataDir);
    streaks.push(await streak(dataDir));
  }
  expect(streaks).toEqual([1, 2, 2, 0, 1]);
});

test('a game begun before midnight earns the day that it was begun on', async () => {
  const dataDir = tempDir();
  setClock('2027-05-01T23:58:00Z');
  const [first, ...rest] = winning();
  await daily(dataDir, [first]);
  setClock('2027-05-02T00:05:00Z');
  expect((await gridseek('play rescue --resume', { stdin: lines(rest), dataDir })).stdout).toContain(
    'The day 2027-05-01 is earned',
  );
  await daily(dataDir);
  expect(await streak(dataDir)).toBe(2);
});

test('a change of time zone, or a clock set wrong and put right, loses nothing and counts no day twice', async () => {
  const dataDir = tempDir();
  setClock('2027-06-01T12:00:00Z', 0);
  await daily(dataDir);
  setClock('2027-06-01T14:00:00Z', 12);
  expect([today(), (await daily(dataDir)).stdout]).toEqual([
    '2027-06-02',
    expect.stringContaining('Streak: 2 days'),
  ]);
  setClock('2027-06-02T02:00:00Z', -10);
  expect([today(), await streak(dataDir), (await daily(dataDir)).stdout]).toEqual([
    '2027-06-01',
    2,
    expect.stringContaining('practice'),
  ]);
  setClock('2031-01-01T00:00:00Z');
  await daily(dataDir);
  setClock('2027-06-03T12:00:00Z');
  await daily(dataDir);
  expect(await stats(dataDir)).toMatchObject({
    streak: 3,
    games: [{ played: 0 }, { played: 0 }, { game: 'rescue', played: 5, wins: 5 }],
  });
});

test.each([
  ['giving up', (dataDir) => daily(dataDir, ['return'])],
  ['its seed', (dataDir) => gridseek(`play rescue --preset ranges --seed daily-${today()}`, { dataDir })],
  [
    'a look at it the day before',
    async (dataDir) => {
      setClock('2027-07-03T12:00:00Z');
      expect((await daily(dataDir, winning('2027-07-04'), 'rescue --date 2027-07-04')).stdout).toContain(
        "another day's board",
      );
      setClock('2027-07-04T12:00:00Z');
    },
  ],
  [
    'deleting the first try',
    async (dataDir) => {
      await daily(dataDir, []);
      rmSync(join(dataDir, 'games'), { recursive: true });
    },
  ],
])('after %s, a board is only practice', async (_, spoil) => {
  const dataDir = tempDir();
  setClock('2027-07-04T12:00:00Z');
  await spoil(dataDir);
  expect([(await daily(dataDir)).stdout, await streak(dataDir)]).toEqual([
    expect.stringContaining('Not counted: it is practice'),
    0,
  ]);
});

test('the first try resumes, keeps its secrets, stays out of the score tables, and shares no cell', async () => {
  const dataDir = tempDir();
  setClock('2027-08-08T12:00:00Z');
  const moves = winning(today(), 'battleship');
  await daily(dataDir, moves.slice(0, 5), 'battleship');
  expect(keepsSecrets(tempFolder(dataDir), latestGame(tempFolder(dataDir)))).toBe(true);
  await daily(dataDir, moves.slice(5), 'battleship');
  expect((await daily(dataDir, [], '')).stdout.split('friend:\n')[1]).toBe(
    `gridseek daily 2027-08-08\nBattleship: won in ${moves.length} probes, skill 100%\n▄▄▄▄▅▃▃▃▃▃▃▄▄▄▄▄\nStreak: 1 day.\n`,
  );
  expect(readScores(tempFolder(dataDir))).toEqual([]);
});

test.each(['2027-02-30', '27-1-1', 'today'])('%s is refused as a date', async (date) => {
  expect(await gridseek(['daily', 'sugar', '--date', date])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('YYYY-MM-DD'),
  });
});

test("the first release's games count, once, and go on counting without their replays", async () => {
  const dataDir = tempDir();
  cpSync(join(ROOT, '__tests__', 'fixtures', 'version-1'), dataDir, { recursive: true });
  const first = await stats(dataDir);
  expect(first.games.map(({ played, wins, history }) => [played, wins, history.length])).toEqual(
    Array(3).fill([1, 1, 1]),
  );
  expect(await stats(dataDir)).toEqual(first);
  rmSync(join(dataDir, 'games'), { recursive: true });
  expect(await stats(dataDir)).toEqual(first);
  expect((await gridseek('stats --format csv', { dataDir })).stdout).toMatch(
    /^kind,name,played.*\ngame,battleship,1,1,0,/,
  );
});

test('a damaged record is made whole again from the saved games', async () => {
  const dataDir = tempDir();
  await daily(dataDir);
  const before = await stats(dataDir);
  writeFileSync(join(dataDir, 'progress.jsonl'), 'rubbish');
  expect(await stats(dataDir)).toMatchObject({
    streak: 1,
    games: before.games.map(({ played, wins, skill }) => ({ played, wins, skill })),
  });
});

test("just after midnight, the streak is the one that finishing yesterday's game would keep", async () => {
  const dataDir = tempDir();
  for (const day of [1, 2, 3, 4]) {
    setClock(`2027-09-0${day}T23:00:00Z`);
    await daily(dataDir, winning().slice(0, day < 4 ? Infinity : 1));
  }
  setClock('2027-09-05T00:01:00Z');
  expect((await daily(dataDir, [], '')).stdout).toContain(
    "Streak: 3 days, if you finish yesterday's Rescue.\nGo on with it: gridseek daily rescue --date 2027-09-04",
  );
  expect((await daily(dataDir, winning('2027-09-04').slice(1), 'rescue --date 2027-09-04')).stdout).toContain(
    'Streak: 4 days.',
  );
});

test('a game that is copied in under another name counts, and counts once', async () => {
  const [from, dataDir] = [tempDir(), tempDir()];
  await daily(from);
  const [file] = readdirSync(join(from, 'games'));
  for (const name of ['mine.jsonl', 'mine (2).jsonl'])
    cpSync(join(from, 'games', file), join(dataDir, 'games', name));
  await stats(dataDir);
  expect((await stats(dataDir)).games[2]).toMatchObject({ played: 1, history: [{ skill: 1 }] });
  expect(readProgress(tempFolder(dataDir)).map(({ entry }) => entry)).toEqual(['result', 'skill']);
});

test('a first try that has used the coach promises no streak', async () => {
  const folder = tempFolder();
  await daily(folder.path, winning().slice(0, 1));
  const game = resumeGame(folder, savedGamePath(folder, listSavedGames(folder)[0]));
  game.noteOnce({ note: 'unranked', reason: UNRANKED.coached });
  game.close();
  expect((await daily(folder.path, [], '')).stdout).toMatch(/rescue +played, but not counted/);
});
