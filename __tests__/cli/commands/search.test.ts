import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridseek } from '../../support/cli';
import { SAMPLE, tempDir } from '../../support/folder';

const sample = readFileSync(SAMPLE, 'utf8');
const search = (stdin, flags = '') => gridseek(`search - --seed 1 ${flags}`, { stdin });
const sweepCounts = (stdout) =>
  [...stdout.matchAll(/Horizontal Sweep\nNumber of cells searched: (\d+)/g)].map(([, count]) =>
    Number(count),
  );

test("the sample gives the assignment's output, with 117, 507 and 607 for the sweep", async () => {
  const { status, stdout, stderr } = await gridseek(['search', SAMPLE]);
  const found = 'Carrier found: (0,0) to (0,4)\nSubmarine found: (4,15) to (4,17)\n';
  const blocks = ['Horizontal Sweep', 'Random Search', 'Strategic Search'].map(
    (title) => `Strategy: ${title}\nNumber of cells searched: N\n${found}`,
  );
  expect(stdout.replace(/searched: \d+/g, 'searched: N').split('Game 2:\n')[0]).toBe(
    `Game 1:\n${blocks.join('')}`,
  );
  expect(sweepCounts(stdout)).toEqual([117, 507, 607]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Seed: \w{12,}\n$/)]);
});

test('until sunk, the sweep takes 118, 508 and 609', async () => {
  expect(sweepCounts((await search(sample, '--until sunk')).stdout)).toEqual([118, 508, 609]);
});

test('JSON lists every probe', async () => {
  const [result] = JSON.parse((await search(sample, '--format json')).stdout).games[0].results;
  expect(result).toMatchObject({
    strategy: 'sweep',
    cellsSearched: 117,
    ships: [{ name: 'Carrier', from: [0, 0], to: [0, 4] }, {}],
  });
  expect([result.probes.length, result.probes[116]]).toEqual([117, [4, 16]]);
});

test.each([
  ['CRLF', sample.replaceAll('\n', '\r\n')],
  ['CR', sample.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${sample}`],
  ['UTF-16LE', Buffer.from(`\ufeff${sample}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${sample}`, 'utf16le').swap16()],
  ['blank lines and comments', `\n# games (1,2)\n${sample.replaceAll('\n', ' # note\n \t\n')}`],
  ['Unicode spaces', sample.replaceAll(')(', ')\u00a0\u2003\u3000(')],
  ['commas', sample.replaceAll(')(', '), (')],
  ['semicolons', sample.replaceAll(')(', ');(')],
  ['spaces inside cells', sample.replace(/[(,)]/g, ' $& ')],
  ["a spreadsheet's quotes", `${sample.replace(/\(\d+,\d+\)/g, '"$&",')},,,\n`],
  ['cells in any order', sample.replace(/^(\(.*?\))(\(.*?\))(\(.*?\))/gm, '$3$1$2')],
  [
    'labels',
    sample
      .replace(/^\(/gm, 'Game 1: (')
      .replace('\n', ' ')
      .replace(/^Game 1:/gm, '2.'),
  ],
  ['all games on one line', sample.replaceAll('\n', ' ')],
])('a file with %s gives the clean result, without a note', async (_form, contents) => {
  expect(await search(contents)).toEqual(await search(sample));
});

test('a title is skipped with a note', async () => {
  const { status, stdout, stderr } = await search(`Battleship games\n${sample}`);
  expect([status, stdout]).toEqual([0, (await search(sample)).stdout]);
  expect(stderr).toMatch(/line 1: skipped "Battleship games"/);
});

test('a bad game is reported by line and cause, keeps its number, and the others run', async () => {
  const { status, stdout, stderr } = await search(`\n${sample.replace('(5,10)', '(5,9)')}`);
  expect([status, stdout.match(/Game \d/g)]).toEqual([1, ['Game 1', 'Game 3']]);
  expect(stderr).toBe('line 3, game 2: the carrier has a repeated cell, (5,9)\n');
});

test('a file with no game, no file, and a file past the limit each fail with the cause', async () => {
  const huge = join(tempDir(), 'huge.txt');
  writeFileSync(huge, '');
  truncateSync(huge, 201e6);
  const results = [
    await search('# nothing\n'),
    await gridseek(['search', `${huge}.missing`]),
    await gridseek(['search', huge]),
  ];
  expect(results).toEqual(
    [/no game/, /no such file/, /limit of 200 MB/].map((cause) => ({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    })),
  );
});

test.each([
  ['no-break spaces in Windows-1252', (text) => Buffer.from(text.replaceAll(')(', ')\xa0('), 'latin1')],
  ['curly quotes in Windows-1252', (text) => Buffer.from(text.replace(/.+/g, '\x93$&\x94'), 'latin1')],
  ['UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le')],
])('%s get the advice to save as UTF-8', async (_, save) => {
  const { status, stderr } = await gridseek('search -', { stdin: save(readFileSync(SAMPLE, 'utf8')) });
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('game 1: it is not UTF-8 text: save it as UTF-8'),
  ]);
});

test('a title in another encoding is only skipped', async () => {
  const stdin = Buffer.from(`Zo\xeb's games\n${readFileSync(SAMPLE, 'utf8')}`, 'latin1');
  expect(await gridseek('search -', { stdin })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Game 3:'),
  });
});

test.each([
  ['search - --reports sunk --until located', '--until sunk'],
  ['play battleship --preset paper --until located', '--until sunk'],
  ['bench rescue --deal winnable --disabled 1,1 --rescuer 3,3', '--deal classic'],
])('%s is refused, rather than one flag dropped', async (command, needed) => {
  expect(await gridseek(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`need ${needed}`),
  });
});
