import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { coach } from '../../../src/games/sugar/coach';
import { keyOf } from '../../../src/games/sugar/coach/calibration';
import calibrations from '../../../src/games/sugar/coach/calibration.json';
import { sugarRules } from '../../../src/games/sugar/rules';
import { presets } from '../../../src/games/sugar/rules/presets';
import type { SugarOptions, SugarView } from '../../../src/games/sugar/rules/types';
import { isError } from '../../../src/replay/review';
import { setupOf } from '../../support/games';
import { reviewOf } from '../../support/recordings';

const CLASSIC = presets[0]!.options;
const { blunder } = coach.measure(CLASSIC);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

const reviews = (name, games, preset = 'classic') =>
  Array.from({ length: games }, (_, game) => reviewOf(setupOf('sugar', preset), `coach ${game}`, name));

/** A judge of a position with camp on A1. Cell 55 is F6. */
function judgeOf(position: Partial<SugarView>, changes: Partial<SugarOptions> = {}) {
  const options = { ...CLASSIC, ...changes };
  const board = { camp: 0, sugar: 99, predators: [], poachers: [], walls: [], pits: [] };
  const { view } = startMatch(sugarRules(options), chanceOf('coach', 0), board);
  return coach.follow(options, Object.assign(view, position));
}

describe("Sugar's coach", () => {
  it.each(presets)(
    "finds the tracker's games clean on $name, whose calibration is measured ahead",
    ({ name, options }) => {
      expect(new Set(reviews('tracker', 1, name)[0].moves.map(({ loss }) => loss))).toEqual(new Set([0]));
      expect(Object.keys(calibrations)).toContain(keyOf(options));
    },
  );

  it("finds random's games poor, and says why in a line", () => {
    const moves = reviews('random', 5).flatMap((game) => game.moves);
    expect(moves.filter(isError).length / 5).toBeGreaterThan(10);
    expect(moves.filter(({ reason }) => !/^[ -~]{10,140}$/.test(reason))).toEqual([]);
  });

  it('gives luck that averages zero, and is greater in the shorter games', () => {
    const games = reviews('tracker', 80).sort((a, b) => a.moves.length - b.moves.length);
    // One game in a thousand is lost, which costs as much as forty. Eighty games cannot weigh that.
    const lucks = games.filter(({ summary }) => summary.result === 'won').map(({ summary }) => summary.luck);
    expect(lucks.length).toBeGreaterThanOrEqual(79);
    expect(Math.abs(sum(lucks) / 80)).toBeLessThan(3);
    expect(sum(lucks.slice(0, 20)) / 20).toBeGreaterThan(4);
    expect(sum(lucks.slice(-20)) / 20).toBeLessThan(-4);
  });

  it('accepts either first step out of a corner', () => {
    expect(judgeOf({}).grade('right').loss).toBeCloseTo(0);
    expect(judgeOf({}).grade('down').loss).toBeCloseTo(0);
  });

  it('counts the guesses added to the walk home', () => {
    const judge = judgeOf({ player: 55, carrying: true });
    const losses = (['left', 'up', 'wait', 'down'] as const).map((move) => judge.grade(move)!.loss);
    expect(losses).toEqual([0, 0, 1, 2]);
  });

  it('calls a step beside a predator a blunder, with the risk', () => {
    const searching = judgeOf({ player: 11, predators: [13] }).grade('right')!;
    // A quarter of what a lost game costs beyond a won one.
    expect([searching.danger > 235, searching.danger < 250]).toEqual([true, true]);
    expect(searching.fault.flaw).toMatch(/25% risk/);
    expect(judgeOf({ player: 11, predators: [13], carrying: true }).grade('right').fault.flaw).toMatch(
      /63% risk/,
    );
  });

  it('calls a step into a known pit a blunder', () => {
    const judge = judgeOf({ player: 55, carrying: true, pits: new Set([54]) }, { pitfalls: 1 });
    expect(judge.grade('left')).toMatchObject({ best: 'up', fault: { flaw: expect.stringMatching(/pit/) } });
    expect(judge.grade('left')!.loss).toBeGreaterThan(blunder);
  });

  it('says when a step of the search risks an unseen pit for nothing', () => {
    const history = [
      { type: 'step', direction: 'right', to: 1 } as const,
      { type: 'step', direction: 'left', to: 0 } as const,
    ];
    expect(judgeOf({ history }, { walls: 20, pitfalls: 5 }).grade('down')).toMatchObject({
      best: 'right',
      fault: { flaw: expect.stringMatching(/may hide a wall or a pit/) },
    });
  });

  it('grades a battle by the odds of winning it', () => {
    const judge = judgeOf(
      { battle: { playerHealth: 3, sugarHealth: 3, tell: ['hungry'] } },
      { battle: true },
    );
    expect(judge.grade('feed')!.loss).toBe(0);
    expect(judge.grade('sing')).toMatchObject({
      best: 'feed',
      fault: { flaw: expect.stringMatching(/ 0%/), remedy: expect.stringMatching(/100%/) },
    });
    expect(judge.grade('sing')!.loss).toBeGreaterThan(blunder);
  });

  it('does not grade the buttons', () => {
    for (const button of ['hint', 'cheat', 'win', 'give up'] as const) {
      expect(judgeOf({}).grade(button)).toBeUndefined();
    }
  });
});
