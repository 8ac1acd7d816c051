import { existsSync, linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridseek, lines } from '../../support/cli';
import { ROOT, SAMPLE, tempDir } from '../../support/folder';

const dataDir = tempDir();
const recording = join(tempDir(), 'game.jsonl');
const BENCH = 'bench rescue --strategies navigator --games 2 --jobs 1 --seed 1';
const withFormats = (command, formats = ['text', 'json', 'csv']) =>
  formats.map((format) => `${command} --format ${format} --output`);

/** Every way to write each kind of file. */
const WRITERS = {
  applet: ['applet --output', `applet ${recording} --output`],
  bench: withFormats(BENCH, ['text', 'json', 'csv', 'html']),
  deal: ['deal battleship --seed 1 --output', 'deal battleship --seed 1 --games 900 --output'],
  grade: withFormats(`grade rescue ${tempDir()} --seed 1`),
  perGame: [`${BENCH} --per-game`],
  scores: [...withFormats('scores'), 'scores sugar --output'],
  stats: withFormats('stats'),
  verify: withFormats(`replay --verify ${recording}`),
};
const run = (command, path) => gridseek(`${command} ${path}`, { dataDir });
const fileWith = (contents) => {
  const path = join(tempDir(), 'file');
  writeFileSync(path, contents);
  return path;
};

/** What each of those wrote. */
const written = {};
beforeAll(async () => {
  const cells = Array.from({ length: 24 }, (_, cell) => `${Math.floor(cell / 5)},${cell % 5}`);
  await gridseek(`play battleship --size 5 --fleet 2 --record ${recording}`, {
    dataDir,
    stdin: lines(cells, '4,4'),
  });
  for (const command of Object.values(WRITERS).flat()) {
    const path = fileWith('');
    await run(command, path);
    written[command] = readFileSync(path);
  }
});

describe.each(Object.entries(WRITERS))('the output of %s', (kind, commands) => {
  test('replaces an empty file, and an earlier output of its kind in any format', async () => {
    for (const command of commands) {
      expect(written[command].length).toBeGreaterThan(0);
      const path = fileWith(Buffer.concat([written[command], Buffer.from('(9,9)')]));
      const { stderr } = await run(commands[0], path);
      expect(stderr).not.toContain('left alone');
      expect(readFileSync(path, 'utf8')).not.toMatch(/\(9,9\)$/);
    }
  });

  test("leaves a person's file, and any other kind of output, alone", async () => {
    const others = Object.entries(WRITERS).flatMap(([other, theirs]) =>
      other === kind ? [] : theirs.map((command) => written[command]),
    );
    const own = [recording, join(ROOT, 'starters', 'battleship', 'bot.py'), join(dataDir, 'scores.json')];
    const titled = Buffer.from(`${readFileSync(SAMPLE, 'utf8')}# week 3\n`);
    for (const contents of [...others, ...own.map((path) => readFileSync(path)), titled]) {
      const path = fileWith(contents);
      const { status, stdout, stderr } = await run(commands[0], path);
      expect([status, stdout]).toEqual([2, '']);
      expect(stderr).toContain('left alone');
      expect(readFileSync(path).equals(contents)).toBe(true);
    }
  });
});

test('an input is never replaced, under any name, even if it is an earlier report', async () => {
  const report = fileWith(written[WRITERS.verify[2]]);
  const link = join(tempDir(), 'link');
  linkSync(report, link);
  const { status, stderr } = await gridseek(
    `replay --verify ${recording} ${report} --format csv --output ${link}`,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('is read by this command')]);
});

test('a refused --output costs no run, and writes no other file', async () => {
  const [input, table] = [fileWith(readFileSync(SAMPLE)), join(tempDir(), 'games.csv')];
  const { status } = await gridseek(
    `bench battleship --input ${input} --output ${input} --per-game ${table}`,
  );
  expect([status, existsSync(table)]).toEqual([2, false]);
  expect(readFileSync(input)).toEqual(readFileSync(SAMPLE));
});
