// Files that a release stored must open whole in every later one. Never change the fixtures.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SettingsStore } from '../src/store/settings';
import { gridseek, lines } from './support/cli';
import { tempFolder } from './support/folder';

function released(version = 1) {
  const folder = tempFolder();
  cpSync(join(__dirname, 'fixtures', `version-${version}`), folder.path, { recursive: true });
  return folder;
}

test('the settings of version 1', () => {
  const folder = released();
  expect([new SettingsStore(folder).current, folder.notes]).toEqual([
    { name: 'Zoë', theme: 'dark', sound: true },
    [],
  ]);
});

test('the scores of version 1, and the recording behind each', async () => {
  const { stdout, stderr } = await gridseek('scores --format json', { dataDir: released().path });
  const { tables } = JSON.parse(stdout);
  expect([
    stderr,
    tables.map(({ game, rules, best, fastest }) => [game, rules, best[0].name, fastest.length]),
  ]).toEqual([
    '',
    [
      ['rescue', 'blind', 'Zoë', 1],
      ['battleship', 'classic', 'Zoë', 1],
      ['sugar', 'wild', 'Zoë', 0],
    ],
  ]);
  for (const [{ recording, points }] of tables.map(({ best }) => best)) {
    expect((await gridseek(['replay', recording])).stdout).toContain(`Points: ${points}\n`);
  }
});

test('every recording of version 1 verifies, and the unfinished one resumes', async () => {
  const { path } = released();
  const files = readdirSync(join(path, 'games'));
  expect(files).toHaveLength(4);
  for (const file of files)
    expect(await gridseek(['replay', '--verify', join(path, 'games', file)])).toMatchObject({ status: 0 });
  expect(
    (await gridseek('play sugar --resume', { dataDir: path, stdin: lines('give up') })).stdout,
  ).toContain('after 3 guesses');
});

test('every recording of version 2 verifies: duels, house rules and a daily board', async () => {
  const games = join(released(2).path, 'games');
  const verdicts = [];
  for (const file of readdirSync(games).sort())
    verdicts.push(
      (await gridseek(['replay', '--verify', join(games, file)])).stdout.trim().split(': ').at(-1),
    );
  expect(verdicts).toEqual([
    '93 turns, won.',
    '52 turns, lost.',
    '4 turns, unfinished.',
    '8 turns, forfeit.',
    '106 turns, lost.',
    '62 turns, sunk.',
    '2 turns, abandoned.',
    '4 turns, unfinished.',
  ]);
});

test('a duel of version 2 resumes, and a fault keeps its cause', async () => {
  const { path } = released(2);
  const duel = await gridseek('play battleship --resume', { dataDir: path, stdin: lines('A1') });
  expect(duel.stdout).toMatch(/Shot 3 >> A1\nYou .* at A1\.\nhunt .*\nShot 4/);
  const { stdout } = await gridseek(['replay', join(path, 'fault.jsonl')]);
  expect(stdout).toContain('(0,0) has been probed already.\ntrying the corner');
});

test('the progress of version 1, without the games that it came from', async () => {
  const { path } = released(2);
  rmSync(join(path, 'games'), { recursive: true });
  const { stdout, stderr } = await gridseek('stats --format json', { dataDir: path });
  const { games, duels, lessons } = JSON.parse(stdout);
  expect(stderr).toBe('');
  expect(games[0]).toMatchObject({ game: 'battleship', played: 1, wins: 1 });
  expect(games[0].history.at(-1).skill).toBeCloseTo(0.78);
  expect(duels).toEqual([
    { opponent: 'random', wins: 1, losses: 0 },
    { opponent: 'admiral', wins: 0, losses: 1 },
    { opponent: 'parity', wins: 0, losses: 1 },
  ]);
  expect(lessons.filter(({ stars }) => stars === 3).map(({ id }) => id)).toEqual(['safe-way', 'luck']);
});

test('every recording of version 3 verifies and is reviewed: a game elsewhere, a salvo and two machines', async () => {
  const games = join(released(3).path, 'games');
  const verdicts = [];
  for (const file of readdirSync(games).sort()) {
    const { stdout } = await gridseek(['replay', '--verify', join(games, file)]);
    const { moves } = JSON.parse((await gridseek(['review', join(games, file), '--format', 'json'])).stdout);
    verdicts.push([stdout.trim().split(': ').at(-1), moves.length]);
  }
  expect(verdicts).toEqual([
    ['4 turns, unfinished.', 4],
    ['10 turns, unfinished.', 5],
    ['50 turns, lost.', 25],
  ]);
});
