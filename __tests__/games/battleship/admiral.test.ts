import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playOut, searcherFor } from '../../../src/core/game/strategy';
import { Habits } from '../../../src/games/battleship/belief/habits';
import { NamedBelief } from '../../../src/games/battleship/belief/named';
import { admiral } from '../../../src/games/battleship/strategies/admiral';
import { gridseek } from '../../support/cli';
import { setupOf } from '../../support/games';

const classic = setupOf('battleship');
const across = (start) => ({ start, step: 1 });
const down = (start) => ({ start, step: 10 });
const ON_THE_BORDER = [across(0), across(93), down(39), down(50), across(7)];

function play({ rules, options }, gameNumber, layout = undefined, look = undefined) {
  const match = startMatch(rules, chanceOf('test', gameNumber), layout);
  const searcher = searcherFor(match, 'admiral', admiral(options));
  playOut(match, { choose: () => (look?.(searcher), searcher.choose()) });
  return match.view;
}

test('the chances add up to the hidden ships, and move to the border once ships are found there', () => {
  const { rules, options } = classic;
  const match = startMatch(rules, chanceOf('test', 1), ON_THE_BORDER);
  const chances = () => new Habits(options).chances(new NamedBelief(options, match.view).update()).hidden;
  const sum = () => chances().reduce((a, b) => a + b);
  const [border, middle] = [49, 45];
  expect(sum()).toBeCloseTo(17);
  expect(chances()[border]).toBeLessThan(chances()[middle]);
  for (const cell of [0, 1, 2, 3, 4, 93, 94, 95, 96]) match.play(cell);
  expect(sum()).toBeCloseTo(8);
  expect(chances()[border]).toBeGreaterThan(chances()[middle]);
});

test('one fleet meets a different search in each game, and the same one for the same seed', () => {
  const searches = [1, 1, 2, 3, 4].map((game) => play(classic, game, ON_THE_BORDER).probes.join());
  expect([searches[0] === searches[1], new Set(searches).size]).toEqual([true, 4]);
});

test('showing its heat never changes a move', () => {
  expect(play(classic, 1, undefined, (searcher) => searcher.heat()).probes).toEqual(play(classic, 1).probes);
});

test.each([
  ['5', '5,5,5,5', 'sunk'],
  ['5', '4,3,3,2,2', 'located'],
  ['6', '2', 'located'],
  ['13', '13,7,2', 'sunk'],
])('it wins on a board of %s with the fleet %s, until %s', async (size, fleet, until) => {
  const board = ['--size', size, '--fleet', fleet, '--until', until];
  const run = ['--strategies', 'admiral', '--games', '40', '--seed', '1', '--format', 'json'];
  const [result] = JSON.parse((await gridseek(['bench', 'battleship', ...board, ...run])).stdout).strategies;
  expect(result).toMatchObject({ name: 'admiral', games: 40, wins: 40 });
});

test('it enters a benchmark only by name', async () => {
  const { stdout } = await gridseek(['bench', 'battleship', '--games', '2']);
  expect([stdout.includes('density'), stdout.includes('admiral')]).toEqual([true, false]);
});
