import { chanceOf, freshSeed, Random } from '../../../src/core/game/random';
import { resetWorld } from '../../support/fixed-world';

test('seed "1" with game 11 is not seed "11" with game 1', () => {
  expect(chanceOf('1', 11)('deal').fraction()).not.toBe(chanceOf('11', 1)('deal').fraction());
});

test('a bound above 32 bits reaches both its low digits and its high ones', () => {
  const random = new Random(['wide']);
  const values = Array.from({ length: 2000 }, () => random.below(1e15 + 1));
  expect(values.every((value) => Number.isSafeInteger(value) && value >= 0 && value <= 1e15)).toBe(true);
  for (const half of [(value) => value % 2 === 1, (value) => value > 5e14]) {
    expect(Math.abs(values.filter(half).length - 1000)).toBeLessThan(80);
  }
});

test('in a test, even a fresh seed and the date are the same on every run', () => {
  resetWorld('known');
  const seeds = [freshSeed(), freshSeed()];
  resetWorld('known');
  expect([freshSeed(), freshSeed(), new Date().toISOString()]).toEqual([
    ...seeds,
    '2020-01-01T12:00:00.001Z',
  ]);
  expect(seeds[0]).not.toBe(seeds[1]);
});
