import { shipNames } from '../../../src/games/battleship/rules/names';
import { BattleshipSearch } from '../../../src/games/battleship/search';
import { matchOf, setupOf } from '../../support/games';

const FIRST_SAMPLE = [
  { start: 0, step: 1 },
  { start: 4 * 25 + 15, step: 1 },
];

test('the standard board has 1,185,960 layouts', () => {
  const { allDeals } = setupOf('battleship', 'standard').rules;
  let layouts = 0;
  for (let index = 0; index < allDeals.span; index++) if (allDeals.board(index)) layouts++;
  expect(layouts).toBe(1_185_960);
});

test('points are 1000 x (1 - probes / cells), and nothing on giving up', () => {
  const setup = setupOf('battleship', 'standard', { until: 'sunk' });
  const [won, lost] = [matchOf(setup, 's', FIRST_SAMPLE), matchOf(setup, 's', FIRST_SAMPLE)];
  [0, 1, 2, 3, 4, 5, 115, 116, 117].forEach((cell) => won.play(cell));
  lost.play('give up');
  expect([won.view.outcome.points, lost.view.outcome.points]).toEqual([986, 0]);
});

test.each([
  [{ size: 4 }, /from 5 to 100/],
  [{ fleet: '5,0' }, /length must be a whole number from 1/],
  [{ fleet: '2,2,2,2,2,2,2,2,2,2,2' }, /at most 10 ships/],
  [{ size: 5, fleet: '6' }, /does not fit/],
  [{ size: 5, fleet: '5,5,5,5,5,2' }, /too crowded/],
])('%j is refused with the reason', (options, reason) => {
  expect(() => setupOf('battleship', 'standard', options)).toThrow(reason);
});

test('every ship has an initial of its own', () => {
  expect(shipNames([5, 3])).toEqual(['Carrier', 'Submarine']);
  expect(new Set(shipNames(Array(10).fill(3)).map((name) => name[0])).size).toBe(10);
});

test('BattleshipSearch takes any strategy, and counts the probes itself', () => {
  const search = new BattleshipSearch();
  const backward = { name: 'backward', prepare: () => (view) => ({ choose: () => 624 - view.moves }) };
  const ships = [
    { name: 'Carrier', from: [0, 0], to: [0, 4] },
    { name: 'Submarine', from: [4, 15], to: [4, 17] },
  ];
  expect(search.search(FIRST_SAMPLE)).toMatchObject({ cellsSearched: 117, ships });
  expect(search.setStrategy(backward).search(FIRST_SAMPLE)).toMatchObject({ cellsSearched: 620, ships });
});

test.each([
  ['b7', 61],
  ['b 7', 61],
  ['a1', 0],
  ['j10', 99],
  ['6,1', 61],
  ['k1', undefined],
  ['a11', undefined],
  ['a0', undefined],
  ['b7.2', undefined],
])('the typed cell %s is %s', (text, cell) => {
  const setup = setupOf('battleship');
  const step = setup.game.present(setup.options).controls.plan(text, matchOf(setup).view).next();
  expect(step.value).toEqual(cell ?? expect.stringContaining('A1 to J10'));
});
