import fc from 'fast-check';
import { startMatch } from '../../../src/core/game/match';
import { chanceOf, Random } from '../../../src/core/game/random';
import { battleshipRules } from '../../../src/games/battleship/rules';
import { fitFleet } from '../../../src/games/battleship/rules/fitting';
import { collides, placementsOf } from '../../../src/games/battleship/rules/fleet';
import { answersAt, doubtAnswer, outsideRules } from '../../../src/games/battleship/rules/outside';
import { answersIn, firstView, viewAfter } from '../../../src/games/battleship/rules/view';
import { matchOf, setupOf } from '../../support/games';

function everyLayout(options) {
  return options.fleet.reduce(
    (layouts, length) =>
      layouts.flatMap((laid) =>
        placementsOf(options.size, length)
          .filter((next) => !collides(options, laid, next))
          .map((next) => [...laid, next]),
      ),
    [[]],
  );
}

function answerOf(match, cell) {
  const events = [];
  match.play(cell, events);
  return events[0];
}

test('an answer is refused exactly when no layout gives it, under every house rule', () => {
  const rules = fc.record({
    size: fc.constant(4),
    fleet: fc.constantFrom([3, 2], [2, 2, 2], [3, 1, 1], [2, 2, 1], [4, 3]),
    until: fc.constant('sunk'),
    apart: fc.boolean(),
    reports: fc.constantFrom('ship', 'sunk'),
  });
  const counts = { possible: 0, impossible: 0 };
  fc.assert(
    fc.property(
      rules,
      fc.shuffledSubarray([...Array(16).keys()], { minLength: 16 }),
      fc.string(),
      (options, cells, seed) => {
        const [solo, random] = [battleshipRules(options), new Random([seed])];
        let matches = everyLayout(options).map((layout) => startMatch(solo, chanceOf('', 1), layout));
        let view = firstView(options);
        for (const cell of cells) {
          if (matches[0].view.outcome) break;
          const given = matches.map((match) => JSON.stringify(answerOf(match, cell)));
          const possible = answersAt(options, view, cell).filter((answer) => {
            const isPossible = given.includes(JSON.stringify(answer));
            counts[isPossible ? 'possible' : 'impossible']++;
            expect(doubtAnswer(options, view, answer) === undefined).toBe(isPossible);
            return isPossible;
          });
          const answer = random.pick(possible);
          matches = matches.filter((_, index) => given[index] === JSON.stringify(answer));
          view = viewAfter(options, view, answer);
        }
      },
    ),
    { numRuns: 60 },
  );
  expect(Math.min(counts.possible, counts.impossible)).toBeGreaterThan(500);
});

test.each([
  ['paper', {}],
  ['russian', {}],
  ['standard', {}],
  ['classic', { apart: true, until: 'located' }],
  ['paper', { size: 6, fleet: '5,4,3,3,2,2' }],
])(
  'told the true answers to scattered shots, the rules end a game of %s %j just as if they held the fleet',
  (preset, typed) => {
    const setup = setupOf('battleship', preset, typed);
    for (const seed of ['1', '2', '3']) {
      const [truth, told] = [matchOf(setup, seed), startMatch(outsideRules(setup.options), chanceOf('', 1))];
      const cells = [...truth.view.marks.keys()];
      for (const random = new Random([seed]); !truth.view.outcome;) {
        const [cell] = cells.splice(random.below(cells.length), 1);
        expect(told.play(cell, undefined, [answerOf(truth, cell)])).toBeUndefined();
      }
      expect(told.view).toEqual(truth.view);
      expect(viewAfter(setup.options, firstView(setup.options), ...answersIn(truth.view))).toEqual({
        ...truth.view,
        outcome: null,
      });
    }
  },
);

test('more scattered hits than there are ships are found out, without trying every layout', () => {
  const { options } = setupOf('battleship', 'paper', { size: 100, fleet: '6,5,5,4,4,3,3,3,2,2' });
  const hits = Array.from({ length: 11 }, (_, hit) => ({ type: 'probe', cell: 808 * hit + 707, ship: 99 }));
  const kindOf = (count) =>
    fitFleet(options, viewAfter(options, firstView(options), ...hits.slice(0, count))).kind;
  expect([kindOf(10), kindOf(11)]).toEqual(['fits', 'crowded']);
});
