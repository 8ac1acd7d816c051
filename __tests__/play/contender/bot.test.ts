import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { normalise } from '../../../src/core/text';
import { gridseek } from '../../support/cli';
import { BIN, SAMPLE, tempDir } from '../../support/folder';
import { matchOf, setupOf } from '../../support/games';
import { isAlive, posixTest, testIf, until } from '../../support/processes';

const PATIENT = ['--start-timeout', '100000', '--move-timeout', '100000'];
const SMALL = ['battleship', '--size', '5', '--fleet', '2', '--until', 'sunk', '--seed', '1'];

function script(source, name = 'bot.js') {
  const path = join(tempDir(), name);
  writeFileSync(path, source);
  return path;
}

const nodeBot = (source) => `"${process.execPath}" "${script(source)}"`;

/** A sweep on a 5x5 board. `onMove` may do something else first. */
const sweepBot = (onMove = '', onLine = '') =>
  nodeBot(`let game = 0, cell = 0;
    require('readline').createInterface(process.stdin).on('line', (line) => {
      ${onLine};
      if (line === 'new') [game, cell] = [game + 1, 0];
      if (line !== 'move') return;
      ${onMove};
      console.log(Math.floor(cell / 5), cell++ % 5);
    });`);

async function bench(command, flags = PATIENT) {
  const args = [
    'bench',
    ...SMALL,
    '--games',
    '6',
    '--jobs',
    '1',
    '--strategies',
    'sweep',
    '--format',
    'json',
  ];
  const { stdout, stderr, status } = await gridseek([...args, '--bot', `mine=${command}`, ...flags]);
  const [sweep, bot] = JSON.parse(stdout).strategies;
  return { sweep, bot, stderr, status };
}

test('a bot meets the same deals as the strategies, in one process, and never learns the seed', async () => {
  const heard = join(tempDir(), 'heard');
  const { sweep, bot } = await bench(
    sweepBot('', `require('fs').appendFileSync(${JSON.stringify(heard)}, line + '\\n')`),
  );
  expect(bot.histogram).toEqual(sweep.histogram);
  const lines = readFileSync(heard, 'utf8').trim().split('\n');
  expect(lines.slice(0, 6)).toEqual([
    'gridseek 1 battleship',
    'new',
    'size 5',
    'fleet 2',
    'until sunk',
    'move',
  ]);
  expect(
    lines
      .slice(1)
      .filter(
        (line) => !/^(new|size 5|fleet 2|until sunk|move|miss \d \d|hit \d \d 0|end won \d+)$/.test(line),
      ),
  ).toEqual([]);
});

test.each([
  ['exits at once', 'console.error("no luck"); process.exit(3)', /exited with status 3[^]*no luck/, PATIENT],
  [
    'never answers',
    'setInterval(() => {}, 1e6)',
    /no line within 50 ms, which --start-timeout sets/,
    ['--start-timeout', '50'],
  ],
  [
    'prints without end',
    'for (;;) require("fs").writeSync(1, "0 0\\n".repeat(999))',
    /without being asked/,
    PATIENT,
  ],
  [
    'prints one endless line',
    'for (;;) require("fs").writeSync(1, "x".repeat(999))',
    /over 200 characters/,
    PATIENT,
  ],
  [
    'sends escape codes',
    'console.log("\\x1b[2Jboo"); process.stdin.resume()',
    /sent "\[2Jboo", which is not a move/,
    PATIENT,
  ],
])(
  'a bot that %s loses only its own games, and is started three times',
  async (_what, source, message, flags) => {
    const { sweep, bot, stderr, status } = await bench(nodeBot(source), flags);
    expect([status, sweep.wins, bot.faults, bot.notPlayed, bot.mean]).toEqual([0, 6, 6, 3, null]);
    expect(stderr).toMatch(message);
    expect(stderr.match(/^mine, game/gm)).toHaveLength(3);
    expect(stderr).toMatch(/Expected .* a row and a column[^]*remaining games are not played/);
    expect(stderr).not.toContain('\x1b');
  },
);

test('after a fault the bot is started again, and plays on', async () => {
  const { bot, stderr } = await bench(sweepBot('if (game === 3 && cell === 1) cell = 0'));
  expect(bot).toMatchObject({ wins: 4, faults: 2 });
  expect(stderr).toContain('game 3: it sent "0 0", which is not legal. (0,0) has been probed already.');
});

test('faults that are not in a row never drop a bot', async () => {
  // Each process plays one game well, and faults in its second.
  const { bot } = await bench(sweepBot('if (game === 2) cell = 99'), [...PATIENT, '--games', '10']);
  expect(bot).toMatchObject({ wins: 5, faults: 5, notPlayed: 0 });
});

test('search counts the probes of a bot itself, and finds the ships from its answers', async () => {
  const bot = nodeBot((await gridseek('bot init javascript battleship')).stdout);
  const { stdout } = await gridseek([
    'search',
    SAMPLE,
    '--strategies',
    'none',
    '--bot',
    `Mine=${bot}`,
    ...PATIENT,
  ]);
  expect(stdout).toContain(
    'Game 3:\nStrategy: Mine\nNumber of cells searched: 607\nCarrier found: (15,3) to (19,3)\n',
  );
});

