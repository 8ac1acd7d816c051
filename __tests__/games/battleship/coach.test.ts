import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { searcherFor } from '../../../src/core/game/strategy';
import { coach } from '../../../src/games/battleship/coach';
import { battleshipRules } from '../../../src/games/battleship/rules';
import { cellsOf } from '../../../src/games/battleship/rules/fleet';
import { layoutsFitting } from '../../../src/games/battleship/rules/located';
import type { BattleshipOptions } from '../../../src/games/battleship/rules/types';
import { strategies } from '../../../src/games/battleship/strategies';
import { lattice } from '../../../src/games/battleship/strategies/lattice';
import { matchOf, setupOf } from '../../support/games';

const STANDARD: BattleshipOptions = { size: 25, fleet: [5, 3], until: 'located' };
const CLASSIC: BattleshipOptions = { size: 10, fleet: [5, 4, 3, 3, 2], until: 'sunk' };
const { mistake, blunder } = coach.measure(STANDARD);

const at = (row: number, column: number) => row * 25 + column;

function review(name: string, options: BattleshipOptions, game: number) {
  const match = startMatch(battleshipRules(options), chanceOf('coach', game));
  const searcher = searcherFor(match, name, strategies.find((next) => next.name === name)!.prepare(options));
  const judge = coach.follow(options, match.view);
  const grades = [];
  while (!match.view.outcome) {
    const move = searcher.choose();
    const grade = judge.grade(move)!;
    match.play(move);
    grades.push({ ...grade, move, luck: grade.luck() });
  }
  return grades;
}

/** The carrier lies on (12,10) to (12,14), and the submarine on (20,3) to (22,3). */
function position(until: BattleshipOptions['until'], probes: number[]) {
  const options = { ...STANDARD, until };
  const layout = [
    { start: at(12, 10), step: 1 },
    { start: at(20, 3), step: 25 },
  ];
  const match = startMatch(battleshipRules(options), chanceOf('coach', 0), layout);
  for (const cell of probes) match.play(cell);
  return { match, judge: coach.follow(options, match.view) };
}

describe.each([STANDARD, { ...STANDARD, until: 'sunk' } as const, CLASSIC])('reviews on %j', (options) => {
  it("find nothing to fault in strategic's games", () => {
    for (let game = 0; game < 3; game++) {
      expect(
        review('strategic', options, game).filter(({ loss, best, move }) => loss > 0 || best !== move),
      ).toEqual([]);
    }
  });

  it("find many mistakes in random's, and give a better move and a short reason for each", () => {
    const grades = review('random', options, 1);
    const mistakes = grades.filter(({ loss }) => loss >= mistake);
    expect(mistakes.length).toBeGreaterThan(grades.length / 5);
    expect(mistakes.filter(({ best, move }) => best === move)).toEqual([]);
    expect(grades.filter(({ reason }) => !/^[ -~]{10,72}$/.test(reason))).toEqual([]);
  });
});

describe('the coach', () => {
  it('finds no loss in any cell as good as its own', () => {
    const { judge } = position('located', []);
    expect([at(4, 4), at(12, 12), at(20, 7)].map((cell) => judge.grade(cell)?.loss)).toEqual([0, 0, 0]);
  });

  it('finds no mistake in another lattice, away from the corners', () => {
    const { match, judge } = position('located', []);
    for (const cell of lattice(25, 3, 1, -1).filter((next) => next > at(2, 0) && next < at(12, 0))) {
      expect(judge.grade(cell)?.loss).toBeLessThan(mistake);
      match.play(cell);
    }
  });

  it('charges a corner two thirds of a probe: it tests 2 submarine places of a possible 6', () => {
    expect(position('located', []).judge.grade(at(0, 0))?.loss).toBe(0.67);
  });

  it('calls a probe where no ship fits a blunder', () => {
    const grade = position('sunk', [at(0, 1), at(1, 0)]).judge.grade(at(0, 0));
    expect(grade?.loss).toBeGreaterThanOrEqual(blunder);
    expect(grade?.reason).toBe('No ship fits here any more.');
  });

  it('faults a certain hit only when ships need not be sunk', () => {
    const probes = [at(12, 11), at(12, 13)];
    expect(position('sunk', probes).judge.grade(at(12, 12))?.loss).toBe(0);
    const grade = position('located', probes).judge.grade(at(12, 12));
    expect(grade?.loss).toBeGreaterThan(mistake);
    expect(grade?.reason).toContain('hit was certain');
  });

  it.each(['located', 'sunk'] as const)('accepts any neighbour of a first hit until %s', (until) => {
    const { judge } = position(until, [at(12, 12)]);
    const neighbours = [at(11, 12), at(13, 12), at(12, 11), at(12, 13)];
    expect(neighbours.map((cell) => judge.grade(cell)?.loss)).toEqual([0, 0, 0, 0]);
  });

  it('counts luck as the hit less its chance', () => {
    const { match, judge } = position('sunk', []);
    const grade = judge.grade(at(12, 12));
    match.play(at(12, 12));
    expect(grade?.luck()).toBeCloseTo(1 - 10 / 1050 - 6 / 1150, 9);
  });

  it('advises a probe at a ship that has been hit, where the heat is', () => {
    const { judge } = position('sunk', [at(12, 11), at(12, 13)]);
    expect(judge.advise().move).toBe(at(12, 12));
    expect(judge.heat()(12, 12, 0)).toBe(1);
  });

  it('does not grade giving up', () => {
    expect(position('sunk', []).judge.grade('give up')).toBeUndefined();
  });
});

test('where layouts are few, no heat or advice falls on a cell that none of them covers', () => {
  const setup = setupOf('battleship', 'classic', { size: 5, fleet: '5,4,3' });
  const match = matchOf(setup, '6');
  const judge = coach.follow(setup.options, match.view);
  for (const text of '2,2 1,1 3,3 1,3 3,1 0,2'.split(' ')) {
    match.play(setup.rules.readMove(text));
    const covered = new Set(
      layoutsFitting(setup.options, match.view, Infinity).flatMap((layout) =>
        layout.flatMap((placement, ship) => cellsOf(placement, setup.options.fleet[ship])),
      ),
    );
    const heat = judge.heat();
    const heated = [...match.view.marks.keys()].filter((cell) => heat(cell % 5, Math.floor(cell / 5), 0) > 0);
    expect([...heated, judge.advise().move].filter((cell) => !covered.has(cell))).toEqual([]);
  }
  expect([judge.heat()(3, 2, 0), judge.heat()(2, 3, 0)]).toEqual([0, 1]);
});
