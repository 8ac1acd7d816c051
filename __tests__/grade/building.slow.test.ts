// Real compilers, on work as it is handed in and on machines as they are.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { mainFile } from '../../src/grade/main-file';
import { CapturedRun } from '../../src/node/program/captured-run';
import { Program } from '../../src/node/program/program';
import { folderWith, starter } from '../support/bot-files';
import { gridseek } from '../support/cli';
import { BIN } from '../support/folder';
import { posixTest } from '../support/processes';
import { edited, filesOf, folderOf, grade, javaTest, pythonTest, sample, zipOf } from './support';

/** Builds a submission and runs it once. */
async function outputOf(path) {
  const program = new Program();
  try {
    program.open(await program.scratch.copy([{ path, name: '' }]));
    const { command } = await program.build((starts) => mainFile(starts, 'rescue'), { isBrief: true });
    const run = new CapturedRun(command, program.folder);
    await run.finish(100_000);
    return run.screen.trim();
  } finally {
    program.close();
  }
}

/** In a process of its own, which alone meets this environment. */
const runWith = (env, ...args) =>
  spawnSync(process.execPath, [BIN, ...args], { env: { ...process.env, ...env }, encoding: 'utf8' });

/** The Java sample as one file, whose public class is `Search`. */
const ONE_FILE = [
  'import java.io.*; import java.util.*;',
  ...filesOf(sample('battleship-java')).map((path) =>
    readFileSync(path, 'utf8')
      .replace(/^(package|import) .*/gm, '')
      .replace('BattleshipSearch', 'Search'),
  ),
].join('\n');

javaTest('Java is found at any depth, in any encoding, among tests and old copies', async () => {
  const main = (word) => `package hw; // void main(
    class Helper { class Inner {} String brace = "}"; }
    class Launcher { public static void main(String[] a) { System.out.println("${word} " + Names.A + Other.B); } }`;
  const folder = folderOf(
    {
      'My Project/src/hw/Game.java': Buffer.from(main('caf\xe9'), 'latin1'),
      'My Project/src/hw/Names.java': Buffer.from(
        '\ufeffpackage hw; class Names { static int A = 1; }',
        'utf16le',
      ),
      'My Project/src/hw/Other (1).java': '\ufeffpackage hw; public class Other { static int B = 2; }',
      'My Project/old/hw/Game.java': main('an older and longer version'),
      'My Project/old/hw/Other.java': 'package hw; public class Other { static int B = 9; }',
      'My Project/test/GameTest.java': 'import org.junit.Test; class GameTest {}',
      'My Project/doc/index.js': 'console.log("javadoc")',
      '__MACOSX/._Game.java': '\0\0',
    },
    "O'Brien, Zoe $HOME",
  );
  expect(await outputOf(folder)).toBe('caf\xe9 12');
});

javaTest(
  'a renamed file in a zip, in a folder with an accent, is marked under LANG=C and keeps its letters',
  async () => {
    const source = ONE_FILE.replace('"Game "', '"café\\nGame "').replace(
      '"input.txt"',
      '"données/input.txt"',
    );
    const work = await zipOf({ 'José/Search-1.java': source, 'José/notes.txt': '' });
    const folder = folderOf({ 'José Doe_123_assignsubmission_file/hw.zip': work }, 'José');
    const feedback = join(folder, 'feedback');
    const { stdout } = runWith(
      { LANG: 'C', LC_ALL: 'C' },
      'grade',
      'battleship',
      folder,
      '--seed=1',
      '--timeout=100',
      '--feedback',
      feedback,
    );
    expect(stdout).toMatch(/^José Doe: 100 of 100\n/);
    expect(readFileSync(join(feedback, 'José Doe.txt'), 'utf8')).toContain('\n  café\n');
  },
);

javaTest("Maven's resources are on the class path, and hold the input", async () => {
  const folder = folderOf({
    'src/main/java/Search.java': ONE_FILE.replace(
      'new File("input.txt")',
      'Search.class.getResourceAsStream("/input.txt")',
    ),
    'src/main/resources/input.txt': '(0,0)(0,1)(0,2)(0,3)(0,4)(4,15)(4,16)(4,17)',
  });
  expect(await grade('battleship', folder)).toMatchObject({ score: 100 });
});

javaTest('Java that needs a library is for a person to mark', async () => {
  const folder = edited('battleship-java', [
    ['import java.io.File;', 'import java.io.File; import org.lib.Thing;'],
  ]);
  expect(await grade('battleship', folder)).toMatchObject({
    score: null,
    byHand: expect.stringContaining('a library'),
  });
});

