import { Lane } from '../../src/arena/race/lane';
import { BuiltIn } from '../../src/play/contender/built-in';
import { setupOf } from '../support/games';

const setup = setupOf('battleship');

test('a game that is being played can be looked back through, and is followed again from its end', () => {
  const { track, session, contender } = new Lane(
    new BuiltIn(setup.game.strategies[0], setup),
    { setup, seed: 'test' },
    { gameNumber: 1 },
  );
  const shown = () => [track.position, track.state.view.moves];
  for (let turn = 0; turn < 3; turn++) contender.takeTurn(session);
  expect(shown()).toEqual([3, 3]);
  track.seek(1);
  contender.takeTurn(session);
  expect([shown(), session.view.moves]).toEqual([[1, 1], 4]);
  track.seek(Infinity);
  contender.takeTurn(session);
  expect([shown(), track.state.view]).toEqual([[5, 5], session.view]);
});
