import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { FIRST_SHADE, SEA, SHADES } from '../../../src/core/display/palette';
import { gridseek } from '../../support/cli';
import { tempDir } from '../../support/folder';
import { movesOf, recordingOf, setupOf } from '../../support/games';
import { loadRecording } from '../../support/recordings';

const battleship = setupOf('battleship');

function saved(name, seed = 'beside', setup = battleship) {
  const path = join(tempDir(), `${name}.jsonl`);
  writeFileSync(
    path,
    recordingOf(setup, seed, movesOf(setup, seed, name))
      .recording.toText()
      .replace('"Ada"', `"${name}"`),
  );
  return path;
}

async function gifOf(path, ...flags) {
  const output = join(tempDir(), 'game.gif');
  expect(await gridseek(['replay', path, '--output', output, ...flags])).toMatchObject({ status: 0 });
  return readFileSync(output);
}

test('a classic game and its rival make a looping GIF under 1 MB, with a frame for each move', async () => {
  const bytes = await gifOf(saved('parity'));
  const gif = new GifReader(bytes);
  const moves = Math.max(
    ...['parity', 'strategic'].map((name) => movesOf(battleship, 'beside', name).length),
  );
  expect([gif.loopCount(), gif.numFrames(), gif.width > 640, bytes.length < 1_000_000]).toEqual([
    0,
    moves + 2,
    true,
    true,
  ]);
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  const colourAt = (x, y) => [...pixels.slice(4 * (y * gif.width + x), 4 * (y * gif.width + x) + 3)];
  const isSea = (colour) =>
    SEA.water.some((water) => SHADES[water - FIRST_SHADE].rgb.join() === colour.join());
  expect([colourAt(17, 43), colourAt(353, 43), colourAt(344, 43)].map(isSea)).toEqual([true, true, false]);
});

test('the same file makes the same GIF, and without a rival it has one board', async () => {
  const path = saved('random', 'beside', setupOf('rescue', 'ranges'));
  const [first, second, alone] = [
    await gifOf(path),
    await gifOf(path),
    await gifOf(path, '--beside', 'none'),
  ];
  expect([first.equals(second), 1.9 * new GifReader(alone).width < new GifReader(first).width]).toEqual([
    true,
    true,
  ]);
});

test('a GIF never replaces another kind of file, nor is it written under another ending', async () => {
  const [path, notes] = [saved('hunt'), join(tempDir(), 'notes.gif')];
  writeFileSync(notes, 'mine');
  expect(await gridseek(['replay', path, '--output', notes])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a GIF'),
  });
  expect(await gridseek(['replay', path, '--output', `${notes}.png`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.gif'),
  });
  expect([readFileSync(notes, 'utf8'), existsSync(`${notes}.png`)]).toEqual(['mine', false]);
});

test.each([
  ['n', false],
  ['y', true],
])('a GIF of an unfinished ranked game is asked about first: "%s"', async (answer, isMade) => {
  const [dataDir, output] = [tempDir(), join(tempDir(), 'game.gif')];
  const path = join(dataDir, 'game.jsonl');
  await gridseek(['play', 'battleship', '--record', path], { stdin: 'A1\n', dataDir });
  await gridseek(['replay', path, '--output', output], { stdin: `${answer}\n`, typed: true, dataDir });
  expect([existsSync(output), loadRecording(path).recording.unranked !== undefined]).toEqual([
    isMade,
    isMade,
  ]);
});

test('a plain replay tells of a strategy or a friend beside each move', async () => {
  const path = saved('hunt');
  const { stdout } = await gridseek(['replay', path, '--beside', 'Sweep']);
  expect(stdout).toMatch(/Turn 2: [^]*\nBeside it, sweep: \(0,1\)[^]*\nTurn 3: /);
  expect((await gridseek(['replay', path, '--beside', saved('density')])).stdout).toContain(
    `On the same board, density won in ${movesOf(battleship, 'beside', 'density').length}.`,
  );
});

test.each([
  ['another board', () => saved('density', 'elsewhere'), 2],
  ['other rules', () => saved('density', 'beside', setupOf('battleship', 'paper')), 2],
  ['Did you mean "density"', () => 'densty', 2],
  ['missing.jsonl', () => 'missing.jsonl', 1],
])('a rival that will not do is refused: %s', async (cause, rival, status) => {
  expect(await gridseek(['replay', saved('hunt'), '--beside', rival()])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