javaTest('--bots compiles Java as it is handed in, and leaves the folder as it was', async () => {
  const java = starter('Bot.java');
  const folder = folderWith({
    'ed.java': Buffer.from(`\ufeff${java}`, 'utf16le'),
    'flo/src/cs/Bot.java': `package cs;\n${java.replace('return new int[] {row, column}', 'return Cell.of(row, column)')}`,
    'flo/src/cs/Cell.java': 'package cs; class Cell { static int[] of(int... at) { return at; } }',
    'flo/test/BotTest.java': 'import org.junit.Test; class BotTest {}',
    'gil/Bot.java': java.replace('static int size;', 'static int size'),
  });
  const before = filesOf(folder);
  const flags =
    '--size 5 --fleet 3,2 --games 4 --strategies none --format json --start-timeout 100000 --move-timeout 100000';
  const { stdout } = await gridseek(['bench', 'battleship', '--bots', folder, ...flags.split(' ')]);
  const [ed, flo, gil] = JSON.parse(stdout).strategies;
  expect([ed.wins, flo.wins, gil.faults, filesOf(folder)]).toEqual([4, 4, 4, before]);
  expect(gil.faultReasons[0]).toMatchObject({
    summary: 'it does not compile',
    stderr: expect.arrayContaining([expect.stringMatching(/^Bot.java:11: /)]),
  });
});

pythonTest('Python starts from the file that no other imports', async () => {
  const folder = folderOf({
    'code/hw.py': 'import words\nprint(words.WORD)',
    'code/words.py': 'WORD = "found"\n# A longer file, which only the import shows to be no program.',
    'code/test_hw.py': 'import hw',
  });
  expect(await outputOf(folder)).toBe('found');
});

pythonTest.each([
  ['in a code page', Buffer.from('# coding: cp1252\nprint("\xc1")', 'latin1')],
  ['with U+2028 in a comment', '# one\u2028two words\nprint("\xc1")'],
])('Python %s reaches the interpreter as it is', async (_how, source) => {
  expect(await outputOf(folderOf({ 'main.py': source }))).toBe('\xc1');
});

describe('on a machine with', () => {
  /** Puts these shell scripts first on the PATH. */
  function withTools(scripts) {
    const folder = folderWith(
      Object.fromEntries(Object.entries(scripts).map(([name, code]) => [name, `#!/bin/sh\n${code}`])),
    );
    filesOf(folder).forEach((path) => chmodSync(path, 0o755));
    return { PATH: folder + delimiter + process.env.PATH };
  }
  const STUB = 'echo "Unable to locate a Java Runtime." >&2; exit 1';
  const OLD_JAVA = `echo 'openjdk version "1.8.0_402"' >&2`;
  const bench = (env, folder) =>
    runWith(
      env,
      ...'bench battleship --games 1 --strategies none --start-timeout 100000 --format json --bots'.split(
        ' ',
      ),
      folder,
    );

  posixTest.each([
    ["a Mac's stubs for Java", { javac: STUB, java: STUB }, 'Bot.java', /no working "javac"/],
    [
      'a java older than its javac',
      { javac: 'echo javac 21.0.2', java: OLD_JAVA },
      'Bot.java',
      /version 8, .* javac 21/,
    ],
    [
      'only Python 2',
      { python3: 'exit 49', python: 'echo Python 2.7.18', py: 'exit 1' },
      'bot.py',
      /no Python 3/,
    ],
  ])('%s, nobody gets a mark or a rank', (_what, tools, file, cause) => {
    const [env, folder] = [withTools(tools), folderWith({ [`ada/${file}`]: starter(file) })];
    for (const result of [runWith(env, 'grade', 'battleship', folder), bench(env, folder)])
      expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });

  posixTest('Python only as "python", a bot still plays', () => {
    const python = `[ "$1" = --version ] && echo Python 3.12.0; [ "$1" = -B ] && exec "${process.execPath}" bot.py; exit 0`;
    const { stdout } = bench(
      withTools({ python3: 'exit 49', python }),
      folderWith({ 'ada/bot.py': starter('bot.js') }),
    );
    expect(JSON.parse(stdout).strategies).toMatchObject([{ name: 'ada', wins: 1 }]);
  });

  posixTest('javac 8, the folder for the classes is made for it', () => {
    const javac = `[ "$1" = -version ] && echo javac 1.8.0_402 && exit; while [ "$1" != -d ]; do shift; done; test -d "$2"`;
    const env = withTools({ javac, java: OLD_JAVA });
    expect(runWith(env, 'grade', 'battleship', sample('battleship-java')).stdout).toContain('pass  builds');
  });
});
