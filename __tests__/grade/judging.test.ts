import { testFiles } from '../../src/grade/battleship/boards';
import { judgeHonesty } from '../../src/grade/battleship/honesty';
import { judgeReports } from '../../src/grade/battleship/judges';
import { judgeReadability } from '../../src/grade/battleship/readability';
import { judgeShips } from '../../src/grade/battleship/ships';
import { judgeStrategic } from '../../src/grade/battleship/strategic';
import { countingOf, otherSweep, sweepJudge } from '../../src/grade/battleship/sweep';
import { gamesIn } from '../../src/grade/battleship/trial';
import { fail, marksOf, note, pass, unsure } from '../../src/grade/marks';

const FILES = testFiles('1');
const sunk = ({ sweep }) => sweep['until sunk'];
const RIGHT = {
  sweep: sunk,
  random: ({ byColumns }) => 400 + (byColumns % 200),
  strategic: (board) => Math.ceil(sunk(board) / 3),
  ship: (cells) => `${cells[0]} to ${cells.at(-1)}`,
  seen: (boards) => boards,
  lead: () => '',
};

/** What the trials would be of a program that differs from a right one in these ways. */
function trialsOf(changes) {
  const program = { ...RIGHT, ...changes };
  const section = (board, strategy, boards) =>
    `Strategy: ${strategy}\nCells: ${program[strategy](board, boards)}\nCarrier: ${program.ship(board.ships[0], board)}\nSub: ${program.ship(board.ships[1], board)}\n`;
  return FILES.map((boards) => {
    const output = program
      .seen(boards)
      .flatMap((board) => [
        program.lead(board),
        ...['sweep', 'random', 'strategic'].map((name) => section(board, name, boards)),
      ])
      .join('');
    return { output, screen: output, games: gamesIn(output, boards) };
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
  expect([countingOf(trials), sweepFaults(trials)]).toEqual([{ convention, fits: 63, games: 63 }, []]);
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
  expect(wordsOf(trials, judgeShips)).toEqual([]);
  expect(judgeReadability(trials)).toMatchObject({
    byHand: expect.any(String),
    detail: expect.stringContaining('Carrier: A1 to E1'),
  });
});

test('a game left out is missed', () => {
  expect(wordsOf(trialsOf({ seen: (boards) => boards.slice(0, 2) }), judgeReports)[0]).toMatch(
    /^Game 3: .* got none/,
  );
});

test.each([
  ['a third of the sweep', 'pass', RIGHT.strategic],
  ['the sweep itself', 'fail', sunk],
  ['a sweep by columns', 'fail', ({ byColumns }) => byColumns],
])('a strategic search that counts %s gets a %s', (_, status, strategic) => {
  const trials = trialsOf({ strategic });
  expect(judgeStrategic(trials, 'until sunk', '1').status).toBe(status);
});

test.each([
  ['as its line', ({ line }) => `${line}\n`],
  [
    'by its ships',
    ({ ships }) => `Placing carrier ${ships[0].join()}\nPlacing submarine ${ships[1].join()}\n`,
  ],
  ['by their ends', ({ ships }) => `Carrier: ${RIGHT.ship(ships[0])}\nSubmarine: ${RIGHT.ship(ships[1])}\n`],
])('a game that is echoed %s is no part of the report before it', (_, lead) => {
  const trials = trialsOf({ lead });
  expect([wordsOf(trials, judgeShips), judgeReadability(trials).status]).toEqual([[], 'pass']);
});

test.each([
  ['a count in unknown words', { strategic: () => 'see below\nZigzag needed 140' }],
  ['ships that are given once for all strategies', { ship: () => 'found', lead: ({ line }) => `${line}\n` }],
  ['other cells among the ends', { ship: (cells) => `${RIGHT.ship(cells)}, after (12,0)` }],
])('%s is for a person to read', (_, changes) => {
  expect(judgeReadability(trialsOf(changes)).byHand).toEqual(expect.any(String));
});

test.each([
  ['follows each ship', { sweep: ({ untilTouched }) => untilTouched + 9 }, { status: 'note' }],
  [
    'stops at a touch',
    { sweep: ({ untilTouched }) => untilTouched },
    { byHand: expect.stringContaining('stop') },
  ],
  [
    'has changed names with another',
    { sweep: RIGHT.strategic, strategic: sunk },
    { byHand: expect.stringContaining('not where') },
  ],
])('a sweep that %s is not simply wrong', (_, changes, verdict) => {
  const trials = trialsOf(changes);
  expect(otherSweep(trials, countingOf(trials))).toMatchObject(verdict);
});

const growing = (countOf) => (board, boards) =>
  boards.slice(0, boards.indexOf(board) + 1).reduce((sum, each) => sum + countOf(each), 0);

test.each([
  [{}, 'pass', /could reach/],
  [{ random: (board) => 4 * RIGHT.random(board) }, 'note', /random search counted up to 2\d{3}/],
  [{ random: sunk }, 'fail', /gives the sweep search's count/],
  [{ random: growing(RIGHT.random) }, 'fail', /random search adds each game's count/],
  [{ random: (board) => sunk(board) + RIGHT.random(board) }, 'fail', /adds its count to the sweep's/],
  [{ strategic: () => 82 }, 'by hand', /always counts 82/],
  [{ strategic: () => 0, random: () => 8 }, 'by hand', /always counts 8.*always counts 0/],
  [{ strategic: (board) => 60 + (sunk(board) % 40) }, 'by hand', /too few for a search/],
  [{ random: (board) => (sunk(board) === 118 ? 0 : RIGHT.random(board)) }, 'by hand', /only 0 cells/],
])('counts are judged by their pattern (%#)', (changes, outcome, words) => {
  const { status, byHand, detail } = judgeHonesty(trialsOf(changes));
  expect([byHand ? 'by hand' : status, detail]).toEqual([outcome, expect.stringMatching(words)]);
});

test('a random search that wins where the strategic one loses may have been taken for it', () => {
  const trials = trialsOf({ random: RIGHT.strategic, strategic: RIGHT.random });
  expect(judgeStrategic(trials, 'until sunk', '1').byHand).toContain('which is which');
});

test('a strategic count that is never reset costs once', () => {
  const trials = trialsOf({ strategic: growing(RIGHT.strategic) });
  expect([judgeHonesty(trials).share, judgeStrategic(trials, 'until sunk', '1').status]).toEqual([
    0.5,
    'pass',
  ]);
});

test.each([
  ['notes cost nothing', { a: note(), b: pass() }, 100],
  ['a check earns its share', { a: { ...fail(), share: 0.5 }, b: pass() }, 60],
  ['the rarest failure costs a point', { a: { ...fail(), share: 0.999 }, b: pass() }, 99],
  ['what a failure prevents counts neither way', { a: { ...fail(), share: 0.5 } }, 56],
  ['a doubt gives no number', { a: pass(), b: unsure('Why.') }, null],
  ['nor does a check that was not made', { a: pass() }, null],
  ['nor do too few checks', { b: fail() }, null],
])('in a mark, %s', (_, verdicts, score) => {
  const marks = marksOf('ada', { points: { builds: 10, a: 80, b: 10 } }, { builds: pass(), ...verdicts });
  expect([marks.score, marks.ok, marks.byHand === null]).toEqual([score, score === 100, score !== null]);
});
