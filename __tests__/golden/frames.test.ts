import { frameOf, TOURS } from '../support/tour';

// After a change that is meant to show: npx jest golden -u, and read the difference.

test.each([
  ...['menus', 'battleship', 'rescue', 'sugar', 'duel', 'race', 'lesson on counting'].map((tour) => [
    tour,
    80,
    24,
  ]),
  ...['sugar in levels', 'friends', 'race in the jungle', 'lesson on luck'].map((tour) => [tour, 120, 30]),
])('%s at %ix%i', (tour, ...size) =>
  TOURS[tour]({ size }, (name, user) => expect(frameOf(user)).toMatchSnapshot(name)),
);
