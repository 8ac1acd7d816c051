import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { redirectAbsolutePaths } from '../../src/grade/battleship/absolute-paths';
import { ProgramFiles } from '../../src/grade/battleship/files';
import { mainFile } from '../../src/grade/main-file';
import { Subject } from '../../src/grade/subject';
import { needsCopy } from '../../src/node/program/bot-build';
import { javaNames } from '../../src/node/program/java-source';
import { Program } from '../../src/node/program/program';
import { Downloads } from '../../src/node/program/submissions';
import { tempDir } from '../support/folder';
import { filesOf, folderOf, grade, zipOf } from './support';

const JAVA = 'public class Search { int sweep; public static void main(String[] args) {} }';

async function opened(parts) {
  const program = new Program();
  program.open(await program.scratch.copy(parts));
  return program;
}

/** Each student's name and files, as they would be built. */
async function studentsAt(...paths) {
  const downloads = new Downloads(/sweep/, () => undefined);
  const students = {};
  for (const { name, parts } of await downloads.submissionsAt(paths)) {
    const program = await opened(parts);
    students[name] = program.sources.map(({ path }) => path);
    program.close();
  }
  downloads.close();
  return students;
}

const zipAt = async (name, files) => join(folderOf({ [name]: await zipOf(files) }), name);

describe("a course site's download gives a row for each student", () => {
  const SITES = {
    Moodle: async () => [
      {
        'Jane Doe_123_assignsubmission_file/hw.zip': await zipOf({
          'Search.java': JAVA,
          '__MACOSX/._Search.java': '',
        }),
        'Jane Doe_123_assignsubmission_onlinetext/onlinetext.html': '',
        'Zoë O_Neil_456_assignsubmission_file_main.py': '',
      },
      { 'Jane Doe': ['hw/Search.java', 'onlinetext.html'], 'Zoë O_Neil': ['main.py'] },
    ],
    Canvas: async () => [
      {
        'doejane_123_456_Search-1.java': JAVA,
        'roebo_LATE_789_111_main-2.py': '',
        'roebo_LATE_789_112_helper-1.py': '',
        'wucy_555_113_essay.pdf': '',
      },
      { doejane: ['Search.java'], roebo: ['helper.py', 'main.py'], wucy: ['essay.pdf'] },
    ],
    Blackboard: async () => [
      {
        'HW 3_u123_attempt_2025-03-01-12-00-00.txt': 'Name: Jane Doe (u123)\r\nAssignment: HW 3',
        'HW 3_u123_attempt_2025-03-01-12-00-00_first.py': '',
        'HW 3_u123_attempt_2025-03-02-09-00-00_second.py': '',
      },
      { 'Jane Doe': ['second.py'] },
    ],
    Brightspace: async () => [
      {
        '123-9 - Jane Doe - Mar 9, 2025 130 PM/second.py': '',
        '123-9 - Jane Doe - Mar 9, 2025 930 AM/first.py': '',
        'index.html': '',
      },
      { 'Jane Doe': ['second.py'] },
    ],
    'no site': async () => [
      {
        'ada/src/Search.java': JAVA,
        'bo-hw3.zip': await zipOf({ 'inner.zip': await zipOf({ 'main.py': '' }) }),
        'cy.py': 'sweep()',
        'README.md': '',
      },
      { ada: ['src/Search.java'], 'bo-hw3': ['bo-hw3/inner/main.py'], cy: ['cy.py'] },
    ],
  };

  test.each(Object.keys(SITES))('from %s, as a folder or a zip', async (site) => {
    const [files, students] = await SITES[site]();
    const wrapped = Object.fromEntries(Object.entries(files).map(([path, text]) => [`Week 3/${path}`, text]));
    for (const path of [folderOf(files), await zipAt('class.zip', files), await zipAt('class.zip', wrapped)])
      expect(await studentsAt(path)).toEqual(students);
  });

  test('from the loose files of a wildcard', async () => {
    const [files, students] = await SITES.Canvas();
    expect(await studentsAt(...filesOf(folderOf(files)))).toEqual(students);
  });
});

test.each([
  ['packages', { 'model/grid.py': '', 'view/text.py': '', 'hunt/go.py': 'import model.grid, view.text' }],
  ['versions', { 'Battleship/Search.java': JAVA, 'BattleshipFinal v2/Search.java': JAVA }],
  ['classes that test themselves', { 'Cell.java': JAVA, 'Ocean.java': JAVA, 'Sonar.java': 'class Sonar {}' }],
  ['a tool that makes boards', { 'seek.py': 'sweep()', 'dealer.py': '', 'plots/draw.py': '' }],
  ['a script beside its test', { 'seek.py': '', 'test.py': '', 'screenshot_20250301_120000_1.png': '' }],
  ['a backup that is no zip at all', { 'seek.py': '', 'backup.zip': 'broken' }],
])('one submission with %s is no class', async (_what, files) => {
  expect(await studentsAt(folderOf(files))).toEqual({ student: Object.keys(files).toSorted() });
});

