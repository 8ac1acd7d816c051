import { chanceOf } from '../../../src/core/game/random';
import { matchOf, setupOf } from '../../support/games';

const fixed = (options) => matchOf(setupOf('rescue', 'classic', options));
const allDeals = ({ rules: { allDeals } }) =>
  Array.from({ length: allDeals.span }, (_, i) => allDeals.board(i)).filter(Boolean);
const rangeOf = ({ disabled, rescuer }) =>
  Math.abs(disabled.x - rescuer.x) + Math.abs(disabled.y - rescuer.y);

test('the last attempt can win, and points are 1000 x par / moves', () => {
  const match = fixed({ size: 9, attempts: 3, disabled: '4,0', rescuer: '0,0' });
  ['starboard up', 'starboard down', 'starboard'].forEach((move) => match.play(move));
  expect(match.view.outcome).toEqual({ won: true, ending: 'rescued', points: 667 });
});

test('passing over the disabled ship does not win', () => {
  const match = fixed({ size: 9, attempts: 2, disabled: '1,0', rescuer: '0,0' });
  match.play('starboard');
  expect(match.view.outcome).toBeNull();
});

test('ships that start together are destroyed', () => {
  expect(fixed({ size: 3, attempts: 5, disabled: '1,1', rescuer: '1,1' }).view.outcome.ending).toBe(
    'destroyed',
  );
});

test('out of contact, the reading holds neither position nor range', () => {
  const match = fixed({ size: 3, attempts: 5, disabled: '0,0', rescuer: '3,3' });
  match.play('starboard');
  expect(match.view.now).toEqual({ at: { x: 5, y: 3 }, range: null, disabled: null });
});

test('the range detector never holds the position', () => {
  const match = matchOf(setupOf('rescue', 'blind'));
  match.play('port');
  expect(match.view.readings.map(({ disabled }) => disabled)).toEqual([null, null]);
});

test('the blind preset has 61,180 deals, with a mean par of 9.081', () => {
  const deals = allDeals(setupOf('rescue', 'blind'));
  expect(deals).toHaveLength(61_180);
  expect(deals.reduce((sum, deal) => sum + rangeOf(deal) / 2, 0) / deals.length).toBeCloseTo(9.081, 3);
});

test.each([
  ['winnable', 2],
  ['blind', 6],
])('%s gives par + %i attempts', (preset, spare) => {
  const { view, state } = matchOf(setupOf('rescue', preset));
  expect(view.fuel).toBe(rangeOf(state.secret) / 2 + spare);
});

test('the classic deal is uniform over coordinates from 0 to the size inclusive', () => {
  const { rules } = setupOf('rescue', 'classic', { size: 3, attempts: 1 });
  const counts = [0, 0, 0, 0];
  for (let game = 0; game < 2000; game++) {
    const { disabled, rescuer } = rules.deal(chanceOf('uniform', game)('deal'));
    for (const value of [disabled.x, disabled.y, rescuer.x, rescuer.y]) counts[value]++;
  }
  expect(counts).toHaveLength(4);
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(140);
});

test('a grid of 10^15 is played exactly', () => {
  const match = fixed({
    size: 1e15,
    attempts: 1,
    disabled: `${1e15},${1e15}`,
    rescuer: `${1e15 - 1},${1e15 - 1}`,
  });
  match.play('starboard up');
  expect(match.view.outcome.points).toBe(1000);
});
