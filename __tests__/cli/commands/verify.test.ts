import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UNRANKED } from '../../../src/play/live/ranking';
import { gridseek, lines } from '../../support/cli';
import { SAMPLE, tempDir } from '../../support/folder';

async function handIn(game, moves, folder = tempDir(), name = 'Ada') {
  const path = join(folder, `${name}.jsonl`);
  await gridseek(['play', ...game.split(' '), '--name', name, '--record', path], {
    stdin: lines(moves),
    typed: true,
  });
  return path;
}

function edited(path, from, to) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  return path;
}

const verify = (...args) => gridseek(['replay', '--verify', ...args]);
const verdicts = async (...args) => JSON.parse((await verify(...args, '--format', 'json')).stdout).recordings;
const honest = (folder?, name?) => handIn('battleship --seed week3', ['0 0', 'give up'], folder, name);

test('one file alone gets its sentence', async () => {
  expect((await verify(await honest())).stdout).toBe('Verified against the rules: 2 turns, gave up.\n');
});

test('several get a row each, and a bad one costs only itself', async () => {
  const forged = edited(await honest(), '"points":0},"moves"', '"points":999},"moves"');
  const files = [forged, join(tempDir(), 'missing.jsonl'), SAMPLE, await honest()];
  expect(await verdicts(...files)).toMatchObject([
    {
      player: 'Ada',
      ok: false,
      points: null,
      problem: expect.stringContaining('not the one that the moves lead to'),
    },
    { player: null, ok: false, problem: 'no such file or folder' },
    { ok: false, problem: expect.stringContaining('not a gridseek recording') },
    { player: 'Ada', options: 'classic', result: 'gave up', moves: 1, points: 0, help: [], ok: true },
  ]);
  expect(await verify(...files)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('4 files: 1 stands, 3 fail.'),
  });
});

test.each([
  ['another seed', () => handIn('battleship --seed easy', ['give up']), 'on the seed "easy"'],
  [
    'a board of its own',
    async () => edited(await honest(), '"dealt":true', '"dealt":false'),
    'board was given',
  ],
  [
    'fixed positions',
    () => handIn('rescue --seed week3 --size 5 --attempts 2 --disabled 0,0 --rescuer 2,0', ['port']),
    'board was given',
  ],
  ['other rules', async () => edited(await honest(), '"rules":1', '"rules":99'), 'only its structure'],
])('a game with %s stands, but not under --seed', async (_what, make, problem) => {
  const path = await make();
  expect((await verify(path, '--format', 'text')).status).toBe(0);
  expect(await verify(path, '--seed', 'week3')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(problem),
  });
});

test('a row shows the options and the help that was used', async () => {
  const path = await handIn('sugar --seed week3 --predators 0', ['hint', 'cheat', 'give up']);
  const { status, stdout } = await verify(path, '--seed', 'week3');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/sugar \(classic, predators 0\) .* Cheat was used; hints were used +stands\n/),
  ]);
});

test("a row shows the coach's help, which only a note in the file tells", async () => {
  const note = { note: 'unranked', reason: UNRANKED.coached, turn: 0, ms: 0 };
  const path = edited(await honest(), '\n', `\n${JSON.stringify(note)}\n`);
  expect(await verdicts(path, '--seed', 'week3')).toMatchObject([{ ok: true, help: [UNRANKED.coached] }]);
});

test("a row never gives away an unfinished game's seed", async () => {
  const path = await handIn('battleship', ['0 0']);
  const { seed } = JSON.parse(readFileSync(path, 'utf8').split('\n')[0]);
  const rows = await verdicts(path, '--seed', 'week3');
  expect([rows, JSON.stringify(rows).includes(seed)]).toMatchObject([
    [{ result: 'unfinished', ok: false }],
    false,
  ]);
});

test('a wildcard that the shell left is expanded, and in CSV a name stays text', async () => {
  const folder = tempDir();
  await honest(folder, '=1+1');
  await honest(folder, 'Bo');
  const { stdout } = await verify(join(folder, '*.jsonl'), '--format', 'csv');
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((row) => row.split(',')[1]),
  ).toEqual(['player', "'=1+1", 'Bo']);
});