describe('bot check', () => {
  const check = (command, flags = PATIENT) => gridseek(['bot', 'check', ...SMALL, command, ...flags]);

  test('passes a sound bot, and shows its stderr', async () => {
    const { status, stdout } = await check(sweepBot('if (cell === 0) console.error("thinking")'));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/stderr: thinking[^]*follows the protocol/)]);
  });

  test('explains output that is not flushed', async () => {
    const { status, stdout } = await check(nodeBot('process.stdin.resume()'), ['--start-timeout', '50']);
    expect([status, stdout]).toEqual([1, expect.stringContaining('not flushed')]);
  });

  test('takes a command as several words, whatever is in them', async () => {
    const path = script((await gridseek('bot init javascript battleship')).stdout, "bot(1) & 'co'.js");
    expect((await gridseek(['bot', 'check', ...SMALL, process.execPath, path, ...PATIENT])).status).toBe(0);
  });

  test.each([
    [
      'a typo',
      () => nodeBot('\n\nconsle.log(1)'),
      /end of its stderr:[^]*bot\.js:3[^]*consle is not defined[^]*Advice: It failed/,
    ],
    [
      'a cell off the board',
      () => sweepBot('return console.log("-1 6")'),
      /"-1 6", which is off the board[^]*from 0 to 4[^\n]*\n$/,
    ],
    [
      'a file in UTF-16',
      () => nodeBot(Buffer.from('\ufeffconsole.log(1)', 'utf16le')),
      /Advice: .*bot\.js is saved as UTF-16/,
    ],
  ])('names the real cause: %s', async (_what, command, message) => {
    expect((await check(command())).stdout).toMatch(message);
  });

  test('does not take a file with zero bytes for UTF-16', async () => {
    expect((await check(nodeBot('a\0b\0'))).stdout).toContain('Advice: It failed');
  });

  testIf(process.platform === 'linux', 'Linux')(
    'names the cure for a bot that opens /dev/stdin',
    async () => {
      const { stdout } = await check(nodeBot("require('fs').createReadStream('/dev/stdin').resume()"));
      expect(stdout).toMatch(/it opened \/dev\/stdin.*read process\.stdin/);
    },
  );

  test('explains a repeated cell', async () => {
    expect((await check(sweepBot('cell = 0'))).stdout).toContain('A cell was repeated');
  });

  test('explains a row and column that are swapped', async () => {
    const starter = (await gridseek('bot init javascript battleship')).stdout;
    const swapped = starter.replace('return [row, column]', 'return [column, row]');
    expect((await check(nodeBot(swapped))).stdout).toContain('look swapped');
  });
});

test.each(['rescue', 'battleship', 'sugar'])(
  'any line from a %s bot is a move that can be written back, or no move',
  (name) => {
    const setup = setupOf(name);
    const words = fc.constantFrom(
      '3',
      '10',
      '-1',
      '1e1',
      ',',
      ' ',
      '(',
      'port',
      'up',
      'constructor',
      '__proto__',
      'cheat',
      'hint',
    );
    let moves = 0;
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string({ unit: 'binary' }),
          fc.array(words, { maxLength: 3 }).map((parts) => parts.join(' ')),
        ),
        (line) => {
          const move = setup.rules.readMove(normalise(line));
          if (move === undefined) return;
          moves++;
          expect(setup.rules.readMove(setup.rules.writeMove(move))).toBe(move);
          expect(() => matchOf(setup).play(move)).not.toThrow();
        },
      ),
      { numRuns: 3000 },
    );
    expect(moves).toBeGreaterThan(0);
  },
);

test('a Sugar bot cannot press Cheat, Win or Hint', () => {
  const { game, options } = setupOf('sugar');
  expect(['cheat', 'win', 'hint', 'wait'].map(game.protocol(options).allows)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

posixTest.each(['SIGTERM', 'SIGINT', 'SIGKILL'])(
  'neither a bot nor its own child outlives %s',
  async (signal) => {
    const pids = join(tempDir(), 'pids');
    const command = `sleep 600 & echo $$ $! > "${pids}.part"; mv "${pids}.part" "${pids}"; sleep 600`;
    const child = spawn(process.execPath, [
      BIN,
      'bench',
      ...SMALL,
      '--jobs',
      '1',
      '--bot',
      `stuck=${command}`,
      ...PATIENT,
    ]);
    await until(() => existsSync(pids));
    const bots = readFileSync(pids, 'utf8').split(' ').map(Number);
    expect(bots.map(isAlive)).toEqual([true, true]);
    child.kill(signal);
    await until(() => !bots.some(isAlive));
  },
);

test('bot init writes the starter itself, and never over a file', async () => {
  const path = join(tempDir(), 'Bot.java');
  const init = (game) => gridseek(['bot', 'init', 'java', game, '--output', path]);
  expect([(await init('sugar')).status, (await init('rescue')).status]).toEqual([0, 2]);
  expect(readFileSync(path, 'utf8')).toBe((await gridseek('bot init java sugar')).stdout);
});

test.each(['python3 tiny.py --depth=3', 'python3 tiny.py depth=3'])(
  '--bot "%s" has no name, and says so',
  async (bot) => {
    expect(await gridseek(['bench', 'sugar', '--bot', bot])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('NAME=COMMAND'),
    });
  },
);
