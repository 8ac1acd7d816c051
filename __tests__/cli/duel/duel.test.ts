import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellsOf } from '../../../src/games/battleship/rules/fleet';
import { cellName } from '../../../src/games/battleship/rules/names';
import { DiskStorage } from '../../../src/node/disk-storage';
import { commandLine } from '../../../src/node/program/bot-command';
import { opponentRecords } from '../../../src/play/progress/record';
import { readProgress } from '../../../src/store/progress';
import { folderWith, starter } from '../../support/bot-files';
import { gridseek, lines } from '../../support/cli';
import { ROOT, tempDir } from '../../support/folder';
import { loadRecording } from '../../support/recordings';

const FLEET = '(0,0)(0,1)(0,2)(0,3)(0,4)(2,0)(2,1)(2,2)(2,3)(4,0)(4,1)(4,2)(6,0)(6,1)(6,2)(8,0)(8,1)';
const EVERY_CELL = Array.from({ length: 100 }, (_, cell) => `${Math.floor(cell / 10)},${cell % 10}`);
const STARTER = `mine=${commandLine([process.execPath, join(ROOT, 'starters', 'battleship', 'bot.js')])}`;

const play = (args, shots, dataDir = tempDir()) =>
  gridseek(['play', 'battleship', ...args], { stdin: lines(shots), dataDir });
const saved = (dataDir) => join(dataDir, 'games', readdirSync(join(dataDir, 'games')).sort().at(-1));
const movesIn = (path) => loadRecording(path).recording.turns.map(({ move }) => move);
const recordsIn = (dataDir) =>
  opponentRecords(readProgress({ storage: new DiskStorage(dataDir), notify: fail }));
const fail = (message) => {
  throw new Error(message);
};

/** Starts a duel and leaves it, then sinks the fleet that its file holds. */
async function win(args, dataDir) {
  await play([...args, '--place', 'random'], [], dataDir);
  const { board, options } = loadRecording(saved(dataDir)).recording.header;
  const cells = board[1].flatMap((ship, index) => cellsOf(ship, options.fleet[index]));
  return play(
    ['--resume'],
    cells.map((cell) => cellName(cell, options.size)),
    dataDir,
  );
}

test('wins and losses go on the record and in no score table, and giving up is a loss', async () => {
  const dataDir = tempDir();
  expect((await win(['--against', 'hunt'], dataDir)).stdout).toMatch(
    /You win: .* 17 shots[^]*Against hunt: 1 win, 0 losses/,
  );
  expect((await play(['--against', 'Hunt', '--place', FLEET], ['give up'], dataDir)).stdout).toContain(
    'You lose',
  );
  expect((await play(['--against', 'density', '--place', FLEET], EVERY_CELL, dataDir)).stdout).toMatch(
    /You lose: density sank your fleet/,
  );
  expect(recordsIn(dataDir)).toEqual([
    { opponent: 'hunt', wins: 1, losses: 1 },
    { opponent: 'density', wins: 0, losses: 1 },
  ]);
  expect(JSON.parse((await gridseek('scores --format json', { dataDir })).stdout).tables).toEqual([]);
});

test.each([
  [['--seed', '1'], 'the seed was given'],
  [['--size', '8'], 'its rules are not a preset'],
  [['--again'], 'its rules are not a preset'],
])('a duel with %j is not counted', async (flags, reason) => {
  const dataDir = tempDir();
  expect((await win(['--against', 'random', ...flags], dataDir)).stdout).toContain(`Not counted: ${reason}.`);
  expect(recordsIn(dataDir)).toEqual([]);
});

test.each([
  ['admiral', []],
  ['parity', []],
  ['mine', ['--bot', STARTER]],
])(
  'against %s, a duel that is left and resumed goes on as it would have, verifies and is reviewed',
  async (against, bot) => {
    const [whole, broken] = [tempDir(), tempDir()];
    const args = ['--against', against, '--place', FLEET, '--seed', 'resume', ...bot];
    await play(args, EVERY_CELL, whole);
    await play(args, EVERY_CELL.slice(0, 7), broken);
    await play(['--resume', ...bot], EVERY_CELL.slice(7), broken);
    expect(movesIn(saved(broken))).toEqual(movesIn(saved(whole)));
    expect((await gridseek(['replay', '--verify', saved(broken)])).status).toBe(0);
    const { moves } = JSON.parse((await gridseek(['review', saved(broken), '--format', 'json'])).stdout);
    expect(moves.slice(0, 2)).toMatchObject([
      { turn: 1, move: '(0,0)' },
      { turn: 3, move: '(0,1)' },
    ]);
  },
);

