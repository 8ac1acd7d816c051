import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridseek } from '../support/cli';
import { tempDir } from '../support/folder';

const deal = async (flags) => (await gridseek(`deal battleship ${flags}`)).stdout;

/** Each game's two ships, as lists of [row, column]. */
const shipsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => [...line.matchAll(/(\d+),(\d+)/g)].map(([, row, column]) => [Number(row), Number(column)]))
    .map((cells) => [cells.slice(0, 5), cells.slice(5)]);

test('deals three games, from which search makes the answer key, and shows a fresh seed', async () => {
  const { stdout, stderr } = await gridseek('deal battleship');
  expect(stdout).toMatch(/^((\(\d+,\d+\)){8}\n){3}$/);
  expect(await deal(`--seed ${/Seed: (\w+)/.exec(stderr)[1]}`)).toBe(stdout);
  const key = await gridseek('search - --seed 1', { stdin: stdout });
  const [[carrier]] = shipsIn(stdout);
  expect(key).toMatchObject({ status: 0, stderr: '' });
  expect(key.stdout).toContain(`Carrier found: (${carrier[0]}) to (${carrier[4]})`);
});

test("deals the boards of bench's games, with the game's options", async () => {
  const path = join(tempDir(), 'input.txt');
  const options = 'battleship --preset classic --size 8 --seed 7'.split(' ');
  await gridseek(['deal', ...options, '--games', '150', '--output', path]);
  const sweeps = async (...flags) => {
    const { stdout } = await gridseek([
      'bench',
      ...options,
      ...flags,
      '--strategies=sweep',
      '--jobs=1',
      '--format=json',
    ]);
    return JSON.parse(stdout).strategies[0].histogram;
  };
  expect(readFileSync(path, 'utf8').split('\n')).toHaveLength(151);
  expect(await sweeps('--input', path)).toEqual(await sweeps('--games', '150'));
});

test.each(['1', '2', '3'])('eighteen tricky games set every trap, on seed %s', async (seed) => {
  const text = await deal(`--tricky --games 18 --seed ${seed}`);
  const games = shipsIn(text);
  const has = (isTrap) =>
    games.some(([carrier, submarine]) => isTrap([...carrier, ...submarine], carrier, submarine));
  const touch = (one, other) =>
    one.some(([a, b]) => other.some(([c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1));
  for (const axis of [0, 1]) {
    const inLine = (cells) => cells.every((cell) => cell[axis] === cells[0][axis]);
    expect(has((cells) => cells.filter((cell) => cell[axis] === 24).length >= 3)).toBe(true);
    expect(has((cells, ...ships) => inLine(cells) && touch(...ships))).toBe(true);
    expect(has((cells, ...ships) => inLine(cells) && !touch(...ships))).toBe(true);
    expect(has((cells, ...ships) => !inLine(cells) && ships.every(inLine) && touch(...ships))).toBe(true);
  }
  for (const corner of ['(0,0)', '(0,24)', '(24,0)', '(24,24)']) expect(text).toContain(corner);
  expect(await gridseek('search - --seed 1 --strategies sweep', { stdin: text })).toMatchObject({
    status: 0,
  });
});

test('a fleet of one ship is dealt the traps that it can set', async () => {
  const lines = (await deal('--tricky --games 20 --size 9 --fleet 3 --seed 1')).trim().split('\n');
  expect(lines.filter((line) => /8|\(0,0\)/.test(line))).toHaveLength(20);
});

test('names a file that it cannot write', async () => {
  const { status, stderr } = await gridseek([
    'deal',
    'battleship',
    '--output',
    join(tempDir(), 'no', 'input.txt'),
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/input\.txt: no such file or folder/)]);
});
