import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ProgramFiles } from '../../src/grade/battleship/files';
import { findRecipe } from '../../src/grade/program/languages';
import { Program } from '../../src/grade/program/program';
import { folderOf, javaTest, pythonTest } from './support';

/** Builds a submission and runs it once. */
async function outputOf(path) {
  const program = new Program(path, 100_000);
  try {
    await program.build('rescue');
    const run = program.start();
    await run.finish(program.timeoutMs);
    return run.screen.trim();
  } finally {
    program.close();
  }
}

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
      'My Project/src/hw/Other.java': '\ufeffpackage hw; class Other { static int B = 2; }',
      'My Project/old/hw/Game.java': main('an older and longer version'),
      'My Project/test/GameTest.java': 'import org.junit.Test; class GameTest {}',
      'My Project/doc/index.js': 'console.log("javadoc")',
      '__MACOSX/._Game.java': '\0\0',
    },
    "O'Brien, Zoe $HOME",
  );
  expect(await outputOf(folder)).toBe('caf\xe9 12');
});

pythonTest('Python starts from the file that no other imports', async () => {
  const folder = folderOf({
    'code/hw.py': 'import words\nprint(words.WORD)',
    'code/words.py': 'WORD = "found"\n# A longer file, which only the import shows to be no program.',
    'code/test_hw.py': 'import hw',
  });
  expect(await outputOf(folder)).toBe('found');
});

test('a single file is a submission too', async () => {
  expect(await outputOf(join(folderOf({ 'ada.mjs': 'console.log(await 7)' }), 'ada.mjs'))).toBe('7');
});

test("of two assignments in one folder, it takes the one with the game's name", () => {
  const sources = ['battleship/main.js', 'Rescue/ship.js'].map((path) => ({ path, code: '' }));
  expect(['battleship', 'rescue'].map((game) => findRecipe(sources, game).main)).toEqual(
    sources.map(({ path }) => path),
  );
});

test.each([
  [{}, /folder is empty/],
  [{ 'hw3.zip': '' }, /"hw3.zip" is an archive/],
  [{ 'Grid.java': 'class Grid { /* void main( */ }' }, /has a main method/],
  [{ 'main.rb': '' }, /--run COMMAND/],
  [{ 'main.js': 'let let;' }, /main\.js does not compile:\n {2}main\.js:1[^]*SyntaxError/],
])('%j has no program, and it says why', async (files, cause) => {
  await expect(outputOf(folderOf(files))).rejects.toThrow(cause);
});

test('the input is put wherever the source looks for it, and only new output is collected', async () => {
  const paths = ['student/data/games.txt', '../input.txt', 'src/Input.txt'];
  const source = `${JSON.stringify([...paths, '/Users/jo/input.txt', 'output.txt'])} // "C:/old/input.txt"`;
  const program = new Program(folderOf({ 'main.js': source, 'output.txt': 'handed in' }), 1);
  try {
    await program.build('battleship', 'any command');
    const files = new ProgramFiles(program);
    const inCopy = (path) => join(program.scratch.folder, path);
    files.serve(['a game']);
    appendFileSync(inCopy('output.txt'), 'an answer');
    for (const path of [...paths, 'input.txt']) expect(readFileSync(inCopy(path), 'utf8')).toBe('a game\n');
    expect([files.written(), files.absolutePath.path]).toEqual([['an answer'], '/Users/jo/input.txt']);
  } finally {
    program.close();
  }
});