test.each(['replay a b', 'replay a --seed 1'])('%s needs --verify', async (args) => {
  expect(await gridseek(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--verify') });
});

const ALL_CELLS = Array.from({ length: 100 }, (_, cell) => `${Math.floor(cell / 10)} ${cell % 10}`);
const DUEL = 'battleship --seed week3 --against hunt --place random';
const headerOf = (path) => JSON.parse(readFileSync(path, 'utf8').split('\n')[0]);

describe('under --seed', () => {
  test.each(['hunt', 'admiral', 'friend'])('an honest duel against %s stands', async (opponent) => {
    const path = await handIn(`${DUEL} --against ${opponent}`, ['0 0', 'give up']);
    expect(await verdicts(path, '--seed', 'week3', '--preset', 'classic')).toMatchObject([
      { ok: true, flags: [] },
    ]);
  });

  test('a duel against a fleet from another seed fails', async () => {
    const path = edited(await handIn(`${DUEL} --seed easy`, ['give up']), '"easy"', '"week3"');
    expect(await verdicts(path, '--seed', 'week3')).toMatchObject([
      { problem: expect.stringContaining('board was given') },
    ]);
  });

  test('an unfinished game fails', async () => {
    const path = await handIn('battleship --seed week3', ['0 0']);
    expect(await verdicts(path, '--seed', 'week3')).toMatchObject([
      { ok: false, problem: 'it is unfinished' },
    ]);
  });

  test.each([
    ['battleship --fleet 2', '--preset classic', false],
    ['battleship --fleet 2', '--preset classic --fleet 2', true],
    ['battleship --fleet 2', '--size 10', false],
    ['battleship --apart', '--preset classic', false],
    ['battleship', '--preset paper', false],
    ['battleship', '--preset wild', false],
    ['battleship --preset standard --against hunt --place random', '--preset standard', true],
    ['rescue --preset classic --size 9 --attempts 5', '--preset classic', true],
    ['rescue --preset classic --size 9 --attempts 5', '--preset classic --size 12', false],
    ['rescue --preset winnable --attempts 99', '--preset winnable', false],
  ])('a game of %s, where %s was set, stands: %s', async (game, set, ok) => {
    const path = await handIn(`${game} --seed week3`, ['give up', 'return']);
    const problem = ok ? null : expect.stringMatching(/not played under|options that were set/);
    expect(await verdicts(path, '--seed', 'week3', ...set.split(' '))).toMatchObject([{ ok, problem }]);
  });

  test.each(['--preset clasic', '--size big'])('%s is bad usage, and fails nobody', async (flags) => {
    expect(await verify(await honest(), '--seed', 'week3', ...flags.split(' '))).toMatchObject({
      status: 2,
      stdout: '',
    });
  });

  test('two files that are one game are flagged, and stand', async () => {
    const folder = tempDir();
    const play = (name, moves) => handIn('battleship --seed week3', moves, folder, name);
    copyFileSync(await honest(folder, 'Ada'), join(folder, 'Bo.jsonl'));
    edited(join(folder, 'Bo.jsonl'), '"Ada"', '"Bo"');
    await honest(folder, 'Cy');
    await play('Di', ALL_CELLS);
    await play('Ed', ALL_CELLS);
    await play('Flo', ALL_CELLS.toReversed());
    const twin = (name) => [`the same game as ${join(folder, name)}.jsonl`];
    const flagsOf = async (...flags) => (await verdicts(folder, ...flags)).map((row) => row.flags);
    expect(await flagsOf('--seed', 'week3')).toEqual([
      twin('Bo'),
      twin('Ada'),
      [],
      twin('Ed'),
      twin('Di'),
      [],
    ]);
    expect((await flagsOf()).flat()).toEqual([]);
    expect(await verify(folder, '--seed', 'week3')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/stands; FLAGGED: the same game[^]*4 are flagged/),
    });
  });

  test.each(['battleship --seed week3', 'battleship --seed week3 --preset paper', DUEL])(
    '17 hits in 17 shots are flagged in %s',
    async (game) => {
      const cells = headerOf(await honest()).board.flatMap(({ start, step }, ship) =>
        Array.from({ length: [5, 4, 3, 3, 2][ship] }, (_, at) => ALL_CELLS[start + at * step]),
      );
      expect(await verdicts(await handIn(game, cells), '--seed', 'week3')).toMatchObject([
        { ok: true, won: true, moves: 17, flags: [expect.stringContaining('luck past belief')] },
      ]);
    },
  );
});

test('review takes a folder, and leaves a game that was cut short out of the means', async () => {
  const folder = tempDir();
  await honest(folder, 'Ada');
  const cut = edited(
    await handIn('battleship --seed week3', ALL_CELLS, folder, 'Bo'),
    /(?<=^(.*\n){9}.{20})[^]*/,
    '',
  );
  const { players, unfinished } = JSON.parse((await gridseek(['review', folder, '--format', 'json'])).stdout);
  expect([players.map(({ player }) => player), unfinished]).toEqual([['Ada'], [cut]]);
  expect((await gridseek(['review', folder])).stdout).toContain('Bo.jsonl is unfinished, and is left out');
});

test('a folder with no recording is an error', async () => {
  expect(await verify(tempDir())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no recording'),
  });
});
