// Files that a release stored must open whole in every later one. Never change the fixtures.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SettingsStore } from '../src/store/settings';
import { gridseek, lines } from './support/cli';
import { tempFolder } from './support/folder';

function released() {
  const folder = tempFolder();
  cpSync(join(__dirname, 'fixtures', 'version-1'), folder.path, { recursive: true });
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
