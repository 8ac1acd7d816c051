import { setUp } from '../../../src/core/game/setup';
import { findGame } from '../../../src/games';
import { NamedBelief } from '../../../src/games/battleship/belief/named';
import { roomLeftBy } from '../../../src/games/battleship/belief/room';
import { layoutsFitting } from '../../../src/games/battleship/rules/located';
import { matchOf, searcherOf } from '../../support/games';

test("with one ship hidden, the room that a placement leaves is in proportion to that placement's layouts", () => {
  const options = { size: 6, fleet: [3, 2], until: 'sunk', apart: true };
  const setup = setUp(findGame('battleship'), options);
  const sharesOf = (counts) => counts.map((count) => count / counts.reduce((a, b) => a + b));
  let uneven = 0;
  for (let seed = 0; seed < 20; seed++) {
    const match = matchOf(setup, `room ${seed}`);
    const searcher = searcherOf(setup, match, 'strategic');
    while (!match.view.hits.some(Boolean)) match.play(searcher.choose());
    const belief = new NamedBelief(options, match.view).update();
    const [target] = belief.targets;
    const lying = layoutsFitting(options, match.view, Infinity).map((layout) => layout[target.ship]);
    const counts = target.placements.map(
      ({ start, step }) => lying.filter((other) => other.start === start && other.step === step).length,
    );
    expect(sharesOf(roomLeftBy(target, belief))).toEqual(
      sharesOf(counts).map((share) => expect.closeTo(share, 9)),
    );
    if (new Set(counts).size > 1) uneven++;
  }
  expect(uneven).toBeGreaterThan(10);
});
