// The kinds of program that students hand in, each with the mark that it deserves.
import { BIN } from '../support/folder';
import { posixTest } from '../support/processes';
import { folderOf, grade, pythonTest, testVariants } from './support';

const READ = "fs.readFileSync('input.txt', 'utf8')";
const HEADING = 'console.log(`Game ${game + 1}:`);';
const COUNTED = '  STRATEGIES.forEach(';
const TOP = 'const games =';
const before = (place, code) => [place, `${code}\n${place}`];
const reportBy = (code) => ['submarine) {', `submarine) { return ${code};`];
const SHIPS = '`Carrier: ${ends(carrier)}, submarine: ${ends(submarine)}`';
/** Reads a typed line as most languages do, and fails if there is none. */
const ASK = `function ask(prompt) {
  process.stdout.write(prompt);
  for (let line = '', byte = Buffer.alloc(1); ; line += byte) {
    if (fs.readSync(0, byte) === 0) throw new TypeError('No line found');
    if (byte[0] === 10) return line;
  }
}`;

describe('Battleship', () => {
  testVariants('battleship-plain', {
    'prints each input line before its heading': { edits: [before(HEADING, 'console.log(line);')] },
    'reports in sentences': {
      edits: [
        ['Horizontal Sweep', 'Line-by-line'],
        ['Random Search', 'Random'],
        ['Strategic Search', 'Hunt and target'],
        reportBy(`console.log(title, 'strategy found both ships after', count, 'shots\\n' + ${SHIPS})`),
      ],
    },
    'prints a table': {
      edits: [reportBy("console.log([title, count, ends(carrier), ends(submarine)].join(' | '))")],
      byHand: /could not be read/,
    },
    'asks for a file name with a default, and waits for Enter at the end': {
      edits: [
        before(TOP, `${ASK}\nprocess.on('exit', () => ask('Press Enter to exit'));`),
        [READ, "fs.readFileSync(ask('File [input.txt]: ') || 'input.txt', 'utf8')"],
      ],
    },
    'takes the file as an argument': {
      edits: [[READ, "fs.readFileSync(process.argv[2], 'utf8')"]],
      says: /as an argument/,
    },
    'reads its games from the keyboard': {
      edits: [before(TOP, ASK), [READ, "[1, 2, 3].map(() => ask('')).join('\\n')"]],
      fails: ['reads the input'],
      says: /from the keyboard/,
    },
    'sweeps by row, but follows a ship once it is hit': {
      edits: [['cells, false', 'cells, true']],
      says: /follows a ship once it is hit/,
    },
    "joins its file's name to an absolute folder": {
      edits: [[READ, String.raw`fs.readFileSync('C:\\Users\\José\\hw' + '\\input.txt', 'utf8')`]],
      fails: ['reads the input'],
      score: [95, 95],
      says: /opens "C:\\Users\\José\\hw", an absolute path/,
    },
    'tries an absolute path only if there is no input.txt': {
      edits: [["'input.txt'", "fs.existsSync('input.txt') ? 'input.txt' : '/Users/jo/input.txt'"]],
    },
    'throws only when the submarine covers (24,24)': {
      edits: [before(COUNTED, "if (ships.slice(5).includes(624)) throw new RangeError('off the grid');")],
      fails: ['ends cleanly'],
      score: [85, 99],
      says: /RangeError[^]*To see it, run with this input.txt:\n.*\(24,24\)$/,
    },
    'crashes on the first game of the sample, and has a wrong sweep on the third': {
      edits: [
        before(
          COUNTED,
          "if (ships[5] === 115) throw new RangeError('no'); if (ships[5] === 606 && ships[0] === 378) counts[0] = 3;",
        ),
      ],
      fails: ['sweep count', 'ends cleanly'],
      says: /expected 609 .* but got 3/,
    },
    'never searches': {
      edits: [before(COUNTED, 'counts.splice(1, 2, 490, 82);')],
      byHand: /always counts 490, .* always counts 82,/,
    },
    "gives the sweep's count for its random search": {
      edits: [before(COUNTED, 'counts[1] = counts[0];')],
      fails: ['honest counts'],
      says: /gives the sweep search's count/,
    },
    'keeps the cells of the last carrier': {
      edits: [
        before(TOP, 'const wasCarrier = new Set();'),
        before(COUNTED, 'ships.slice(0, 5).forEach((cell) => wasCarrier.add(cell));'),
        ['ships.slice(0, 5), ships.slice(5)', 'ships.filter((cell) => wasCarrier.has(cell)), ships.slice(5)'],
      ],
      fails: ['ships'],
      says: /Game 2[^]*input.txt:\n.*\n.*\)$/,
    },
    'crashes on 2 runs in 10': {
      edits: [
        before(
          TOP,
          "fs.appendFileSync('runs', '.'); if (fs.statSync('runs').size % 5 === 3) throw new RangeError('bad luck');",
        ),
      ],
      fails: ['ends cleanly'],
      says: /failed on 4 of 21 runs\. It comes and goes at random: it showed on \d of 10 runs/,
    },
    'needs a library that is not here': {
      edits: [before(TOP, "require('no-such-library');")],
      byHand: /answered too few games/,
    },
  });
});

