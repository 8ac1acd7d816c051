import { testFiles } from '../../src/grade/battleship/boards';
import { countingOf, judgeHonesty, judgeStrategic, sweepJudge } from '../../src/grade/battleship/counts';
import { judgeReports } from '../../src/grade/battleship/judges';
import { judgeReadability, whyInputIsUnread } from '../../src/grade/battleship/no-answer';
import { readReports } from '../../src/grade/battleship/reports';
import { judgeShips } from '../../src/grade/battleship/ships';

const FILES = testFiles('1');
const sunk = ({ sweep }) => sweep['until sunk'];
const RIGHT = {
  sweep: sunk,
  random: () => 600,
  strategic: (board) => Math.ceil(sunk(board) / 3),
  ship: (cells) => `${cells[0]} to ${cells.at(-1)}`,
  seen: (boards) => boards,
};

/** What the trials would be of a program that differs from a right one in these ways. */
function trialsOf(changes) {
  const program = { ...RIGHT, ...changes };
  const section = (board, strategy) =>
    `Strategy: ${strategy}\nCells: ${program[strategy](board)}\nCarrier: ${program.ship(board.ships[0], board)}\nSub: ${program.ship(board.ships[1], board)}\n`;
  return FILES.map((boards) => {
    const output = program
      .seen(boards)
      .flatMap((board) => ['sweep', 'random', 'strategic'].map((name) => section(board, name)))
      .join('');
    const reports = readReports(output, boards.length);
    return { output, games: boards.map((board, game) => ({ board, report: reports[game] })) };
  });
}

const wordsOf = (trials, judge) => trials.flatMap(judge).map(({ words }) => words.join());
const sweepFaults = (trials) => wordsOf(trials, sweepJudge(countingOf(trials)));

test("the answer key has the handout's counts for its sample", () => {
  expect(FILES[0].map(({ sweep }) => Object.values(sweep))).toEqual([
    [118, 117, 117],
    [508, 507, 507],
    [609, 608, 607],
  ]);
});

test.each(['until sunk', 'until sunk, less one', 'until located'])('a sweep may count %s', (convention) => {
  const trials = trialsOf({ sweep: ({ sweep }) => sweep[convention] });
  expect([countingOf(trials), sweepFaults(trials)]).toEqual([{ convention, fits: 51, games: 51 }, []]);
});

test.each([
  [
    (board) => (sunk(board) === 609 ? 607 : sunk(board)),
    /expected 609 cells \(until sunk, .* got 607\. That is the count until located/,
  ],
  [(board) => sunk(board) + 1, /expected 118 \(until sunk\) or 117 .* but got 119\.$/],
  [(board) => sunk(board) - 8, /got 110\. That leaves out the ships' own 8 cells/],
  [() => 625, /That is the whole grid/],
])('a sweep that counts by %s is told so', (sweep, words) => {
  expect(sweepFaults(trialsOf({ sweep }))[0]).toMatch(words);
});

test.each([
  [(cells) => cells[0], /An end is missing/],
  [(cells) => RIGHT.ship(cells).replace(/(\d+),(\d+)/g, '$2,$1'), /the other way round/],
  [(cells) => RIGHT.ship(cells).replace(/\d+/g, (number) => Number(number) + 1), /count from 0/],
  [(_, { ships }) => RIGHT.ship(ships[1]), /That is the other ship/],
  [(_, { ships }) => RIGHT.ship(ships.flat()), /mixes the two ships/],
  [() => 'found', /no cell of either ship/],
])('ships printed by %s are wrong, and it says how', (ship, words) => {
  expect(wordsOf(trialsOf({ ship }), judgeShips)[0]).toMatch(words);
});

test('ships may be listed cell by cell, from either end', () => {
  const trials = trialsOf({ ship: (cells) => cells.toReversed().join(' ') });
  expect([wordsOf(trials, judgeShips), judgeReadability(trials).status]).toEqual([[], 'pass']);
});

test('ships in a notation that cannot be read are never wrong', () => {
  const trials = trialsOf({ ship: () => 'A1 to E1' });
  expect([...wordsOf(trials, judgeShips), ...wordsOf(trials, judgeReports)]).toEqual([]);
  expect(judgeReadability(trials).detail).toMatch(/not a wrong answer[^]*Carrier: A1 to E1/);
});

test('a game left out is missed, and a sample built into the program is named', () => {
  expect(wordsOf(trialsOf({ seen: (boards) => boards.slice(0, 2) }), judgeReports)[0]).toMatch(
    /^Game 3: .* got none/,
  );
  expect(whyInputIsUnread(trialsOf({ seen: () => FILES[0] }), {}, [])).toMatch(/same ships whatever/);
  expect(whyInputIsUnread(trialsOf({}), { absolutePath: { path: '/home/a/input.txt' } }, [])).toBeUndefined();
});

test.each([
  ['a third of the sweep', 'pass', RIGHT.strategic],
  ['the sweep itself', 'fail', sunk],
  ['a sweep by columns', 'fail', ({ byColumns }) => byColumns],
])('a strategic search that counts %s gets a %s', (_, status, strategic) => {
  const trials = trialsOf({ strategic });
  expect(judgeStrategic(trials, countingOf(trials), '1').status).toBe(status);
});

test.each([
  [{}, 'pass', /could reach/],
  [{ random: () => 2000 }, 'note', /random search counted up to 2000/],
  [{ strategic: () => 82 }, 'note', /82\.0 cells on average and never over 82/],
  [{ random: (board) => (sunk(board) === 118 ? 0 : 600) }, 'note', /only 0 cells/],
])('counts that no honest search reaches get only a note (%#)', (changes, status, words) => {
  expect(judgeHonesty(trialsOf(changes))).toEqual({ status, detail: expect.stringMatching(words) });
});
