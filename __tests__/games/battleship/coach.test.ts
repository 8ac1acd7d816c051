import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { meanOf } from '../../../src/core/numbers';
import { beliefOf } from '../../../src/games/battleship/belief';
import { coach } from '../../../src/games/battleship/coach';
import { answersTo } from '../../../src/games/battleship/coach/answers';
import { closingCost } from '../../../src/games/battleship/coach/closing';
import { battleshipRules } from '../../../src/games/battleship/rules';
import { cellsOf } from '../../../src/games/battleship/rules/fleet';
import { layoutsFitting } from '../../../src/games/battleship/rules/located';
import type { BattleshipOptions } from '../../../src/games/battleship/rules/types';
import { lattice } from '../../../src/games/battleship/strategies/lattice';
import { isError } from '../../../src/replay/review';
import { matchOf, recordingOf, setupOf } from '../../support/games';
import { review, reviewOf } from '../../support/recordings';

const STANDARD: BattleshipOptions = { size: 25, fleet: [5, 3], until: 'located' };
const { slip, mistake, blunder } = coach.measure(STANDARD);

const at = (row: number, column: number) => row * 25 + column;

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

describe.each(['classic', 'paper', 'russian', 'standard'])('reviews on %s', (preset) => {
  const setup = setupOf('battleship', preset);

  it("find nothing to fault in strategic's games", () => {
    expect(
      reviewOf(setup, 'coach', 'strategic').moves.filter(
        ({ loss, best, move }) => loss !== 0 || best !== move,
      ),
    ).toEqual([]);
  });

  it('find many mistakes in a sweep, and give a better move and a short reason for each', () => {
    const { moves, summary } = reviewOf(setup, 'coach', 'sweep');
    const mistakes = moves.filter(isError);
    expect([mistakes.length > moves.length / 5, summary.skill < 0.7]).toEqual([true, true]);
    expect(mistakes.filter(({ best, move }) => best === move)).toEqual([]);
    expect(moves.filter(({ reason, loss }) => !/^[ -~]{10,140}$/.test(reason) || !(loss <= 1))).toEqual([]);
  });
});

test.each([
  ['classic', 43.42],
  ['paper', 43.81],
  ['russian', 55.94],
  ['standard', 115.06],
])("on %s, the expected finish at the start is strategic's measured mean, %s", (preset, mean) => {
  const setup = setupOf('battleship', preset);
  expect(Math.abs(coach.follow(setup.options, matchOf(setup).view).movesLeft() / mean - 1)).toBeLessThan(
    0.015,
  );
});

const firstRow = (setup, seed) =>
  review(
    recordingOf(
      setup,
      seed,
      [...'01234567'].map((column) => `0,${column}`),
    ).recording,
  ).summary;

// `strategic` finished 8,000 deals after those eight probes, and without them. Where ships keep apart, the edge is no bad start.
test.each([
  ['classic', 3.5],
  ['russian', 1],
])('on %s, eight probes along the first row lose what playouts show, %s', (preset, played) => {
  const setup = setupOf('battleship', preset);
  const losses = Array.from({ length: 20 }, (_, deal) => firstRow(setup, `row ${deal}`).loss);
  expect(Math.abs(meanOf(losses) - played)).toBeLessThan(0.5);
});

test('on the largest board they are faulted too', () => {
  expect(firstRow(setupOf('battleship', 'classic', { size: 100 }), '1').skill).toBeLessThan(0.9);
});

test('the answers to a probe are all that it can get, and a sure sinking is one of them', () => {
  const setup = setupOf('battleship', 'paper', { size: 5, fleet: '2' });
  const match = matchOf(setup, 'answers', [{ start: 0, step: 1 }]);
  match.play(0);
  const answers = answersTo(beliefOf(setup.options, match.view).update(), 1);
  expect(answers.map(({ chance, after }) => [chance, after.view.sunkAt[0], closingCost(after)])).toEqual([
    [0.5, 1, 0],
    [0.5, -1, 0],
  ]);
  expect(closingCost(beliefOf(setup.options, match.view).update())).toBe(0.5);
});

describe('the coach', () => {
  it('does not fault any cell as good as its own', () => {
    const { judge } = position('located', []);
    for (const cell of [at(4, 4), at(12, 12), at(20, 7)])
      expect(Math.abs(judge.grade(cell).loss)).toBeLessThan(slip);
  });

  it('finds no mistake in another lattice, away from the corners', () => {
    const { match, judge } = position('located', []);
    for (const cell of lattice(25, 3, 1, -1).filter((next) => next > at(2, 0) && next < at(12, 0))) {
      expect(judge.grade(cell)?.loss).toBeLessThan(mistake);
      match.play(cell);
    }
  });

  it('faults a corner, in words that do not give the better probe away', () => {
    const { loss, fault } = position('located', []).judge.grade(at(0, 0));
    expect([loss > slip, fault.habit.name, fault.flaw]).toEqual([
      true,
      'hunting along the edge',
      expect.stringMatching(/^On the edge, the \w+ could lie across it in 2 ways\.$/),
    ]);
  });

  it('gives a probe that tests half as many placements its loss, or says why it is as good', () => {
    const setup = setupOf('battleship');
    const judge = coach.follow(setup.options, matchOf(setup).view);
    const { loss, merit } = judge.grade(1);
    expect([loss > 0, merit]).toEqual([true, expect.stringContaining('only 15 placements, but')]);
  });

  it('calls a probe where no ship fits a blunder', () => {
    const grade = position('sunk', [at(0, 1), at(1, 0)]).judge.grade(at(0, 0));
    expect(grade?.loss).toBeGreaterThanOrEqual(blunder);
    expect(grade.fault.flaw).toBe('No ship fits here any more.');
  });

  it('faults a certain hit only when ships need not be sunk', () => {
    const probes = [at(12, 11), at(12, 13)];
    expect(position('sunk', probes).judge.grade(at(12, 12))?.loss).toBe(0);
    const grade = position('located', probes).judge.grade(at(12, 12));
    expect(grade?.loss).toBeGreaterThan(mistake);
    expect(grade.fault.flaw).toContain('hit was certain');
  });

  it.each(['located', 'sunk'] as const)('accepts any neighbour of a first hit until %s', (until) => {
    const { judge } = position(until, [at(12, 12)]);
    const neighbours = [at(11, 12), at(13, 12), at(12, 11), at(12, 13)];
    expect(neighbours.filter((cell) => Math.abs(judge.grade(cell).loss) >= slip)).toEqual([]);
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
