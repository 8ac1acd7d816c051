import fc from 'fast-check';
import { cellsOf } from '../../../src/games/battleship/rules/fleet';
import { InputParser } from '../../../src/games/battleship/rules/input';
import { STANDARD } from '../../../src/games/battleship/rules/options';

const GOOD = '(0,0)(0,1)(0,2)(0,3)(0,4)(4,15)(4,16)(4,17)';
const read = (line) => [...new InputParser(STANDARD).read(line)];

test.each([
  ['(15,3)(15,3)(16,3)(17,3)(18,3)(24,6)(24,7)(24,8)', /carrier has a repeated cell, \(15,3\)/],
  [GOOD.replace('(0,4)', ''), /a cell is missing/],
  [`${GOOD}(9,9)`, /too many cells/],
  [GOOD.replace('(0,4)', '(0,25)'), /\(0,25\) is off the grid/],
  [GOOD.replace('(0,0)', '(0,-1)'), /\(0,-1\) is off the grid/],
  [GOOD.replace('(0,4)', '(1,3)'), /carrier is bent/],
  [GOOD.replace('(4,17)', '(4,18)'), /submarine is broken/],
  ['(0,22)(0,23)(0,24)(1,0)(1,1)(4,15)(4,16)(4,17)', /carrier is bent/],
  ['(0,0)(0,1)(0,2)(0,3)(0,4)(0,2)(1,2)(2,2)', /overlap at \(0,2\)/],
  [GOOD.replace('(0,3)', '(0,x)'), /cannot read "\(0,x\)"/],
  [GOOD.replace(/[()]/g, ' '), /a cell is written \(row,column\)/],
])('%s is a bad game: %s', (line, cause) => {
  expect(read(line)).toEqual([{ game: 1, problem: expect.stringMatching(cause) }]);
});

test('a damaged game among several on one line costs only itself', () => {
  const entries = read(`${GOOD} ${GOOD.replace('(0,2)', '')} ${GOOD}`);
  expect(entries.map((entry) => [entry.game, 'layout' in entry])).toEqual([
    [1, true],
    [2, false],
    [3, true],
  ]);
});

test.each(['Battleship 2026-05-01', 'Cells run from (0,0) to (24,24)', '(c) the course'])(
  '"%s" is a title',
  (line) => {
    expect(read(line)).toEqual([{ note: expect.stringContaining('skipped') }]);
  },
);

test('whatever is done to a line, a game that is accepted is written on it', () => {
  const edits = fc.array(
    fc.tuple(
      fc.nat(GOOD.length),
      fc.nat(2),
      fc.oneof(fc.constantFrom(...'()0123,; "#-'), fc.string({ unit: 'binary', maxLength: 2 })),
    ),
    { maxLength: 3 },
  );
  let accepted = 0;
  fc.assert(
    fc.property(edits, (changes) => {
      const line = changes.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        GOOD,
      );
      const pairs = [
        ...line
          .normalize('NFKC')
          .replace(/["\p{Cf}]/gu, '')
          .matchAll(/\(\s*[-+]?(\d+)\D+(\d+)\s*\)/g),
      ];
      for (const { layout } of read(line).filter((entry) => 'layout' in entry)) {
        accepted++;
        const cells = layout.flatMap((ship, index) => cellsOf(ship, STANDARD.fleet[index]));
        expect(cells.sort()).toEqual(
          pairs
            .slice(0, 8)
            .map(([, row, column]) => 25 * row + Number(column))
            .sort(),
        );
      }
    }),
    { numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test.each(['1.', '1)', 'a)', '(b)', 'iv.', 'A.', '•', '\uf0b7', 'o', '-', '*', '• Game 1:'])(
  '"%s" before a game is no part of it',
  (mark) => {
    expect(read(`${mark}\t${GOOD}`)).toEqual(read(GOOD));
  },
);