describe('Battleship, with little time', () => {
  const sleeps = before(TOP, 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10_000);');
  testVariants(
    'battleship-plain',
    { sleeps: { edits: [sleeps], byHand: /--timeout/ } },
    { flags: ['--timeout', '0.5'] },
  );
});

const DRAW = 'draw % (size + 1)';
const MOVED = '    fuel--;\n    show();';

describe('Rescue', () => {
  testVariants('rescue-javascript', {
    'shows positions only when the game goes on, and warns on the line of a position': {
      edits: [
        [MOVED, 'if (--fuel > 0 && (x !== shipX || y !== shipY)) show();'],
        before(
          '    console.log(isNear',
          'if (!isNear) return console.log(`You are at (${x},${y}), and the disabled ship is at least (${size + 1},0) or (0,${size + 1}) away`);',
        ),
      ],
    },
    'never destroys ships that start on one cell, and prints no menu': {
      edits: [
        ["if (x === shipX && y === shipY) return 'Both ships explode.';", ''],
        ['`${MENU} | return`', "'Your choice?'"],
      ],
      fails: ['collision', 'menu'],
      score: [90, 90],
      says: /both ships to be destroyed .* but the game went on/,
    },
    'never lets the ships start on one cell': {
      edits: [
        [
          '[startX, startY];',
          '[startX, startX === shipX && startY === shipY ? (startY + 1) % size : startY];',
        ],
      ],
      fails: ['collision'],
      says: /they never did/,
    },
    'draws starts from 0 to size - 1': {
      edits: [[DRAW, 'draw % size']],
      fails: ['starts'],
      says: /never the size itself/,
    },
    'draws starts from 1 to size + 1': {
      edits: [[DRAW, `1 + (${DRAW})`]],
      fails: ['starts'],
      score: [95, 95],
      says: /but got \(\d+,\d+\) on a grid of size/,
    },
    'always starts at the same cells': {
      edits: [[`draws.map((draw) => ${DRAW})`, '[0, 1, 3, 2]']],
      fails: ['starts'],
      says: /always start at the same cells, \(3,2\) and \(0,1\)/,
    },
  });
});

describe('in words of its own', () => {
  const right = { 'is right': { edits: [] } };
  describe('battleship-javascript', () => testVariants('battleship-javascript', right));
  describe.each(['battleship-python', 'rescue-python'])('%s', (name) =>
    testVariants(name, right, { testHere: pythonTest }),
  );
});

posixTest.each([
  ['battleship', '', 'search --seed 1'],
  ['rescue', 'echo >> runs; ', 'play rescue --plain --data-dir . --seed $(($(wc -l < runs)))'],
])("full marks go to gridseek's own %s", async (game, first, args) => {
  const marks = await grade(game, folderOf({}), ['--run', `${first}"${process.execPath}" "${BIN}" ${args}`]);
  expect(marks).toMatchObject({ failed: [], ok: true, score: 100, byHand: null });
});
