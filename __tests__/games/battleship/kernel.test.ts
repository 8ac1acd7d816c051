// The WebAssembly kernel against plain code, on the positions that careless and careful play reach.
import fc from 'fast-check';
import { rosterOf } from '../../../src/core/game/lineup';
import { setUp } from '../../../src/core/game/setup';
import { searcherFor } from '../../../src/core/game/strategy';
import { findGame } from '../../../src/games';
import { NamedBelief } from '../../../src/games/battleship/belief/named';
import { kernelFollowing } from '../../../src/games/battleship/kernel';
import { cellsAround, cellsOf, placementsOf } from '../../../src/games/battleship/rules/fleet';
import { MOST_SHIPS } from '../../../src/games/battleship/rules/names';
import { LARGEST_BOARD } from '../../../src/games/battleship/rules/options';
import { lattice } from '../../../src/games/battleship/strategies/lattice';
import {
  huntingProbe,
  surveyedProbe,
  usefulnessInHunt,
} from '../../../src/games/battleship/strategies/survey';
import { matchOf, movesOf, searcherOf, setupOf } from '../../support/games';

const fleets = (apart = false) =>
  fc.record({
    size: fc.integer({ min: apart ? 10 : 7, max: 12 }),
    fleet: fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 2, maxLength: apart ? 4 : 5 }),
    until: fc.constant('sunk'),
    apart: fc.constant(apart),
  });

function forEachPosition(boards, numRuns, check) {
  let positions = 0;
  fc.assert(
    fc.property(
      boards,
      fc.string(),
      fc.constantFrom('random', 'parity', 'strategic'),
      (options, seed, name) => {
        const setup = setUp(findGame('battleship'), options);
        const match = matchOf(setup, seed);
        const searcher = searcherOf(setup, match, name);
        const belief = new NamedBelief(setup.options, match.view);
        for (; !match.view.outcome; positions++) {
          check(belief.update());
          match.play(searcher.choose());
        }
      },
    ),
    { seed: 1, numRuns },
  );
  expect(positions).toBeGreaterThan(20 * numRuns);
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The survey as its comments describe it, by listing every placement. */
function slowSurvey({ options: { size, apart }, closed, hidden }) {
  const cells = [...closed.keys()];
  const ships = hidden.map(({ coverage: { length } }) => {
    const placements = placementsOf(size, length)
      .map((next) => cellsOf(next, length))
      .filter((own) => own.every((cell) => !closed[cell]));
    const over = cells.map(() => []);
    for (const own of placements) for (const cell of own) over[cell].push(own);
    const total = placements.length;
    return { length, over, total, worth: Math.round((2 ** 20 * (total / length) ** 0.75) / total) };
  });
  const plain = cells.map((cell) => sum(ships.map(({ over, worth }) => worth * over[cell].length)));
  const rough = [...plain];
  const longest = Math.max(3, Math.min(...ships.map(({ length }) => length)));
  for (const { length, over } of new Map(ships.map((ship) => [ship.length, ship])).values()) {
    if (length > longest) continue;
    const phases = [...Array(length).keys()];
    const [nearest, second] = [
      ...phases.map((phase) => lattice(size, length, phase)),
      ...(length > 2 ? phases.map((phase) => lattice(size, length, phase - size, -1)) : []),
    ]
      .map((own) => ({ own, left: own.filter((cell) => over[cell].length > 0).length }))
      .sort((a, b) => a.left - b.left);
    for (const cell of nearest.own)
      rough[cell] *= 1.04 + (length === 2 ? 0.18 : 0.045) * Math.min(7, second.left - nearest.left);
  }
  const nearby = (cell) => sum(ships.map(({ over, total }) => (0.6 * over[cell].length) / total));
  if (apart)
    for (const cell of cells) rough[cell] /= (0.3 + sum(cellsAround(size, cell).map(nearby))) ** 0.25;
  const overlap = (cell) =>
    sum(
      ships.map(
        ({ length, over, worth }) =>
          (worth * sum(over[cell].flat().map((other) => (other === cell ? 0 : plain[other])))) / (length - 1),
      ),
    );
  const shares = rough.map((merit) => merit / Math.max(...rough));
  const merits = cells.map((cell) =>
    shares[cell] < 0.92 ? 0 : shares[cell] * (1 - (0.48 * overlap(cell)) / Math.max(...plain) / plain[cell]),
  );
  return { shares, merits };
}

test.each([false, true])(
  'the survey picks a best cell, and finds each cell as useful, with apart %s',
  (apart) => {
    forEachPosition(fleets(apart), 6, (belief) => {
      if (belief.hiddenShips === 0) return;
      const { shares, merits } = slowSurvey(belief);
      expect(merits[huntingProbe(belief)]).toBeCloseTo(Math.max(...merits), 5);
      const usefulness = usefulnessInHunt(belief);
      const gaps = shares.map((share, cell) => Math.abs(usefulness(cell) - Math.min(0.9, 1.2 * share)));
      expect(Math.max(...gaps)).toBeLessThan(1e-5);
    });
  },
);

test('following a game by itself, it probes as the plain belief does', () => {
  forEachPosition(fleets(), 40, (belief) => {
    const chances = belief.chances();
    const kernel = kernelFollowing(belief.options, belief.view);
    expect(chances[kernel.densityProbe()]).toBeCloseTo(Math.max(...chances), 6);
    expect(kernel.strategicProbe()).toBe(surveyedProbe(belief));
  });
});

test.each([false, true])('its tables hold the largest board and fleet, with apart %s', (apart) => {
  const fleet = Array.from({ length: MOST_SHIPS }, (_, ship) => (ship === 0 ? LARGEST_BOARD : 10 + ship));
  const setup = setUp(findGame('battleship'), { size: LARGEST_BOARD, fleet, until: 'sunk', apart });
  expect(movesOf(setup, 'large', 'strategic').length).toBeLessThan(1500);
});

test('nothing is left over from another board', () => {
  const classic = setupOf('battleship');
  const before = movesOf(classic, 'again', 'strategic');
  movesOf(
    setUp(findGame('battleship'), { size: 19, fleet: [4, 2, 1], until: 'sunk', apart: true }),
    'other',
    'strategic',
  );
  expect(movesOf(classic, 'again', 'strategic')).toEqual(before);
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
