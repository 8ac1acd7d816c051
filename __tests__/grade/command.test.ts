import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridseek } from '../support/cli';
import { BIN, tempDir } from '../support/folder';
import { isAlive, posixTest, until } from '../support/processes';
import { filesOf, folderOf, grade, gradeAll, sample } from './support';

const contentsOf = (folder) => filesOf(folder).map((path) => [path, readFileSync(path, 'latin1')]);

/** Starts a child, says where both are, and never ends. */
const hanger = (pidFile) =>
  folderOf({
    'main.js': `const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
      require('fs').appendFileSync(${JSON.stringify(pidFile)}, process.pid + ' ' + child.pid + ' ');
      for (;;);`,
  });
const pidsIn = (pidFile) => readFileSync(pidFile, 'utf8').trim().split(' ').map(Number);

test('a right program gets 100 and its own output back, and the original is left alone', async () => {
  const [folder, feedback] = [sample('battleship-plain'), join(tempDir(), 'feedback')];
  const before = contentsOf(folder);
  expect(await grade('battleship', folder, ['--feedback', feedback])).toMatchObject({
    score: 100,
    ok: true,
    byHand: null,
  });
  expect(readFileSync(join(feedback, 'battleship-plain.txt'), 'utf8')).toMatch(
    /^Feedback for battleship-plain: 100 of 100\n[^]*\n {2}Number of cells searched: 118\n/,
  );
  expect(contentsOf(folder)).toEqual(before);
});

describe('a program that misbehaves', () => {
  posixTest.each(['battleship', 'rescue'])('by hanging in %s is ended, with its children', async (game) => {
    const pidFile = join(tempDir(), 'pids');
    expect(await grade(game, hanger(pidFile), ['--timeout', '0.5'])).toMatchObject({
      score: null,
      ok: false,
      byHand: expect.stringMatching(/0\.5 s.*--timeout/),
    });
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
      'abe/main.js': 'let let;',
      'bo/notes.txt': '',
      'cy/main.js':
        'console.log("Taille ?"); process.stdin.on("data", () => console.log("Vaisseau : 3 4. Essais ?"))',
    });
  const report = (...flags) => gridseek(['grade', 'rescue', aClass(), '--seed', '1', ...flags]);

  test('has a part for each student and then a table, warns of the risk, and exits 1', async () => {
    const { status, stdout, stderr } = await report('--jobs', '3', '--timeout', '100');
    expect([status, stderr]).toEqual([1, expect.stringContaining('no sandbox')]);
    expect(stdout).toMatch(
      /^=ada: to be marked by hand\n[^]*exited with status 4\. It printed:\n +no luck\n/,
    );
    expect(stdout).toMatch(
      /\n=ada +by hand +It could not be .*\nbo +by hand +It holds no program.*\ncy +by hand +Its words .*\nabe +0 +builds\n\nMark 3 by hand\. 0 of 4 submissions/,
    );
  });

  test('as CSV has a row for each, and names stay text', async () => {
    const path = join(tempDir(), 'marks.csv');
    await gridseek(['grade', 'rescue', join(aClass(), '=*'), '--seed=1', '--format=csv', '--output', path]);
    expect(readFileSync(path, 'utf8').trim().split('\n')).toEqual([
      expect.stringMatching(
        /^name,ok,score,builds,ends cleanly,.*,rescue,feedback,seed,byHand,menu,starts,collision$/,
      ),
      expect.stringMatching(
        /^'=ada,false,,pass,fail,skip,.*Mark by hand .*no luck",1,It could not be .*,skip$/,
      ),
    ]);
  });

  test("has a file of feedback for each, which replaces only earlier feedback and is nobody's work", async () => {
    const folder = folderOf({
      'Jo Wu_101_assignsubmission_file/essay.pdf': '',
      'Jo Wu_102_assignsubmission_file/essay.pdf': '',
      'CON_103_assignsubmission_file/essay.pdf': '',
    });
    const feedback = join(folder, 'feedback');
    const run = () => gridseek(['grade', 'rescue', folder, '--feedback', feedback]);
    await run();
    expect((await run()).stdout).toContain('0 of 3 submissions');
    expect(readdirSync(feedback).toSorted()).toEqual(['CON 2.txt', 'Jo Wu (101).txt', 'Jo Wu (102).txt']);
    writeFileSync(join(feedback, 'CON 2.txt'), 'my own remarks');
    expect(await run()).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('left alone'),
    });
    expect(readFileSync(join(feedback, 'CON 2.txt'), 'utf8')).toBe('my own remarks');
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
