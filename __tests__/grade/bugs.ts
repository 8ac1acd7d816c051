// Each bug is a few edits to a correct Java submission, the checks that it must fail, and what the first must say.
// `testVariants` explains the fields.

const SWEEP = 'grid.probe(i / Grid.SIZE, i % Grid.SIZE)';
const SEARCH = 'strategy.search(grid);';
const BOUNDS = 'if (row < 0 || column < 0 || row >= Grid.SIZE || column >= Grid.SIZE) return;';
const PAST_THE_EDGE = [BOUNDS, 'if (row < 0 || column < 0) return;'];
const EXPLORE = 'for (int column = row % 3; column < Grid.SIZE; column += 3) explore(grid, row, column);';

export const ENDLESS_LOOP = {
  edits: [[BOUNDS, `while (row == Grid.SIZE) Thread.yield();\n${BOUNDS}`]],
  byHand: /longer --timeout/,
};

export const BATTLESHIP_BUGS = {
  'sweeps by column': {
    edits: [[SWEEP, 'grid.probe(i % Grid.SIZE, i / Grid.SIZE)']],
    fails: ['sweep count'],
    says: /expected 118 .* 117 .* but got 430\. That fits a sweep by columns/,
  },
  'leaves ship cells uncounted': {
    edits: [['searched++;', 'if (ship == 0) searched++;']],
    fails: ['sweep count'],
    says: /but got 110\. That leaves out the ships' own 8 cells/,
  },
  'counts in two ways': {
    edits: [['+ grid.searched)', '+ (grid.searched - (game == 2 ? 1 : 0)))']],
    fails: ['sweep count'],
    says: /Game 2.*expected 508 cells \(until sunk, .*but got 507.*one way of counting/,
  },
  'repeats cells at random': {
    edits: [['cells.remove(0)', 'random.nextInt(cells.size())']],
    fails: [],
    says: /random search counted up to \d+ cells on a grid of 625/,
  },
  'looks at the answer': {
    edits: [
      ['private final char[][] ships', 'final char[][] ships'],
      [EXPLORE, 'for (int c = 0; c < Grid.SIZE; c++) if (grid.ships[row][c] != 0) grid.probe(row, c);'],
    ],
    byHand: /strategic search always counts 8,/,
  },
  'leaks state into the next game': {
    edits: [
      ['int searched;', 'int searched;\n    static int games;'],
      ["i < 5 ? 'C' : 'S'", "(i < 5) == (games < 2) ? 'C' : 'S'"],
      ['String line = file.nextLine();', 'String line = file.nextLine();\n            Grid.games++;'],
    ],
    fails: ['ships'],
    says: /Game 2.*expected the carrier from \(5,9\) to \(5,13\), but got \(20,5\) to \(20,7\)\. That is the other ship/,
  },
  'reads past the edge': {
    edits: [PAST_THE_EDGE],
    fails: ['ends cleanly'],
    says: /ArrayIndexOutOfBoundsException: Index 25[^]*SearchStrategy\.java:\d+[^]*input\.txt:\n.*\(24,8\)$/,
  },
  'reads past the edge, and exits with status 0': {
    edits: [
      PAST_THE_EDGE,
      [SEARCH, `try { ${SEARCH} } catch (Exception e) { e.printStackTrace(); return; }`],
    ],
    fails: ['ends cleanly'],
    says: /ran into an exception[^]*ArrayIndexOutOfBoundsException: Index 25/,
  },
  'merges ships that share a row': {
    edits: [
      [
        SEARCH,
        `${SEARCH} if (grid.carrier.first() / 25 == grid.submarine.last() / 25
          && grid.carrier.last() / 25 == grid.submarine.first() / 25) grid.carrier.addAll(grid.submarine);`,
      ],
    ],
    fails: ['ships'],
    says: /expected the carrier from \((\d+),\d+\) to \(\1,\d+\), but got .* That mixes the two ships/,
  },
  "prints only a ship's first cell": {
    edits: [[' + " to " + cell(ship.last())', '']],
    fails: ['ships'],
    says: /expected the carrier from \(0,0\) to \(0,4\), but got \(0,0\)\. An end is missing/,
  },
  'prints no cell': {
    edits: [['cell(ship.first()) + " to " + cell(ship.last())', '"yes"']],
    fails: ['ships'],
    says: /but got no cell of either ship/,
  },
  'leaves out a strategy': {
    edits: [['new RandomSearch(), ', '']],
    fails: ['every game', 'honest counts'],
    says: /Game 1: .* but got none from the random search/,
  },
  'stops after two games': {
    edits: [['game <= 3', 'game < 3']],
    fails: ['every game'],
    says: /Game 3: .* but got none\./,
  },
  'has a strategic search that is only the sweep': {
    edits: [[EXPLORE, 'for (int c = 0; c < Grid.SIZE && !grid.isDone(); c++) grid.probe(row, c);']],
    fails: ['beats the sweep'],
    says: /took ([\d.]+) cells on average, against the sweep's \1,/,
  },
  'opens an absolute path': {
    edits: [['"input.txt"', String.raw`"C:\\Users\\sam\\Desktop\\input.txt"`]],
    fails: ['reads the input'],
    score: [95, 95],
    says: /BattleshipSearch\.java opens "C:\\Users\\sam\\Desktop\\input\.txt", an absolute path/,
  },
  'waits for a file name': {
    edits: [['new File("input.txt")', 'new File(new Scanner(System.in).nextLine())']],
    says: /asks for the file's name/,
  },
  'does not compile': {
    edits: [['searched++;', 'searched++']],
    fails: ['builds'],
    score: [0, 0],
    says: /does not compile:\n.*Grid\.java:\d+: error: ';' expected/,
  },
};

const SQUARE = 'Math.abs(x - shipX) <= size && Math.abs(y - shipY) <= size';
const INVALID = 'System.out.println("That choice is invalid.");';
const MET = 'if (x == shipX && y == shipY) {\n                System.out.println("The ship';

export const RESCUE_BUGS = {
  'takes a size of 2': {
    edits: [['size", 3)', 'size", 2)']],
    fails: ['bad sizes'],
    says: /grid size "2", but it started a game/,
  },
  'refuses a size of 3': {
    edits: [['size", 3)', 'size", 4)']],
    fails: ['bad sizes'],
    says: /a game to start on a grid of size 3/,
  },
  'crashes on a word for the size': {
    edits: [[String.raw`answer.matches("\\d{1,9}") && `, '']],
    says: /grid size "abc"[^]*NumberFormatException[^]*a line each: abc$/,
  },
  'flies port down the wrong way': {
    edits: [['1, -1, 1, -1};', '1, 1, 1, -1};']],
    fails: ['actions'],
    says: /"port down" to take the rescue ship from \(\d+,\d+\) to \(\d+,\d+\), but got/,
  },
  'ignores return': {
    edits: [['choice.equals("return")', 'choice == "return"']],
    fails: ['actions'],
    says: /"return" to abandon the mission .* but the game went on/,
  },
  'minds letter case': {
    edits: [['.toLowerCase()', '']],
    fails: ['letter case'],
    says: /"PORT" to take the rescue ship[^]*That choice is invalid/,
  },
  'burns fuel on an invalid action': {
    edits: [[INVALID, `${INVALID} fuel--;`]],
    says: /the attempt to be left after "sideways"/,
  },
  'shows a position after an invalid action': {
    edits: [[INVALID, `${INVALID} show("Position", "rescue", x, y);`]],
    fails: ['invalid input'],
    says: /"sideways" to be refused .* but got a position/,
  },
  'says nothing to an invalid action': {
    edits: [[INVALID, '']],
    fails: ['invalid input'],
    says: /but got no message/,
  },
  'has a round detector': {
    edits: [[SQUARE, 'Math.hypot(x - shipX, y - shipY) <= size']],
    fails: ['contact'],
    says: /Expected contact with the disabled ship .* but got no position for it/,
  },
  'loses contact one cell early': {
    edits: [[SQUARE, SQUARE.replace('shipY) <=', 'shipY) <')]],
    fails: ['contact'],
    says: /Expected contact .* and (\d+) in y, and a range of \1 /,
  },
  'never loses contact to port': {
    edits: [['Math.abs(x - shipX)', 'x - shipX']],
    fails: ['contact'],
    says: /Expected a warning .* but got the disabled ship at/,
  },
  'never regains contact': {
    edits: [
      ['while (fuel > 0) {', 'boolean hasContact = true;\nwhile (fuel > 0) {'],
      [SQUARE, `hasContact &= ${SQUARE}`],
    ],
    fails: ['contact'],
    says: /Expected contact with the disabled ship/,
  },
  'cannot leave the grid': {
    edits: [['x += DX[action];', 'x = Math.max(0, x + DX[action]);']],
    fails: ['contact'],
    says: /to \(-\d,-?\d+\), but got \(0,/,
  },
  'gives one attempt too many': {
    edits: [['fuel > 0', 'fuel >= 0']],
    fails: ['fuel'],
    says: /out of fuel, with every attempt used, but the game went on[^]*a line each: \d+, 1, [a-z ]+$/m,
  },
  'gives one attempt too few': {
    edits: [['attempts", 1);', 'attempts", 1);\nif (fuel > 1) fuel--;']],
    fails: ['fuel'],
    says: /Expected the game to go on, with fuel left[^]*a line each: \d+, 3, [a-z ]+, [a-z ]+$/m,
  },
  'runs out of fuel on a rescue with the last attempt': {
    edits: [[MET, MET.replace('if (', 'if (fuel > 0 && ')]],
    fails: ['rescue'],
    says: /Expected a rescue, .* but it said that the game was lost/,
  },
  'rescues by passing over': {
    edits: [
      [MET, MET.replace('if (', 'if (2 * (x - shipX) == DX[action] && 2 * (y - shipY) == DY[action] || ')],
    ],
    fails: ['rescue'],
    says: /Expected the game to go on/,
  },
  'fails as it exits': {
    edits: [['"You are out of fuel.");', '"You are out of fuel.");\nSystem.out.println(ACTIONS[8]);']],
    fails: ['ends cleanly'],
    says: /exit without an error[^]*ArrayIndexOutOfBoundsException/,
  },
};
