import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gridseek } from '../support/cli';
import { BIN, SAMPLE, tempDir } from '../support/folder';
import { isAlive, posixTest, until } from '../support/processes';
import { edited, filesOf, folderOf, grade, gradeAll, longTest, sample } from './support';

const own = (args) => ['--run', `"${process.execPath}" "${BIN}" ${args}`];
const contentsOf = (folder) => filesOf(folder).map((path) => [path, readFileSync(path, 'latin1')]);

/** Starts a child, says where both are, and never ends. */
const hanger = (pidFile) =>
  folderOf({
    'main.js': `const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
      require('fs').appendFileSync(${JSON.stringify(pidFile)}, process.pid + ' ' + child.pid + ' ');
      for (;;);`,
  });
const pidsIn = (pidFile) => readFileSync(pidFile, 'utf8').trim().split(' ').map(Number);

describe('full marks go to', () => {
  test("gridseek's own Rescue", async () => {
    const marks = await grade('rescue', folderOf({}), own('play rescue --plain --seed 1 --data-dir .'));
    expect(marks).toMatchObject({ failed: [], ok: true, score: 100 });
  });

  longTest("gridseek's own Battleship", async () => {
    expect(await grade('battleship', folderOf({}), own('search'))).toMatchObject({ failed: [], score: 100 });
  });

  longTest.each(['battleship-javascript', 'battleship-python', 'rescue-javascript', 'rescue-python'])(
    '%s, in words of its own',
    async (name) => {
      expect(await grade(name.split('-')[0], sample(name))).toMatchObject({ failed: [], score: 100 });
    },
  );
});

longTest(
  'a fault that one game leaves for the next is shown on two, and the original is left alone',
  async () => {
    const folder = edited('battleship-python', [
      ['    for number, line', '    found = {}\n    for number, line'],
      ['in hits:', 'in found.setdefault(name, hits):'],
      ['ships[row, column]', "ships.get((row, column), 'Carrier')"],
    ]);
    const before = contentsOf(folder);
    const { failed, score, by } = await grade('battleship', folder);
    expect([failed, score]).toEqual([['ships'], 80]);
    expect(by.ships.detail.split('input.txt:\n')[1].trim().split(/\s+/)).toEqual(
      readFileSync(SAMPLE, 'utf8').split('\n', 2),
    );
    expect(contentsOf(folder)).toEqual(before);
  },
);

describe('a program that misbehaves', () => {
  posixTest.each(['battleship', 'rescue'])('by hanging in %s is ended, with its children', async (game) => {
    const pidFile = join(tempDir(), 'pids');
    const { failed, by } = await grade(game, hanger(pidFile), ['--timeout', '0.5']);
    expect([failed, by['ends cleanly'].detail]).toEqual([
      ['ends cleanly'],
      expect.stringMatching(/(after|within) 0\.5 s/),
    ]);
    // On a busy machine it may be stopped before it has started.
    if (existsSync(pidFile)) await until(() => !pidsIn(pidFile).some(isAlive));
  });

  test.each([
    ['printed more than 5 MB', 'writeSync(1, line)'],
    ['wrote more than 50 MB to files', 'appendFileSync("debug.dat", line)'],
  ])('by flooding is stopped, and told that it %s', async (words, call) => {
    const source = `const line = 'x'.repeat(50000); for (;;) try { require('fs').${call} } catch {}`;
    const { by } = await grade('battleship', folderOf({ 'main.js': source }));
    expect(by['ends cleanly'].detail).toContain(words);
  });

  posixTest('cannot reach the original through a link', async () => {
    const folder = folderOf({ 'mine.txt': 'mine' });
    symlinkSync(join(folder, 'mine.txt'), join(folder, 'input.txt'));
    const { by } = await grade('battleship', folder, ['--run', 'cat input.txt >&2; rm mine.txt; exit 3']);
    expect(by['ends cleanly'].detail).toMatch(/status 3\. It printed:\n {2}\(0,0\)/);
    expect(readFileSync(join(folder, 'mine.txt'), 'utf8')).toBe('mine');
  });

  posixTest('goes with its scratch copy at Ctrl-C', async () => {
    const [pidFile, temporary] = [join(tempDir(), 'pids'), tempDir()];
    const args = [BIN, 'grade', 'battleship', hanger(pidFile), '--timeout', '100'];
    const grader = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: temporary } });
    await until(() => existsSync(pidFile) && pidsIn(pidFile).length === 2);
    expect(readdirSync(temporary)).toHaveLength(1);
    grader.kill('SIGINT');
    expect(await once(grader, 'exit')).toEqual([130, null]);
    await until(() => !pidsIn(pidFile).some(isAlive));
    expect(readdirSync(temporary)).toEqual([]);
  });
});

describe('the report', () => {
  const aClass = () =>
    folderOf({
      '=ada/main.js': 'console.error("\\x07no \\x1b[2Jluck"); process.exitCode = 4',
      'bo/notes.txt': '',
      'cy/main.js':
        'console.log("Taille ?"); process.stdin.on("data", () => console.log("Vaisseau : 3 4. Essais ?"))',
    });
  const report = (...flags) => gridseek(['grade', 'rescue', join(aClass(), '*'), '--seed', '1', ...flags]);

  test('has a part for each student and then a table, warns of the risk, and exits 1', async () => {
    const { status, stdout, stderr } = await report('--jobs', '3', '--timeout', '100');
    expect([status, stderr]).toEqual([1, expect.stringContaining('no sandbox')]);
    expect(stdout).toMatch(/^=ada: 5 of 100\n[^]*exited with status 4\. It printed:\n +no luck\n/);
    expect(stdout).toMatch(
      /=ada +5 +ends cleanly\nbo +0 +builds\ncy +5 +readable output\n\n0 of 3 submissions/,
    );
  });

  test('as CSV has a row for each, and names stay text', async () => {
    const path = join(tempDir(), 'marks.csv');
    await gridseek(['grade', 'rescue', join(aClass(), '=*'), '--seed=1', '--format=csv', '--output', path]);
    expect(readFileSync(path, 'utf8').trim().split('\n')).toEqual([
      expect.stringMatching(/^name,ok,score,builds,ends cleanly,.*,rescue,feedback,seed$/),
      expect.stringMatching(/^'=ada,false,5,pass,fail,skip,.*no luck",1$/),
    ]);
  });

  test('tells apart folders of one name, and refuses one that is missing', async () => {
    const twins = [folderOf({}), folderOf({})];
    expect((await gradeAll('rescue', twins)).map(({ name }) => name)).toEqual(twins);
    expect(await gridseek(['grade', 'rescue', twins[0], 'nobody'])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'gridseek: nobody: no such file or folder\n',
    });
  });
});
