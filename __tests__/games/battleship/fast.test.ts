// The packed code against the plain code that it stands in for, on the positions that careless and careful play reach.
import fc from 'fast-check';
import { rosterOf } from '../../../src/core/game/lineup';
import { setUp } from '../../../src/core/game/setup';
import { searcherFor } from '../../../src/core/game/strategy';
import { findGame } from '../../../src/games';
import { firstBest } from '../../../src/games/battleship/belief/belief';
import { NamedBelief } from '../../../src/games/battleship/belief/named';
import { Likeliest } from '../../../src/games/battleship/strategies/fast/likeliest';
import { PackedBelief } from '../../../src/games/battleship/strategies/fast/packed-belief';
import { PackedSurvey } from '../../../src/games/battleship/strategies/fast/packed-survey';
import { survey } from '../../../src/games/battleship/strategies/survey';
import { closeIn } from '../../../src/games/battleship/strategies/targeting';
import { matchOf, movesOf, searcherOf, setupOf } from '../../support/games';

const fleets = fc.record({
  size: fc.integer({ min: 7, max: 12 }),
  fleet: fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 2, maxLength: 5 }),
  until: fc.constant('sunk'),
});

function forEachPosition(check) {
  let positions = 0;
  fc.assert(
    fc.property(
      fleets,
      fc.string(),
      fc.constantFrom('random', 'parity', 'strategic'),
      (options, seed, name) => {
        const setup = setUp(findGame('battleship'), options);
        const match = matchOf(setup, seed);
        const searcher = searcherOf(setup, match, name);
        const [packed, plain] = [new PackedBelief(options), new NamedBelief(options, match.view)];
        const look = check(packed, plain);
        for (; !match.view.outcome; positions++) {
          packed.follow(match.view);
          look(plain.update());
          match.play(searcher.choose());
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
  expect(positions).toBeGreaterThan(1000);
}

test('the packed belief has the same contacts, and the same likeliest cell', () => {
  forEachPosition((packed) => {
    const likeliest = new Likeliest(packed);
    return (plain) => {
      const essence = (contacts) =>
        JSON.stringify(contacts.map(({ ship, placements }) => [ship, placements]));
      expect([essence(packed.contacts()), likeliest.cell(plain.view)]).toEqual([
        essence(plain.targets),
        firstBest(plain.chances()),
      ]);
    };
  });
});

test('a certain hit is the cell that closing in would choose', () => {
  let certainHits = 0;
  forEachPosition((packed) => (plain) => {
    const cell = packed.certainHit();
    if (cell < 0) return;
    certainHits++;
    expect(cell).toBe(closeIn(plain.options, plain.view, plain.targets));
  });
  expect(certainHits).toBeGreaterThan(50);
});

test('the packed survey picks a best cell, and finds every cell as useful, but for rounding', () => {
  forEachPosition((packed) => {
    const fast = new PackedSurvey(packed);
    return (plain) => {
      if (plain.hidden.length === 0) return;
      const { meritAt, best, usefulness } = survey(plain);
      fast.update();
      const worstGap = Math.max(
        ...[...plain.closed.keys()].map((cell) => Math.abs(fast.usefulness(cell) - usefulness(cell))),
      );
      expect(Math.max(worstGap, Math.abs(1 - meritAt(fast.best) / meritAt(best)))).toBeLessThan(1e-9);
    };
  });
});

test.each(['density', 'strategic'])('%s plays two games at once as it plays each alone', (name) => {
  const setup = setupOf('battleship');
  const start = rosterOf(setup.game)
    .find((strategy) => strategy.name === name)
    .prepare(setup.options);
  const matches = ['one', 'two'].map((seed) => matchOf(setup, seed));
  const searchers = matches.map((match) => searcherFor(match, name, start));
  while (matches.some(({ view }) => !view.outcome))
    matches.forEach((match, index) => match.view.outcome || match.play(searchers[index].choose()));
  expect(matches.map(({ view }) => view.probes.map(setup.rules.writeMove))).toEqual(
    ['one', 'two'].map((seed) => movesOf(setup, seed, name)),
  );
});
