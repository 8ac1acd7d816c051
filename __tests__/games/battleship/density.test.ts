import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { searcherFor } from '../../../src/core/game/strategy';
import { NamedBelief } from '../../../src/games/battleship/belief/named';
import { battleshipRules } from '../../../src/games/battleship/rules';
import { cellsOf, placementsOf } from '../../../src/games/battleship/rules/fleet';
import {
  UNPROBED,
  type BattleshipOptions,
  type BattleshipView,
} from '../../../src/games/battleship/rules/types';
import { density } from '../../../src/games/battleship/strategies/density';
import { random } from '../../../src/games/battleship/strategies/random';

/** Each ship's placements, as lists of cells: those that fit the answers and avoid where a hit ship must be. */
function placementsByBruteForce({ size, fleet }: BattleshipOptions, { marks, hits }: BattleshipView) {
  let ships = fleet.map((length, ship) =>
    placementsOf(size, length)
      .map((placement) => cellsOf(placement, length))
      .filter((cells) => cells.every((cell) => marks[cell] === UNPROBED || marks[cell] === ship + 1))
      .filter((cells) => cells.filter((cell) => marks[cell] !== UNPROBED).length === hits[ship]),
  );
  for (let before = Infinity; ships.flat().length < before;) {
    before = ships.flat().length;
    const certain = ships.map((all, ship) =>
      hits[ship] ? all[0]!.filter((cell) => all.every((cells) => cells.includes(cell))) : [],
    );
    ships = ships.map((all, ship) => {
      const taken = certain.toSpliced(ship, 1).flat();
      return all.filter((cells) => !cells.some((cell) => taken.includes(cell)));
    });
  }
  return ships;
}

function chancesByBruteForce(options: BattleshipOptions, view: BattleshipView): number[] {
  const ships = placementsByBruteForce(options, view);
  return Array.from(view.marks, (mark, cell) => {
    const chances = ships.map((all) => all.filter((cells) => cells.includes(cell)).length / all.length);
    const isWanted = mark === UNPROBED && (options.until === 'sunk' || !chances.includes(1));
    return isWanted ? chances.reduce((sum, chance) => sum + chance) : 0;
  });
}

const BOARDS: BattleshipOptions[] = [
  { size: 7, fleet: [5, 3], until: 'located' },
  { size: 6, fleet: [4, 3, 3, 2], until: 'sunk' },
  { size: 6, fleet: [4, 3, 3, 2], until: 'located' },
  { size: 5, fleet: [5, 4, 3, 2, 2], until: 'sunk' },
];

describe.each(BOARDS)('on %j', (options) => {
  const rules = battleshipRules(options);

  it('the belief has the chances that brute force gives, whether kept up or drawn afresh', () => {
    for (let game = 0; game < 10; game++) {
      const match = startMatch(rules, chanceOf('chart', game));
      const searcher = searcherFor(match, 'random', random(options));
      const kept = new NamedBelief(options, match.view);
      while (!match.view.outcome) {
        const chances = kept.update().chances();
        const errors = chancesByBruteForce(options, match.view).map(
          (chance, cell) => chance - chances[cell]!,
        );
        expect(Math.hypot(...errors)).toBeLessThan(1e-9);
        expect(new NamedBelief(options, match.view).update().chances().join()).toBe(chances.join());
        match.play(searcher.choose());
      }
    }
  });

  it('density always probes a likeliest cell', () => {
    const start = density(options);
    for (let game = 0; game < 10; game++) {
      const match = startMatch(rules, chanceOf('density', game));
      const searcher = searcherFor(match, 'density', start);
      while (!match.view.outcome) {
        const chances = chancesByBruteForce(options, match.view);
        const cell = searcher.choose() as number;
        expect(chances[cell]).toBeCloseTo(Math.max(...chances), 9);
        match.play(cell);
      }
    }
  });
});