describe('a zip is for a person to mark, and nothing of it is written, if it', () => {
  const edit = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');
  const withSize = (zip, bytes) => {
    zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };

  test.each([
    ['is damaged', (zip) => zip.subarray(0, 40), /"ada.zip" cannot be unpacked/],
    ['leads outside its folder', (zip) => edit(zip, 'aa/', '../'), /invalid relative path/],
    ['is too large', (zip) => withSize(zip, 600e6), /over the limit of 50,000 files and 500 MB/],
    ['is larger than it says', (zip) => withSize(zip, 10), /too many bytes/],
  ])('%s', async (_what, spoil, reason) => {
    const path = join(tempDir(), 'ada.zip');
    writeFileSync(path, spoil(await zipOf({ 'aa/main.js': ' '.repeat(1000) })));
    expect(await grade('battleship', path)).toMatchObject({
      name: 'ada',
      score: null,
      byHand: expect.stringMatching(reason),
    });
  });
});

test.each([
  [{}, /It is empty/],
  [{ 'hw3.rar': '' }, /"hw3.rar" is an archive/],
  [{ 'Grid.java': 'class Grid { /* void main( */ }' }, /no main method/],
  [{ 'main.rb': '' }, /--run COMMAND/],
])('%j has no program, and a person is told why', async (files, cause) => {
  const { score, by } = await grade('battleship', folderOf(files));
  expect([score, by.builds.detail]).toEqual([null, expect.stringMatching(cause)]);
});

test('a single file that does not compile gets 0, and the reason', async () => {
  const { name, score, by } = await grade('battleship', join(folderOf({ 'ada.js': 'let let;' }), 'ada.js'));
  expect([name, score]).toEqual(['ada', 0]);
  expect(by.builds.detail).toMatch(/ada\.js does not compile:\n {2}ada\.js:1[^]*SyntaxError/);
});

test("of two assignments in one folder, it takes the one with the game's name", () => {
  const starts = ['battleship/main.js', 'Rescue/ship.js'].map((path) => ({ path, code: '' }));
  expect(['battleship', 'rescue'].map((game) => mainFile(starts, game))).toEqual(starts);
});

test.each([
  [
    `// public class Old {
    class Cell { char open = '{'; }
    public final class Seeker { static class Inner {} public static void main(String[] args) {} }
    class After {}`,
    'ada',
    'Seeker',
  ],
  ['record Cell(int row) {}\nvoid main() {}', 'Search', 'Search'],
  ['record Search(int row) {}\nvoid main() {}', 'Search', 'CompactSource'],
  ['record Cell(int row) {}\nvoid main() {}', 'Search-1', 'CompactSource'],
])("Java's main class in %j, saved as %s, is %s", (source, fileName, mainClass) => {
  expect(javaNames(source, fileName)).toMatchObject({ file: `${mainClass}.java`, mainClass });
});

test('a bot in a network folder runs in a copy, and any other where it lies', () => {
  const paths = [String.raw`\\server\class\ada.py`, folderOf({ 'bot.py': '' })];
  expect(paths.map((path) => needsCopy({ parts: [{ path }] }))).toEqual([true, false]);
});

test('the input is put wherever the source looks for it, and only new output is collected', async () => {
  const paths = ['student/data/games.txt', '../input.txt', 'src/Input.txt'];
  const source = `${JSON.stringify([...paths, '/Users/jo/input.txt', 'output.txt'])} // "C:/old/input.txt" \xe9`;
  const path = folderOf({ 'main.js': Buffer.from(source, 'latin1'), 'output.txt': 'handed in' });
  const program = await opened([{ path }]);
  try {
    redirectAbsolutePaths(program);
    const files = new ProgramFiles(new Subject(program, 'any command', 1));
    const inCopy = (file) => join(program.folder, file);
    files.serve(['a game'], false);
    appendFileSync(inCopy('output.txt'), 'an answer');
    for (const file of [...paths, 'input.txt']) expect(readFileSync(inCopy(file), 'utf8')).toBe('a game\n');
    expect([files.written(), files.absolutePath.path]).toEqual([['an answer'], '/Users/jo/input.txt']);
    expect(readFileSync(inCopy('main.js'), 'latin1')).toBe(
      source.replace(/\/Users\/jo|C:\/old/g, '.elsewhere'),
    );
    expect(existsSync(inCopy('.elsewhere/input.txt'))).toBe(false);
  } finally {
    program.close();
  }
});
