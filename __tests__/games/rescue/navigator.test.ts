import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playChosen, playOut, searcherFor } from '../../../src/core/game/strategy';
import { rescueRules } from '../../../src/games/rescue/rules';
import { presets } from '../../../src/games/rescue/rules/options';
import { inContact, parOf, rangeBetween, THRUSTS } from '../../../src/games/rescue/rules/space';
import type { Point, Reading, RescueOptions } from '../../../src/games/rescue/rules/types';
import { navigator } from '../../../src/games/rescue/strategies/navigator';
import { random } from '../../../src/games/rescue/strategies/random';

const preset = (name: string) => presets.find((other) => other.name === name)!.options;
const BLIND = preset('blind');

function gameOf(options: RescueOptions, gameNumber = 0, start = navigator.prepare(options)) {
  const match = startMatch(rescueRules(options), chanceOf('navigator', gameNumber));
  return { match, searcher: searcherFor(match, 'navigator', start) };
}

/** How many starts are mirror images of this one, if it is the one that stands for them, else 0. */
function mirrorImages({ x, y }: Point, size: number): number {
  if (x > y || y > size / 2) return 0;
  return (x < y ? 2 : 1) * (x < size / 2 ? 2 : 1) * (y < size / 2 ? 2 : 1);
}

/** `weightOf` says how many deals each one played stands for. */
function overEveryDeal(options: RescueOptions, weightOf: (rescuer: Point) => number) {
  const rules = rescueRules(options);
  const start = navigator.prepare(options);
  const totals = { deals: 0, wins: 0, moves: 0, mostOverPar: 0 };
  for (let index = 0; index < rules.allDeals!.span; index++) {
    const board = rules.allDeals!.board(index);
    const weight = board && weightOf(board.rescuer);
    if (!weight) continue;
    const match = startMatch(rules, chanceOf('census', index), board);
    playOut(match, searcherFor(match, 'navigator', start));
    totals.deals += weight;
    totals.wins += weight * Number(match.view.outcome!.won);
    totals.moves += weight * match.view.moves;
    totals.mostOverPar = Math.max(totals.mostOverPar, match.view.moves - parOf(board)!);
  }
  return totals;
}

describe('navigator', () => {
  it('wins every deal of size 12 in par', () => {
    const { deals, wins, mostOverPar } = overEveryDeal(preset('winnable'), () => 1);
    expect({ deals, wins, mostOverPar }).toEqual({ deals: 8728, wins: 8728, mostOverPar: 0 });
  });

  it('wins every blind deal, mirror images aside, in the fewest moves on average', () => {
    const { deals, wins, moves, mostOverPar } = overEveryDeal(BLIND, (start) => mirrorImages(start, 20));
    expect({ deals, wins, mostOverPar }).toEqual({ deals: 61_180, wins: 61_180, mostOverPar: 5 });
    expect(moves / deals).toBeCloseTo(10.581, 3);
  });

  it('wins blind on grids beyond the exact search', () => {
    const options = { ...BLIND, size: 150 };
    const start = navigator.prepare(options);
    for (let game = 0; game < 12; game++) {
      const { match, searcher } = gameOf(options, game, start);
      playOut(match, searcher);
      expect(match.view.outcome!.ending).toBe('rescued');
    }
  });

  it.each(['position', 'range'] as const)('closes in on a grid of 10^15 by %s', (detector) => {
    for (let game = 0; game < 10; game++) {
      const { match, searcher } = gameOf({ ...BLIND, size: 1e15, detector }, game);
      const range = match.view.now.range!;
      for (let move = 0; move < 30; move++) playChosen(match, searcher.choose());
      // Out of contact, the null range would count as 0 and the flight would look perfect.
      expect(match.view.now.range).not.toBeNull();
      const wasted = 30 - (range - match.view.now.range!) / 2;
      expect(wasted).toBeLessThanOrEqual(detector === 'position' ? 0 : 4);
    }
  });

  it.each([
    ['the range is odd', [4, 7], 50, /odd/],
    ['the fuel cannot last', [4, 8], 2, /takes 3 moves/],
  ])('returns at once when %s', (_, disabled, attempts, reason) => {
    for (const detector of ['position', 'range'] as const) {
      const options = { ...preset('classic'), size: 9, rescuer: [4, 2], disabled, attempts, detector };
      const { searcher } = gameOf(options);
      expect(searcher.choose()).toBe('return');
      expect(searcher.explain!('return')).toMatch(reason);
    }
  });

  it('takes over after any flight, knowing exactly the cells that fit', () => {
    const size = 6;
    const fits = (cell: Point, { at, range }: Reading) =>
      range === (inContact(at, cell, size) ? rangeBetween(at, cell) : null);
    let outOfContact = 0;
    for (let game = 0; game < 200; game++) {
      const { match, searcher } = gameOf({ ...BLIND, size, attempts: 100 }, game);
      const { view } = match;
      const pilot = match.chance('person');
      const thrusts = [pilot.pick(THRUSTS), pilot.pick(THRUSTS)];
      while (view.moves < game % 10 && !view.outcome) playChosen(match, pilot.pick(thrusts));
      outOfContact += Number(view.now.range === null);

      const heat = searcher.heat!();
      const grid = Array.from({ length: 81 }, (_, at) => ({ x: (at % 9) - 1, y: Math.floor(at / 9) - 1 }));
      const inside = grid.filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= size);
      expect(grid.filter(({ x, y }) => heat(x, y, 0) === 1)).toEqual(
        inside.filter((cell) => view.readings.every((reading) => fits(cell, reading))),
      );
      playOut(match, searcher);
      expect(view.outcome!.ending).toBe('rescued');
    }
    expect(outOfContact).toBeGreaterThan(20);
  });
});

it('random uses all eight thrusts and nothing else', () => {
  const { searcher } = gameOf(BLIND, 0, random.prepare(BLIND));
  expect(new Set(Array.from({ length: 200 }, () => searcher.choose()))).toEqual(new Set(THRUSTS));
});
