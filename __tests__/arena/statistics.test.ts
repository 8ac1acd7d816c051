import { FAULT, LOST } from '../../src/arena/batch';
import { winRate } from '../../src/arena/figures';
import { reportContenders } from '../../src/arena/report';
import { medianOf, Moments, tCritical } from '../../src/arena/statistics';
import { Scoreboard } from '../../src/arena/tally';

function reportOf(...columns) {
  const scoreboard = new Scoreboard(columns.length);
  columns[0].forEach((_, game) =>
    scoreboard.add(
      game,
      columns.map((scores) => scores[game]),
    ),
  );
  return reportContenders(
    scoreboard,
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