test('verifying takes any legal shot from the opponent, but not a false answer', async () => {
  const dataDir = tempDir();
  await play(['--against', 'sweep', '--place', FLEET, '--seed', '1'], ['a1'], dataDir);
  const path = saved(dataDir);
  const [header, first, second] = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => !line.includes('"note"'));
  const verifyWith = async (ship) => {
    const turn = {
      ...JSON.parse(second),
      move: '(0,3)',
      events: [{ type: 'probe', cell: 3, ship, side: 1 }],
    };
    writeFileSync(path, lines(header, first, JSON.stringify(turn)));
    return (await gridseek(['replay', '--verify', path])).status;
  };
  expect([await verifyWith(0), await verifyWith(-1)]).toEqual([0, 1]);
});

test('if a bot faults, the player wins, is told why, and the game is not counted', async () => {
  const dataDir = tempDir();
  const bot = `broken=${commandLine([process.execPath, '-p', '"0,0\\n99"'])}`;
  const { stdout, status } = await play(
    ['--against', 'broken', '--bot', bot, '--place', 'random'],
    ['a1', 'a2'],
    dataDir,
  );
  expect([status, recordsIn(dataDir)]).toEqual([0, []]);
  expect(stdout).toMatch(/The bot faulted: it sent "99".*\nYou win[^]*Not counted: the bot faulted/);
  expect((await gridseek(['replay', saved(dataDir)])).stdout).toContain('The bot faulted: it sent "99"');
});

test('a bot that cannot start is an error and no game, and costs a saved duel nothing', async () => {
  const dataDir = tempDir();
  const mistyped = ['--bot', 'mine=pyton3 bot.py'];
  const refusal = {
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/mine could not make its first move.*pyton3/),
  };
  expect(await play(['--against', 'mine', ...mistyped, '--place', 'random'], ['a1'], dataDir)).toMatchObject(
    refusal,
  );
  expect(readdirSync(dataDir)).toEqual([]);

  await play(['--against', 'mine', '--bot', STARTER, '--place', 'random'], ['a1'], dataDir);
  expect(await play(['--resume', ...mistyped], ['a2'], dataDir)).toMatchObject(refusal);
  expect(movesIn(saved(dataDir))).toHaveLength(2);
});

test.each([
  [['--place', 'A1-E1 A3-D3 A5-C5 A7-C7 A9-B9'], []],
  [['--place', 'b9–a9, A5 to C5; A7..C7 A3-D3 a1 - e1'], []],
  [['--place', '0,0 right 2,0 right 4,0 across 6,0 east 8,0 right'], []],
  [['--place', 'A1 right A3 right A5 r A7 across A9 e'], []],
  [
    [
      '--place',
      "Ada's fleet: Carrier A1 to E1, Battleship A3 to D3, Submarine A5 to C5, Frigate A7 to C7, Destroyer A9 to B9",
    ],
    [],
  ],
  [['--place', '(0,0) to (0,4) (2,0)-(2,3) (4,0)-(4,2) (6,0)-(6,2) (8,0)-(8,1)'], []],
  [[], ['A1 to E1', 'D3-A3', 'Submarine A5 to C5', '6,0 to 6,2', 'a9 right']],
])('a fleet is placed by %j %j', async (flags, typed) => {
  const dataDir = tempDir();
  await play(['--against', 'hunt', ...flags], [...typed, 'a1'], dataDir);
  expect(loadRecording(saved(dataDir)).recording.header.board[0]).toEqual(
    [0, 20, 40, 60, 80].map((start) => ({ start, step: 1 })),
  );
});

