import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipOf } from '../../grade/support';
import { folderWith, starter } from '../../support/bot-files';
import { gridseek } from '../../support/cli';
import { SAMPLE, tempDir } from '../../support/folder';
import { isInstalled, posixTest, testIf } from '../../support/processes';

const PATIENT = ['--start-timeout', '100000', '--move-timeout', '100000'];
const SMALL = ['battleship', '--size', '5', '--fleet', '3,2', '--until', 'sunk', '--seed', 'week3'];
const SWEEP = starter('bot.js');
/** It sweeps, but fails in the second game of each process. */
const FLAKY = SWEEP.replace(
  "if (word === 'fleet')",
  "if (word === 'new' && (game.count = (game.count ?? 0) + 1) === 2) throw new Error('tired');\n$&",
);

const bench = (flags, options?) =>
  gridseek(['bench', ...SMALL, '--games', '4', '--jobs', '2', ...PATIENT, ...flags], options);
const byName = ({ stdout }) =>
  Object.fromEntries(JSON.parse(stdout).strategies.map((entry) => [entry.name, entry]));
const classOf = async (folder) =>
  byName(await bench(['--bots', folder, '--strategies', 'sweep', '--format', 'json']));
const filesIn = (folder) => readdirSync(folder, { recursive: true }).toSorted();

