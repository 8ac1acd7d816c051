import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { gridseek, lines } from '../../support/cli';
import { tempDir, tempFolder } from '../../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../../support/games';
import { loadRecording } from '../../support/recordings';

const MENU =
  'Space ship menu,port,starboard,full up,full down,port up,port down,starboard up,starboard down,return'.split(
    ',',
  );
const rescue = (disabled, rescuer, ...answers) =>
  gridseek(`play rescue --plain --disabled ${disabled} --rescuer ${rescuer}`, { stdin: lines(...answers) });
const positions = (stdout) =>
  [...stdout.matchAll(/^Position of the rescue Space ship is x = (\S+) and y = (\S+)$/gm)].map(
    ([, x, y]) => `${x},${y}`,
  );

describe("Rescue, the assignment's sample runs", () => {
  test('run 1 leaves detector range, comes back, and runs out of fuel', async () => {
    const { status, stdout } = await rescue(
      '1,1',
      '6,1',
      7,
      8,
      'starboard,starboard,port down,port down,port,port,port,port'.split(','),
    );
    expect(positions(stdout)).toEqual(['8,1', '10,1', '9,0', '8,-1', '6,-1', '4,-1', '2,-1', '0,-1']);
    const turns = stdout.split('Enter ship choice >> ').slice(1);
    expect(turns.map((turn) => turn.includes('out of detector range'))).toEqual([
      false,
      true,
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    expect(turns[1] + turns[2]).not.toContain('x = 1 and y = 1');
    expect([status, turns[7]]).toEqual([0, expect.stringMatching(/out of fuel. No route existed/)]);
  });

  test('run 2 is abandoned, and shows no position after return', async () => {
    const { stdout } = await rescue('4,7', '4,2', 7, 5, 'return');
    expect([positions(stdout), stdout]).toEqual([[], expect.stringContaining('abandon')]);
  });

  test('run 3 is rescued in par, in the exact format', async () => {
    const { stdout } = await rescue('2,7', '9,6', 9, 6, 'port', 'port', 'port', 'port up');
    expect(stdout.split('\n').slice(0, 18)).toEqual([
      'Enter grid size >> 9',
      'Initial position of the disabled Space ship is x = 2 and y = 7',
      'Initial position of the rescue Space ship is x = 9 and y = 6',
      'Enter number of attempts >> 6',
      ...MENU,
      'Enter ship choice >> port',
      'Position of the disabled Space ship is x = 2 and y = 7',
      'Position of the rescue Space ship is x = 7 and y = 6',
      'Space ship menu',
    ]);
    expect(positions(stdout)).toEqual(['7,6', '5,6', '3,6', '2,7']);
    expect(stdout).toMatch(/rescued[^]*Points: 1000/);
  });
});

test('bad answers get a message and the prompt again, and cost nothing', async () => {
  const { stdout } = await rescue(
    '0,0',
    '2,0',
    2,
    'abc',
    4.5,
    '10000000000000000',
    3,
    0,
    1,
    'portup',
    'x'.repeat(5000),
    '  PORT ',
  );
  expect(stdout.match(/invalid/g)).toHaveLength(7);
  expect([positions(stdout), stdout]).toEqual([['0,0'], expect.stringContaining('rescued')]);
});

test('ships that start together are destroyed before attempts are asked for', async () => {
  const { stdout } = await rescue('1,1', '1,1', 5, 5);
  expect(stdout).toContain('destroyed');
  expect(stdout).not.toContain('attempts');
});

test.each([
  ['rescue', []],
  ['rescue', [9]],
  ['rescue', [9, 5]],
  ['battleship', []],
  ['sugar', []],
  ['sugar', ['Ada']],
])('in %s after %j, help explains, an empty line is harmless, and quit leaves', async (game, answers) => {
  const run = (...more) => gridseek(`play ${game} --seed 1`, { stdin: lines(answers, more) });
  const [helped, quit] = [await run('HELP', '', 'quit', 'unread'), await run('quit')];
  expect([helped.status, quit.status]).toEqual([0, 0]);
  expect(helped.stdout.length - quit.stdout.length).toBeGreaterThan(100);
  expect(helped.stdout).not.toMatch(/invalid|is not a|unread/);
});

test.each(['rescue', 'battleship', 'sugar'])(
  'no typed line can crash %s, or put a control code on the screen',
  async (game) => {
    const words = fc.constantFrom(
      'b2',
      'zz99',
      '3,4',
      '99,99',
      'port',
      'straight',
      'map',
      'hint',
      'climb',
      'constructor',
      '\x1b[2J',
      '{red-fg}',
    );
    const typed = fc.sample(fc.oneof(words, fc.string({ unit: 'binary' })), 300);
    const { status, stdout } = await gridseek(
      `play ${game} --size 10 --name Ada --seed 1${game === 'rescue' ? ' --attempts 500' : ''}`,
      { stdin: lines('help', typed) },
    );
    expect(status).toBe(0);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  },
);

test('Sugar asks a name, uses it, draws the jungle, and ends with the total and his path', async () => {
  const { stdout } = await gridseek('play sugar --seed 1', {
    stdin: lines('Zo\x07ë', movesOf(setupOf('sugar'), '1')),
  });
  expect(stdout).toMatch(/^ {3}A B C D E F G H I J$/m);
  expect(stdout).toMatch(
    /Warmth: very hot[^]*Zoë found Sugar![^]*You win, Zoë!.*Total: \d+ points.\nSugar's path: hid at /,
  );
});

describe('a ranked game through a pipe', () => {
  const dataDir = tempDir();
  const file = join(tempDir(), 'game.jsonl');
  const seed = () => loadRecording(file).recording.header.seed;
  const moves = () => movesOf(setupOf('battleship'), seed());

  test('is saved at the end of input, and keeps its seed and ships to itself', async () => {
    const played = await gridseek(['play', 'battleship', '--name', '=李雷', '--record', file], { dataDir });
    const replayed = await gridseek(['replay', file], { dataDir });
    expect([played.status, played.stderr]).toEqual([0, expect.stringContaining('--resume')]);
    expect(JSON.stringify([played, replayed])).not.toMatch(new RegExp(`${seed()}|Carrier: `));
  });

  test('is not overwritten by another', async () => {
    const before = readFileSync(file, 'utf8');
    expect((await gridseek(['play', 'rescue', '--record', file], { dataDir })).status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe(before);
  });

  test('resumes, shows its seed at the end, and is among the best but not the fastest', async () => {
    const { stdout, stderr } = await gridseek(['play', 'battleship', '--resume', file], {
      dataDir,
      stdin: lines(moves()),
      typed: true,
    });
    expect([stdout, stderr]).toEqual([expect.stringContaining('your first score'), `Seed: ${seed()}\n`]);
    const [table] = JSON.parse(
      (await gridseek('scores battleship --format json', { dataDir })).stdout,
    ).tables;
    expect(table).toMatchObject({
      game: 'battleship',
      best: [{ name: '=李雷', moves: moves().length }],
      fastest: [],
    });
    expect(await gridseek(['replay', '--verify', table.best[0].recording])).toMatchObject({ status: 0 });
  });

  test('puts no formula in CSV, and its name is remembered', async () => {
    expect((await gridseek('scores --format csv', { dataDir })).stdout).toContain(",best,1,'=李雷,");
    expect((await gridseek('play battleship', { dataDir, stdin: 'give up' })).stdout).toContain(
      '=李雷 gave up',
    );
  });

  test('fails --verify once it is tampered with', async () => {
    writeFileSync(file, readFileSync(file, 'utf8').replace('"ship":-1', '"ship":1'));
    expect(await gridseek(['replay', '--verify', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('turn'),
    });
  });
});

test('--resume alone takes the latest unfinished game of that kind', async () => {
  const dataDir = tempDir();
  expect((await gridseek('play battleship --resume', { dataDir })).status).toBe(1);
  await gridseek('play battleship', { dataDir, stdin: lines('0,0', '1,1') });
  await gridseek('play battleship', { dataDir, stdin: 'give up' });
  await gridseek('play sugar --name Ada', { dataDir });
  expect((await gridseek('play battleship --resume', { dataDir })).stdout).toContain('Probe 3 >> ');
});

test('replay --plain tells the game in the sentences of play', async () => {
  const file = join(tempDir(), 'game.jsonl');
  const moves = movesOf(setupOf('battleship'), '1');
  const played = await gridseek(['play', 'battleship', '--seed', '1', '--record', file], {
    stdin: lines(moves),
  });
  const replayed = await gridseek(['replay', '--plain', file]);
  const sentences = (text) =>
    text.split('\n').filter((line) => !/^(Probe|Turn|Unranked)|played by/.test(line));
  expect(sentences(replayed.stdout)).toEqual(sentences(played.stdout));
  expect(replayed.stdout.match(/^Turn /gm)).toHaveLength(moves.length);
});

test('reviewing an unfinished game warns, asks at a terminal, and makes it unranked', async () => {
  const file = join(tempDir(), 'game.jsonl');
  await gridseek(['play', 'battleship', '--record', file], { stdin: lines('0,0') });
  expect(await gridseek(['review', file], { typed: true, stdin: lines('n') })).toMatchObject({ stdout: '' });
  expect(loadRecording(file).recording.unranked === undefined).toBe(true);

  const { stdout, stderr } = await gridseek(['review', file, '--format', 'json']);
  expect(JSON.parse(stdout).moves).toMatchObject([
    { turn: 1, move: '(0,0)', best: expect.any(String), reason: expect.any(String) },
  ]);
  expect([stderr, loadRecording(file).recording.unranked === undefined]).toEqual([
    expect.stringContaining('unranked'),
    false,
  ]);
});

test('review expands a wildcard that the shell has left', async () => {
  const folder = tempDir();
  for (const seed of ['1', '2'])
    await gridseek(['play', 'battleship', '--seed', seed, '--record', join(folder, `${seed}.jsonl`)], {
      stdin: lines('0,0', 'give up'),
    });
  expect((await gridseek(['review', join(folder, '*.jsonl')])).stdout).toContain('2 games of battleship');
});

test('Battleship takes a lettered cell, and goes on writing rows and columns', async () => {
  const { stdout } = await gridseek('play battleship --seed 1', { stdin: lines('B7', 'b 7', 'map') });
  expect(stdout).toMatch(/^\(6,1\) (miss|hit)[^]*^\(6,1\) has been probed already[^]*^ +0 1 2 3/m);
});

test('a CSV file that gridseek writes has a byte-order mark for Excel, and stdout has none', async () => {
  const [file, dataDir] = [join(tempDir(), 'scores.csv'), tempDir()];
  enterAll(
    startGame(tempFolder(dataDir), setupOf('rescue'), 'test', 'Zoë'),
    movesOf(setupOf('rescue'), 'test'),
  );
  await gridseek(['scores', '--format', 'csv', '--output', file], { dataDir });
  const { stdout } = await gridseek('scores --format csv', { dataDir });
  expect([stdout, readFileSync(file, 'utf8')]).toEqual([
    expect.stringMatching(/^game,[^]*Zoë/),
    `\ufeff${stdout}`,
  ]);
});