test.each([
  ['A1-A5 B1-B4', /2 ships, but the fleet is Carrier/],
  ['A1-A5 B1-B4 C1-C3 D1-D3 E1-E6', /"e1-e6" is 6 long/],
  ['A1-A5 B1-B4 C1-C3 D1-D3 E1-F2', /bent/],
  ['A1-A5 B1-B4 C1-C3 D1-D3 K1-K2', /"k1" is not a cell/],
  ['A1-A5 B1-B4 C1-C3 D1-D3 A5-B5', /Destroyer overlaps the Carrier/],
])('--place "%s" is refused', async (place, cause) => {
  expect(await play(['--against', 'hunt', '--place', place], [])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test('each figure of the record is over the games that its row counts, and a review counts your own shots', async () => {
  const dataDir = tempDir();
  await play(['--against', 'density', '--place', FLEET], EVERY_CELL, dataDir);
  const { games, allDuels } = JSON.parse((await gridseek('stats --format json', { dataDir })).stdout);
  expect([games[0], allDuels]).toMatchObject([
    { played: 0, skill: null, history: [] },
    { played: 1, wins: 0, skill: expect.any(Number) },
  ]);
  expect((await gridseek('stats', { dataDir })).stdout).toMatch(
    /Battleship duels +1 +0\n[^]*Battleship duels +\d+%/,
  );
  expect((await gridseek(['review', saved(dataDir)])).stdout).toMatch(/\n +3 +\(0,2\)/);
  expect((await gridseek(['replay', saved(dataDir)])).stdout).toMatch(
    /Turn 3, You: \(0,2\)\n.*\nTurn 3, density:/,
  );
});

test("a bot's duel is not resumed without its command, and loses nothing by the attempt", async () => {
  const dataDir = tempDir();
  await play(['--against', 'mine', '--bot', STARTER, '--place', 'random'], ['a1'], dataDir);
  expect(await play(['--resume'], ['a2'], dataDir)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--bot "mine=COMMAND"'),
  });
  expect(movesIn(saved(dataDir))).toHaveLength(2);
  expect(readFileSync(saved(dataDir), 'utf8')).not.toContain('bot.js');
});

test('two friends place in turn, a bad line costs no ship, and no map shows a fleet', async () => {
  const shots = [
    'a1 right',
    'e1 right',
    'a2 right',
    'undo',
    'a3 right',
    'a3 down',
    'random',
    'map',
    'a1',
    'map',
    'a1',
    'give up',
  ];
  const { stdout } = await play(
    ['--against', 'friend', '--size', '5', '--fleet', '3,2,2', '--name', 'Ada'],
    shots.toSpliced(5, 0, 'a5 right'),
  );
  expect(stdout).toMatch(
    /run off the board[^]*Friend, place your fleet. Ada, look away[^]*Friend hit the Submarine at A1[^]*You win, Friend: Ada gave up/,
  );
  expect(stdout.match(/^\d( \S){5}$/gm).join('')).not.toMatch(/[a-np-z]/);
});

test.each([
  [['--against', 'hnt'], 'Did you mean "hunt"'],
  [['--again'], '--against'],
  [['--against', 'hunt', '--until', 'located'], 'until sunk'],
  [['--against', 'hunt', '--place', FLEET.replace('(0,4)', '(1,4)')], 'the carrier is bent'],
  [['--against', 'hunt', '--place', FLEET.replace('(8,1)', '')], 'a cell is missing'],
  [['--against', 'hunt', '--place', FLEET + FLEET], 'more cells than one fleet'],
  [['--against', 'admiral', '--bot', 'admiral=x'], 'is taken'],
])('%j is refused, and starts nothing', async (args, cause) => {
  const dataDir = tempDir();
  expect(await play(args, [], dataDir)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(dataDir)).toEqual([]);
});

describe('a salvo', () => {
  const SALVO = ['--salvo', '--place', FLEET, '--seed', 'salvo'];

  test('is one line, which is played whole or not at all, and goes on as it would have when resumed', async () => {
    const [whole, broken] = [tempDir(), tempDir()];
    const volleys = ['A1 C3 E5 G7 I9', '1,0 (1,1), b 3; b4,B5'];
    const { stdout } = await play(
      ['--against', 'parity', ...SALVO],
      ['a1', 'a1 b1 c1 d1 a1', 'a1 b1 c1 d1 k1', ...volleys],
      whole,
    );
    expect(stdout).toMatch(
      /this turn is 5 shots[^]*A1 is in that salvo twice[^]*"k1" is not a cell[^]*I9\n(You .*\n){5}(parity .*\n){5}Salvo of 5/,
    );
    await play(['--against', 'parity', ...SALVO], volleys[0], broken);
    await play(['--resume'], volleys[1], broken);
    expect([movesIn(saved(broken)), movesIn(saved(whole)).length]).toEqual([movesIn(saved(whole)), 20]);
    expect((await gridseek(['replay', '--verify', saved(broken)])).status).toBe(0);
  });

  test('is announced to a bot, which hears its answers only after its last shot', async () => {
    const [dataDir, log] = [tempDir(), join(tempDir(), 'heard.txt')];
    const logging = `require('fs').appendFileSync(${JSON.stringify(log)}, line + '\\n');`;
    const source = starter('bot.js').replace('function hear(line) {', (opening) => opening + logging);
    const bot = commandLine([process.execPath, join(folderWith({ 'bot.js': source }), 'bot.js')]);
    await play(
      ['--against', 'mine', '--bot', `mine=${bot}`, ...SALVO],
      ['j1 j2 j3 j4 j5', 'j6 j7 j8 j9'],
      dataDir,
    );
    expect(readFileSync(log, 'utf8')).toMatch(
      /new\nsalvo on\nsize 10\n.*\n.*\n(move\n){5}(hit 0 \d 0\n){5}move\n/,
    );
    expect(loadRecording(saved(dataDir)).recording.findNote('fault')).toBeUndefined();
  });
});