describe('--bots', () => {
  test('enters each program and folder, runs it there, and ranks those that cannot run', async () => {
    const folder = folderWith({
      "ada o'neil.js": SWEEP,
      'bo/unzipped/seek.js': `require('fs').readFileSync('data.txt');\n${SWEEP}`,
      'bo/unzipped/helper.js': '',
      'bo/unzipped/data.txt': '',
      'cy/a.js': SWEEP,
      'cy/b.js': SWEEP,
      'di/essay.docx': '',
      'sweep.js': SWEEP,
      'README.md': '',
      '__MACOSX/bot.js': '',
    });
    const result = await bench(['--bots', folder, '--strategies', 'sweep', '--format', 'json']);
    const entries = byName(result);
    expect(Object.values(entries).map(({ name, wins, rank }) => [name, wins, rank])).toEqual([
      ['sweep', 4, 1],
      ["ada o'neil", 4, 1],
      ['bo', 4, 1],
      ['cy', 0, 5],
      ['di', 0, 5],
      ['sweep.js', 4, 1],
    ]);
    expect(entries.cy.faultReasons).toMatchObject([
      { kind: 'build', summary: expect.stringContaining('a.js, b.js') },
    ]);
    expect([result.status, result.stderr]).toEqual([
      0,
      expect.stringMatching(/README.md is skipped[^]*di: it holds no program/),
    ]);
  });

  testIf(isInstalled('python3', '--version'), 'Python')(
    'runs Python with its own modules, and leaves no cache',
    async () => {
      const folder = folderWith({ 'hal/main.py': `import util\n${starter('bot.py')}`, 'hal/util.py': '' });
      const before = filesIn(folder);
      expect([(await classOf(folder)).hal.wins, filesIn(folder)]).toEqual([4, before]);
    },
  );

  test("takes a course site's download, and keeps the students' ids off its page", async () => {
    const download = await zipOf({
      'Jane Doe_70001_assignsubmission_file/bot.zip': await zipOf({ 'mine/bot.js': SWEEP }),
      'Jane Doe_70002_assignsubmission_file/bot.js': 'console.error("Error: " + __filename); process.exit(1)',
      'roebo_70003_70004_bot-1.js': 'let let;',
    });
    const path = join(folderWith({ 'class.zip': download }), 'class.zip');
    expect(Object.values(await classOf(path)).map(({ name, wins }) => [name, wins])).toEqual([
      ['sweep', 4],
      ['Jane Doe', 4],
      ['Jane Doe 2', 0],
      ['roebo', 0],
    ]);
    const { stdout } = await bench(['--bots', path, '--strategies', 'none', '--format', 'html']);
    expect(stdout).toMatch(/Jane Doe 2.*Error: .*bot\.js/);
    expect(stdout).not.toMatch(/7000\d/);
  });

  test.each([
    ['is missing', () => join(tempDir(), 'nowhere'), 'no such file or folder'],
    ['is empty', tempDir, 'there is no bot in it'],
  ])('says so if the folder %s', async (_what, folder, message) => {
    expect(await bench(['--bots', folder()])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('the games of a benchmark', () => {
  const flaky = () => ['--bots', folderWith({ '=eve.js': FLAKY }), '--strategies', 'random'];

  async function kept(flags) {
    const [folder, dataDir] = [join(tempDir(), 'games'), tempDir()];
    const result = await bench([...flaky(), '--record-dir', folder, ...flags], { dataDir });
    expect([result.status, filesIn(dataDir)]).toEqual([0, []]);
    const files = filesIn(folder);
    const verified = await gridseek(['replay', '--verify', '--seed', 'week3', '--format', 'json', folder]);
    expect(verified.status).toBe(0);
    return { ...result, folder, files, verdicts: JSON.parse(verified.stdout).recordings };
  }

  test('have a row and a recording each, which agree with each other and with the standings', async () => {
    const path = join(tempDir(), 'games.csv');
    const result = await kept(['--per-game', path, '--format', 'json']);
    const [headings, ...rows] = readFileSync(path, 'utf8').trimEnd().split('\n');
    const rowOf = ({ gameNumber, player, won, moves }) =>
      `${gameNumber},${player.replace('=', "'=")},${won},${moves},` +
      (won ? `${moves},` : '50,it exited with status 1 without answering: Error: tired');
    expect([headings, rows.length]).toEqual(['game,name,won,moves,cost,fault', 8]);
    expect(rows.toSorted()).toEqual(result.verdicts.map(rowOf).toSorted());
    const costs = rows.filter((row) => row.includes('random')).map((row) => Number(row.split(',')[4]));
    expect(costs.reduce((sum, cost) => sum + cost) / 4).toBe(byName(result).random.cost);
  });

  test("--keep faults keeps the cause and the bot's stderr, and the standings give the reason", async () => {
    const { folder, files, stdout } = await kept(['--keep', 'faults']);
    expect(files).toEqual(['eve-game-2.jsonl', 'eve-game-4.jsonl']);
    const lines = readFileSync(join(folder, files[0]), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines).toMatchObject([
      { version: 2, player: '=eve' },
      {
        note: 'fault',
        cause: expect.stringContaining('status 1'),
        stderr: expect.arrayContaining(['Error: tired']),
      },
    ]);
    expect(stdout).toMatch(
      /why .* ms\/move[^]* crash [^]*Faults:\n=eve +2 games, from game 2: .*Error: tired/,
    );
    const replay = (await gridseek(['replay', join(folder, files[0])])).stdout;
    expect([replay.includes('The bot faulted'), replay.includes('unfinished')]).toEqual([true, false]);
  });

  test("--keep worst keeps each contender's costliest", async () => {
    const result = await kept(['--keep', 'worst', '--format', 'json']);
    expect(result.verdicts).toMatchObject([
      { player: '=eve', gameNumber: 2, result: 'fault' },
      { player: 'random', moves: byName(result).random.max },
    ]);
    expect((await gridseek(['review', result.verdicts[1].file])).status).toBe(0);
  });

  test('never replace a file in the folder', async () => {
    const folder = folderWith({ 'sweep-game-1.jsonl': 'mine' });
    const { stderr } = await bench(['--strategies', 'sweep', '--record-dir', folder]);
    expect([readFileSync(join(folder, 'sweep-game-1.jsonl'), 'utf8'), filesIn(folder).length]).toEqual([
      'mine',
      5,
    ]);
    expect(stderr).toContain('beside the 1 recording already there');
  });

  test('a lost game has its moves in its row', async () => {
    const path = join(tempDir(), 'games.csv');
    const flags =
      '--preset classic --disabled 0,0 --rescuer 9,9 --size 9 --attempts 3 --games 1 --strategies random';
    await gridseek(['bench', 'rescue', ...flags.split(' '), '--per-game', path]);
    expect(readFileSync(path, 'utf8')).toContain('\n1,random,false,3,6,\n');
  });

  test.each(['--per-game', '--record-dir'])(
    'a path for %s that cannot be written stops it before any game',
    async (flag) => {
      const folder = folderWith({ 'bot.js': "require('fs').writeFileSync('ran', '')" });
      const result = await bench(['--bots', folder, flag, join(folder, 'bot.js', 'x')]);
      expect([result.status, result.stdout, existsSync(join(folder, 'ran'))]).toEqual([1, '', false]);
    },
  );

  testIf(existsSync('/dev/full'), 'a full disk')(
    'a full disk costs the file, and not the standings',
    async () => {
      const result = await bench(['--strategies', 'sweep', '--per-game', '/dev/full', '--format', 'json']);
      expect([result.status, byName(result).sweep.games]).toEqual([1, 4]);
      expect(result.stderr.match(/the disk is full/g)).toHaveLength(1);
    },
  );
});

describe('--game', () => {
  async function rowsOf(flags) {
    const path = join(tempDir(), 'games.csv');
    await gridseek(['bench', ...flags, '--strategies', 'random', '--jobs', '1', '--per-game', path]);
    return readFileSync(path, 'utf8').trimEnd().split('\n').slice(1);
  }

  test.each([
    ['a seed', [...SMALL, '--games', '5']],
    ['an input file', ['battleship', '--input', SAMPLE, '--seed', '1']],
    ['every deal', [...SMALL, '--fleet', '5', '--exact']],
  ])('plays one deal of %s again', async (_what, flags) => {
    const row = (await rowsOf(flags))[2];
    expect(await rowsOf([...flags, '--game', row.split(',')[0]])).toEqual([row]);
  });
});

test.each([
  ['--games 3 --game 4', 'There is no game 4'],
  ['--keep worst', '--keep needs --record-dir'],
  ['--keep wrst', 'Did you mean "worst"'],
  ['--per-game same.csv --output ./same.csv', 'a file of its own'],
])('bench refuses %s', async (flags, message) => {
  expect(await gridseek(`bench rescue ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

describe('--format html', () => {
  const unescaped = (html) =>
    html.replace(/&(\w+|#39);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', quot: '"' })[name] ?? "'");

  test('keeps names, seeds and what a bot printed as text, and needs nothing else', async () => {
    const script = join(
      folderWith({ 'bot.js': "console.error('Error: <img src=x>'); process.exit(1)" }),
      'bot.js',
    );
    const bot = `<script>"&=${JSON.stringify(process.execPath)} "${script}"`;
    const { stdout } = await bench(['--bot', bot, '--seed', '</title><b>', '--format', 'html']);
    expect(stdout).not.toMatch(/<script|<img|<\/title><b>|href=|url\(|NaN|undefined|Infinity/);
    expect(stdout).toMatch(/<bdi>&lt;script&gt;&quot;&amp;<\/bdi>[^]*Error: &lt;img src=x&gt;/);
    expect(stdout.match(/<g class="curve \w+"><title>/g)).toHaveLength(7);
    expect(stdout.match(/class="interval"/g)).toHaveLength(6);
  });

  test('draws one game, which nobody wins', async () => {
    const { stdout } = await gridseek(
      'bench rescue --preset blind --strategies random --game 2 --seed 1 --format html',
    );
    expect(stdout).toMatch(/game 2[^]*<circle/);
    expect(stdout).not.toMatch(/NaN|undefined|Infinity|class="curves"/);
  });

  posixTest('ends with a command that gives the same page, though the seed was fresh', async () => {
    const { stdout } = await gridseek(
      'bench sugar --preset wild --no-battle --diagonal --games 3 --strategies patrol --jobs 1 --format html',
    );
    const command = unescaped(/<code>gridseek (.*)<\/code>/.exec(stdout)[1]);
    expect(command).toMatch(/--seed \w{12} .*--no-battle/);
    expect((await gridseek(command)).stdout).toBe(stdout);
  });
});

test('bot check --transcript shows every line each way, and --game chooses the deal', async () => {
  const heard = join(tempDir(), 'heard');
  const source = SWEEP.replace(
    'function hear(line) {',
    `$& require('fs').appendFileSync(${JSON.stringify(heard)}, line + '\\n');`,
  );
  const script = join(folderWith({ 'bot.js': source }), 'bot.js');
  const { stdout } = await gridseek([
    'bot',
    'check',
    ...SMALL,
    '--transcript',
    '--game',
    '3',
    process.execPath,
    script,
    ...PATIENT,
  ]);
  const sent = stdout.match(/(?<=^> ).*\n/gm).join('');
  expect(sent).toMatch(/^gridseek 1 battleship\n[^]*\nend won \d+\n$/);
  // The last lines may still be on their way when the bot is ended.
  expect(sent.startsWith(readFileSync(heard, 'utf8'))).toBe(true);
  expect(stdout).toMatch(/> move\n< 0 0\n> (miss|hit) 0 0.*\n> move\n< 0 1\n[^]*Game 3: won/);
});
