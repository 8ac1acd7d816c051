import fc from 'fast-check';
import { startMatch } from '../../../src/core/game/match';
import { chanceOf, Random } from '../../../src/core/game/random';
import { resolveOptions, setUp } from '../../../src/core/game/setup';
import { playOut, searcherFor } from '../../../src/core/game/strategy';
import { duel, opponentNamed } from '../../../src/games/battleship/duel';
import { fleetOf, Gunner, OPPONENTS } from '../../../src/games/battleship/duel/opponents';
import { completeAtRandom, readPlacement } from '../../../src/games/battleship/duel/placing';
import { Shipyard } from '../../../src/games/battleship/duel/shipyard';
import { cellsOf, Dealer } from '../../../src/games/battleship/rules/fleet';
import { strategic } from '../../../src/games/battleship/strategies/strategic';
import { matchOf, setupOf } from '../../support/games';

const duelOf = (against, options = {}) =>
  setUp(duel, resolveOptions(duel, 'classic', { ...options, ...opponentNamed(against) }));
const dealOf = ({ options }, seed) => new Dealer(options).deal(new Random([seed]));
const ROWS = [0, 20, 40, 60, 80].map((start) => ({ start, step: 1 }));

/** The opponent's shots at a fleet, with their answers, while the player fires at will. */
function volley(setup, seed, fleets, playersShots) {
  const chance = chanceOf(seed, 1);
  const match = startMatch(setup.rules, chance, fleets);
  const gunner = new Gunner(setup.options, chance);
  const [shots, theirs] = [[...playersShots], match.view.searches[1]];
  while (!match.view.outcome)
    expect(match.play(match.view.turn === 0 ? shots.shift() : gunner.aim(theirs))).toBeUndefined();
  return theirs.probes.map((cell) => ({ cell, answer: theirs.marks[cell] }));
}

test.each(OPPONENTS.map(({ name }) => name))(
  "%s's shots depend only on its seed and the answers that it got",
  (name) => {
    const order = fc.shuffledSubarray([...Array(36).keys()], { minLength: 36 });
    const side = fc.record({ own: fc.string(), other: fc.string(), order });
    let shared = 0;
    fc.assert(
      fc.property(fc.string(), fc.boolean(), side, side, (seed, again, one, two) => {
        const setup = duelOf(name, { size: '6', fleet: '3,2', again: String(again) });
        const [first, second] = [one, two].map(({ own, other, order }) =>
          volley(setup, seed, [dealOf(setup, own), dealOf(setup, other)], order),
        );
        // Up to and including the first shot that the two fleets answer differently.
        for (let shot = 0; first[shot] && second[shot]; shot++) {
          expect(first[shot].cell).toBe(second[shot].cell);
          shared++;
          if (first[shot].answer !== second[shot].answer) break;
        }
      }),
      { seed: 1, numRuns: 40 },
    );
    expect(shared).toBeGreaterThan(100);
  },
);

test('a deterministic opponent plays through each of the eight turns and mirrors, by the seed', () => {
  const setup = duelOf('sweep');
  const openings = Array.from({ length: 60 }, (_, seed) =>
    volley(setup, String(seed), [ROWS, ROWS], Array(100).keys())
      .slice(0, 2)
      .map(({ cell }) => cell)
      .join(),
  );
  expect([...new Set(openings)].sort()).toEqual([
    '0,1',
    '0,10',
    '9,19',
    '9,8',
    '90,80',
    '90,91',
    '99,89',
    '99,98',
  ]);
});

test("an opponent's belief lies where it fires, however its board is turned", () => {
  const { options, rules } = duelOf('density');
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const match = startMatch(rules, chanceOf(seed, 1), [ROWS, ROWS]);
    for (const cell of [99, 42, 98, 7]) match.play(cell);
    const [gunner, search] = [new Gunner(options, chanceOf(seed, 1)), match.view.searches[1]];
    const cell = gunner.aim(search);
    expect([gunner.heat(search)(cell % 10, Math.floor(cell / 10), 0), gunner.heat(search)(7, 0, 0)]).toEqual([
      1, 0,
    ]);
  }
});

