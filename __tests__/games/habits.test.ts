import { storyOf } from '../../src/replay/story';
import { BAD_PLAYERS, playedBadly } from '../support/bad-players';
import { review } from '../support/recordings';

const GAMES = 6;

// In some games a habit never gets the chance to cost anything, and then none is told.
test.each(BAD_PLAYERS)('a player whose only habit is "$name" is told that one', ({ name, setup, stray }) => {
  const told = Array.from(
    { length: GAMES },
    (_, deal) => storyOf(review(playedBadly(setup, `habit ${deal}`, stray))).habit?.name,
  );
  const [right, wrong] = [
    told.filter((habit) => habit === name),
    told.filter((habit) => habit && habit !== name),
  ];
  expect({ told, isMostlyRight: right.length > 2 * wrong.length }).toEqual({ told, isMostlyRight: true });
});
