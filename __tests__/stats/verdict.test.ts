import seedrandom from 'seedrandom';
import { reportContenders } from '../../src/stats/report';
import { LOST } from '../../src/stats/score';
import { Scoreboard } from '../../src/stats/scoreboard';
import { placesOf, verdictOf } from '../../src/stats/verdict';

const UNIT = { one: 'probe', many: 'probes' };

/** A race between contenders whose games take these means, give or take 20. Yields how it stands every ten games. */
function* race(means, games, seed) {
  const random = seedrandom(seed);
  const scoreboard = new Scoreboard(means.length);
  const entries = means.map((_, index) => ({ name: 'abcd'[index], gamesPerSecond: 0, isExact: false }));
  for (let index = 0; index < games; index++) {
    const scores = means.map((mean) => (mean === LOST ? LOST : mean - 20 + Math.floor(41 * random())));
    scoreboard.add({ index, mostMoves: 200, scores });
    const complete = index === games - 1;
    if (index % 10 < 9 && !complete) continue;
    const report = { complete, ...reportContenders(scoreboard, entries) };
    const places = placesOf(report, scoreboard);
    yield { places, ...verdictOf(report, places, UNIT) };
  }
}

test('however often a race between equals is looked at, nobody is called best while it runs', () => {
  const looks = Array.from({ length: 60 }, (_, seed) =>
    [...race([50, 50], 500, `seed ${seed}`)].slice(0, -1),
  ).flat();
  expect([looks.length, looks.filter(({ winner }) => winner)]).toEqual([60 * 49, []]);
});

test('even a wide lead waits for thirty games', () => {
  expect([...race([90, 30], 50, 'a')].map(({ winner }) => winner?.name)).toEqual([
    undefined,
    undefined,
    'b',
    'b',
    'b',
  ]);
});

test('a running race never calls a crowd too close', () => {
  const sentences = [...race([50, 50, 50, 90], 200, 'a')].map(({ sentence }) => sentence);
  expect([...new Set(sentences)]).toEqual(['It is too early to say.', 'The top 3 are too close to call.']);
  expect(sentences.at(-2)).toBe('It is too early to say.');
});

test.each([
  [[90, 30, 60], 200, [3, 1, 2], /^b is best, by \d\d\.\d probes\.$/],
  [[50, 50, 90], 200, [1, 1, 3], /^Too close: [ab] or [ab]\.$/],
  [[50, 90, 50, 50], 200, [1, 4, 1, 1], /^The top 3 are too close to call\.$/],
  [[30, 90, 90], 200, [1, 2, 2], /^a is best/],
  [[30, LOST], 200, [1, 2], /^a is best, by a cost of 3\d\d\.\d\.$/],
  [[50, 52], 3, [1, 1], /^3 games cannot tell them apart\.$/],
  [[LOST, LOST], 20, [1, 1], /^Nobody has won a game\.$/],
  [[50], 20, [1], /^a has no rival\.$/],
])('means of %j over %i games take the places %j', (means, games, places, sentence) => {
  expect([...race(means, games, 'a')].at(-1)).toMatchObject({
    places,
    sentence: expect.stringMatching(sentence),
  });
});