test.each([
  [false, [1, 0, 1, 0]],
  [true, [0, 1, 1, 0]],
])('with again %s, a hit and a miss each pass the turn as %j', (again, turns) => {
  const match = startMatch(duelOf('friend', { again: String(again) }).rules, chanceOf('1', 1), [ROWS, ROWS]);
  const shots = again ? [0, 99, 0, 99] : [0, 0, 99, 99];
  expect(shots.map((cell) => (match.play(cell), match.view.turn))).toEqual(turns);
});

test('the player fires first, and so wins a dead heat; giving up loses, and only a bot forfeits', () => {
  const start = () => startMatch(duelOf('friend').rules, chanceOf('1', 1), [ROWS, ROWS]);
  const match = start();
  for (const cell of ROWS.flatMap((ship, index) => cellsOf(ship, [5, 4, 3, 3, 2][index])))
    [0, 1].forEach(() => match.play(cell));
  expect(match.view).toMatchObject({ moves: 17, outcome: { won: true }, fleet: null });

  const other = start();
  other.play(0);
  expect([other.play('forfeit'), other.play('give up'), other.view.outcome.won]).toEqual([
    'Only a bot forfeits.',
    undefined,
    true,
  ]);
});

test("admiral's fleets vary, and cost strategic more than a uniform deal does", () => {
  const solo = setupOf('battleship');
  const start = strategic(solo.options);
  const fleets = Array.from({ length: 300 }, (_, seed) =>
    fleetOf(duelOf('admiral').options, chanceOf(`hide ${seed}`, 1)),
  );
  const probes = fleets.map((fleet) => {
    const match = matchOf(solo, 'test', fleet);
    playOut(match, searcherFor(match, 'strategic', start));
    return match.view.moves;
  });
  expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBe(300);
  expect(probes.reduce((a, b) => a + b) / 300).toBeGreaterThan(47);
});

describe('placing', () => {
  const { options } = duelOf('hunt');

  test.each([
    ['b2 right', { start: 11, step: 1 }],
    ['b 2, down', { start: 11, step: 10 }],
    ['(1,5) left', { start: 11, step: 1 }],
    ['9 0 up', { start: 50, step: 10 }],
  ])('reads "%s"', (text, placement) => expect(readPlacement(options, [], text)).toEqual(placement));

  test.each([
    ['h2 right', 'The Battleship is 4 long, and would run off the board.'],
    ['k2 down', '"k2" is not a cell'],
    ['c2 up', 'run off'],
    ['c1 down', 'The Battleship overlaps the Carrier at C1.'],
    ['b2 constructor', 'a cell and a direction'],
  ])('refuses "%s"', (text, cause) =>
    expect(() => readPlacement(options, ROWS.slice(0, 1), text)).toThrow(cause),
  );

  test('says so when the ships laid leave no room for the rest', () => {
    const crowded = { ...options, size: 5, fleet: [2, 2, 2, 2, 5] };
    const laid = [
      { start: 0, step: 1 },
      { start: 7, step: 5 },
      { start: 18, step: 1 },
      { start: 15, step: 5 },
    ];
    expect(() => completeAtRandom(crowded, laid, new Random(['1']))).toThrow('undo');
  });

  test('by hand, keeps a ship on the board, names a clash, and undoes every step', () => {
    const yard = new Shipyard(options, new Random(['1']));
    const first = yard.layout;
    yard.layout = ROWS;
    for (let step = 0; step < 9; step++) yard.move(1, 0);
    expect([yard.layout[0], yard.problem]).toEqual([{ start: 5, step: 1 }, undefined]);
    yard.pointAt({ x: 2, y: 1 });
    yard.pointAt({ x: 3, y: 1 });
    expect(yard.problem).toBe('The Carrier overlaps the Battleship at C3.');
    expect(yard.picture.mark(2, 2, 0).glyph).toBe('!');
    yard.shuffle();
    expect([yard.problem, yard.layout]).toEqual([undefined, expect.not.arrayContaining(first)]);
    while (yard.canUndo) yard.undo();
    expect(yard.layout).toEqual(ROWS);
  });
});
