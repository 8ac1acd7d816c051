import { Random } from '../../src/core/game/random';
import { figureRows, winRate } from '../../src/stats/figures';
import { reportContenders } from '../../src/stats/report';
import { FAULT, LOST, NOT_PLAYED } from '../../src/stats/score';
import { Scoreboard } from '../../src/stats/scoreboard';
import { medianOf, Moments, tCritical, tTail } from '../../src/stats/statistics';

/** Games that could each last 100 moves, so that anything but a win costs 200. */
function scoreboardOf(...columns) {
  const scoreboard = new Scoreboard(columns.length);
  columns[0].forEach((_, index) =>
    scoreboard.add({ index, mostMoves: 100, scores: columns.map((scores) => scores[index]) }),
  );
  return scoreboard;
}

function reportOf(...columns) {
  return reportContenders(
    scoreboardOf(...columns),
    columns.map((_, index) => ({ name: 'abc'[index], gamesPerSecond: 1, isExact: false })),
  );
}

test.each([
  [1, 12.706],
  [7, 2.365],
  [8, 2.306],
  [10, 2.228],
  [30, 2.042],
  [1000, 1.962],
])("Student's t with %i degrees of freedom is %f", (degrees, value) => {
  expect(Math.abs(tCritical(degrees) - value)).toBeLessThan(0.001);
});

test('the mean and its 95% interval', () => {
  const moments = new Moments();
  [2, 4, 4, 4, 5, 5, 7, 9].forEach((value) => moments.add(value));
  expect(moments.mean).toBe(5);
  expect(moments.interval).toEqual([expect.closeTo(3.2125, 3), expect.closeTo(6.7875, 3)]);
});

test('the median of an even count lies between the middle two', () => {
  expect(
    medianOf([
      [1, 2],
      [4, 1],
      [9, 1],
    ]),
  ).toBe(2.5);
  expect(
    medianOf([
      [1, 1],
      [4, 1],
      [9, 1],
    ]),
  ).toBe(4);
});

test("the paired difference matches Student's sleep data", () => {
  // Student (1908), hours of extra sleep under two drugs, in tenths and shifted to be positive.
  const first = [7, -16, -2, -12, -1, 34, 37, 8, 0, 20].map((value) => value + 20);
  const second = [19, 8, 11, 1, -1, 44, 55, 16, 46, 34].map((value) => value + 20);
  const expected = {
    games: 10,
    difference: 15.8,
    ci95: [expect.closeTo(7.0, 1), expect.closeTo(24.6, 1)],
    withinNoise: false,
  };
  expect(reportOf(first, second).strategies[1].versusBest).toEqual(expected);
  expect(reportOf(second, first).strategies[0].versusBest).toEqual(expected);
});

test('a difference whose interval spans zero is within noise', () => {
  expect(reportOf([10, 20, 30], [14, 17, 31]).strategies[1].versusBest.withinNoise).toBe(true);
});

test('only won games count toward the mean, and a quick but rare winner is not the best', () => {
  const { best, strategies } = reportOf([1, LOST, FAULT, LOST], [8, 9, 10, 13], [LOST, LOST, LOST, LOST]);
  expect(best).toBe('b');
  expect(strategies[0]).toMatchObject({ games: 4, wins: 1, faults: 1, mean: 1, ci95: null });
  expect(strategies[2]).toMatchObject({ mean: null, ci95: null, median: null, max: null });
});

test('a win rate reads 100% only when every game was won', () => {
  expect([100_000, 99_999, 1, 0].map((wins) => winRate({ wins, games: 100_000 }))).toEqual([
    '100%',
    '99.9%',
    '0.1%',
    '0%',
  ]);
});

test('contenders are ranked and compared by cost, so giving up on the long games never pays', () => {
  const [steady, quitter] = [
    [...Array(39).fill(10), 90],
    [...Array(39).fill(10), LOST],
  ];
  const { best, strategies } = reportOf(quitter, steady, steady);
  expect([best, strategies.map(({ cost, rank }) => [cost, rank])]).toEqual([
    'b',
    [
      [14.75, 3],
      [12, 1],
      [12, 1],
    ],
  ]);
  expect(strategies[0]).toMatchObject({
    mean: 10,
    versusBest: { games: 39, difference: 0 },
    versusBestCost: { games: 40, difference: 2.75 },
  });
});

test('the table is sorted by rank, marks those within noise of each other, and keeps faults and skipped games apart', () => {
  const report = reportOf([FAULT, NOT_PLAYED, NOT_PLAYED, NOT_PLAYED], [50, 61, 50, 52], [51, 50, 60, 50]);
  const [headings, ...rows] = figureRows(report);
  const column = (heading) => rows.map((row) => row[headings.indexOf(heading)]).join();
  expect(['', 'strategy', 'faults', 'not played'].map(column)).toEqual([
    '1~,2~,3',
    'c,b,a',
    '0,0,1',
    '0,0,3',
  ]);
  expect(report.strategies[0]).toMatchObject({ faults: 4, notPlayed: 3, cost: 200 });
});

test('the best and worst games go by cost, among those that were played', () => {
  const extremes = (scores) =>
    Object.values(scoreboardOf(scores).tallies[0].extremes).map(({ index }) => index);
  expect([extremes([LOST, 30, 20, 99]), extremes([5, NOT_PLAYED, 7])]).toEqual([
    [2, 0],
    [0, 2],
  ]);
});

test.each([
  [12.7062, 1, 0.05],
  [9.9248, 2, 0.01],
  [6.8688, 5, 0.001],
  [3.646, 30, 0.001],
  [3.2905, 1e6, 0.001],
])("Student's t of %d with %d degrees has a tail of %d", (t, degrees, tail) => {
  expect(tTail(t, degrees) / tail).toBeCloseTo(1, 1);
});

test('of thirty contenders that play equally well, two are told apart in at most one table of twenty', () => {
  const random = new Random(['equals']);
  const entries = Array.from({ length: 30 }, (_, name) => ({
    name: String(name),
    gamesPerSecond: 1,
    isExact: false,
  }));
  const tables = Array.from({ length: 100 }, () => {
    const columns = entries.map(() => Array.from({ length: 40 }, () => 30 + random.below(30)));
    return reportContenders(scoreboardOf(...columns), entries).strategies;
  });
  expect(
    tables.filter((table) => table.some(({ withinNoiseOf }) => withinNoiseOf.length < 29)).length,
  ).toBeLessThanOrEqual(5);
});
