import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gridseek, lines } from '../../support/cli';
import { followAdvice } from '../../support/elsewhere';
import { tempDir, tempFolder } from '../../support/folder';
import { movesOf, setupOf } from '../../support/games';
import { latestGame, loadRecording, review, verify } from '../../support/recordings';

const play = (args, answers, options = {}) =>
  gridseek(['play', 'battleship', '--elsewhere', ...args], { stdin: lines(answers), ...options });
const SMALL = ['--size', '5', '--fleet', '3,2'];
const WHOLE = ['a1 hit', 'b1 sunk destroyer', 'a3 hit', 'b3 hit', 'c3 sunk'];

test.each(['paper', 'classic', 'russian', 'standard'])(
  "on %s, the advice is strategic's play",
  async (preset) => {
    const setup = setupOf('battleship', preset);
    const { turns } = await followAdvice(setup, 'advice', ['--preset', preset]);
    expect(turns.map(({ move }) => move)).toEqual(movesOf(setup, 'advice'));
  },
);

test('a game is saved, resumed, verified, replayed and reviewed, and is in no table and no record', async () => {
  const dataDir = tempDir();
  expect((await play(SMALL, WHOLE.slice(0, 2), { dataDir })).stdout).toMatch(
    /^Try [A-E]\d\. .*\nShot 1 >> a1 hit\nA1 hit\nTry (A2|B1)/m,
  );
  const { stdout, stderr } = await gridseek('play battleship --resume', {
    dataDir,
    stdin: lines(WHOLE.slice(2)),
  });
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(
      /sank the Submarine\nPlayer sank the fleet in 5 shots.\nUnranked: it was played elsewhere.\n$/,
    ),
    '',
  ]);

  const recording = latestGame(tempFolder(dataDir));
  expect([verify(recording), review(recording).moves.length, recording.header.options.reports]).toEqual([
    true,
    5,
    'sunk',
  ]);
  const path = join(dataDir, 'games', readdirSync(join(dataDir, 'games'))[0]);
  expect((await gridseek(['replay', path])).stdout).toMatch(
    /Turn 2: \(0,1\)\nB1 hit, and sank the Destroyer/,
  );
  expect(JSON.parse((await gridseek('scores --format json', { dataDir })).stdout).tables).toEqual([]);
  expect((await gridseek('stats', { dataDir })).stdout).toBe((await gridseek('stats')).stdout);

  recording.turns[1].events[0].sank = 0;
  expect(() => verify(recording)).toThrow(/turn 2: .*The Submarine is 3 long/);
});

test.each([
  [[], ['a1 sunk carrier'], 'The Carrier is 5 long, and the hits through that cell do not make such a ship'],
  [[], ['a2 miss', 'b1 miss', 'a1 hit'], 'No ship that is afloat could lie on that cell'],
  [[], ['a1 hit', 'a2 miss', 'b1 miss'], 'would leave an earlier hit that no ship could lie on'],
  [[], ['a1 hit', 'b1 sunk 2', 'a3 hit', 'b3 sunk destroyer'], 'The Destroyer has been sunk already'],
  [[], ['a1 hit', 'a2 miss', 'c1 miss', 'b1 hit'], 'A hit there would have to sink a ship'],
  [['--size', '5', '--fleet', '5'], ['a1 m', 'b2 m', 'c3 m', 'd4 m', 'e5 m'], 'no place for the Carrier'],
  [['--preset', 'russian'], ['a1 hit', 'b2 hit'], 'since ships never touch'],
  [
    ['--preset', 'classic'],
    ['a1 hit carrier', 'b2 hit carrier'],
    'The Carrier is 5 long, and cannot lie on that cell',
  ],
  [['--preset', 'classic'], ['a1 sunk destroyer'], 'this would be only hit 1'],
  [['--preset', 'classic'], ['a1 hit'], 'Which ship? Say one of: hit carrier, hit battleship'],
  [[], ['a1 hit carrier'], 'a hit does not name its ship'],
  [[], ['a1 miss', 'a1 hit'], 'A1 has been probed already'],
  [[], ['k1 miss'], '"k1" is not a cell'],
  [[], ['a1 sunk destoryer'], 'Did you mean "destroyer"?'],
  [[], ['a1'], 'give the answer, as in B2 miss'],
  [[], ['undo'], 'There is nothing to undo'],
])('with %j, the last of %j is refused with the reason', async (args, answers, reason) => {
  const dataDir = tempDir();
  expect((await play(args, answers, { dataDir })).stdout).toContain(reason);
  expect(latestGame(tempFolder(dataDir)).turns).toHaveLength(answers.length - 1);
});

test.each([
  'B1 Sunk Destroyer',
  'b 1: sank the destroyer!',
  '0,1 hit and sunk',
  '(0,1) sunk 2',
  'b1 s',
  'b1 sunk d',
])('"%s" is understood', async (answer) => {
  expect((await play([], ['a1 h', answer])).stdout).toContain('B1 hit, and sank the Destroyer');
});

test('undo goes back answer by answer, in the file too, and the advice is as it was', async () => {
  const dataDir = tempDir();
  const { stdout } = await play([], ['hit', 'miss', 'undo', 'undo', 'miss'], { dataDir });
  const advice = stdout.match(/^Try \w+/gm);
  expect([advice[3], advice[4]]).toEqual([advice[1], advice[0]]);
  expect(latestGame(tempFolder(dataDir)).turns.map(({ events }) => events[0].ship)).toEqual([-1]);
});

test('a person can undo even the answer that ended the game', async () => {
  const [dataDir, file] = [tempDir(), join(tempDir(), 'table.jsonl')];
  await play([...SMALL, '--record', file], [...WHOLE, 'undo', 'e5 miss', 'quit'], { dataDir, typed: true });
  expect(loadRecording(file).recording.turns.map(({ move }) => move)).toEqual([
    '(0,0)',
    '(0,1)',
    '(2,0)',
    '(2,1)',
    '(4,4)',
  ]);
});

test.each([
  [['battleship', '--against', 'hunt'], '--against cannot go with --elsewhere'],
  [['battleship', '--seed', '1'], '--seed cannot go with --elsewhere'],
  [['sugar'], 'Only Battleship has --elsewhere'],
])('%j is refused', async (args, cause) => {
  expect(await gridseek(['play', ...args, '--elsewhere'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('giving up only cuts the search short, and a fleet that was never shown has no rival', async () => {
  const path = join(tempDir(), 'table.jsonl');
  await play([...SMALL, '--record', path], ['c3 miss', 'give up']);
  expect(review(loadRecording(path).recording).summary).toMatchObject({ result: 'open', blunders: 0 });
  expect(await gridseek(['replay', path, '--beside', 'strategic'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('never shown'),
  });
});
