import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { searcherFor, type Strategy } from '../../../src/core/game/strategy';
import { coach } from '../../../src/games/sugar/coach';
import { sugarRules } from '../../../src/games/sugar/rules';
import { presets } from '../../../src/games/sugar/rules/presets';
import type { Sugar, SugarOptions, SugarView } from '../../../src/games/sugar/rules/types';
import { random } from '../../../src/games/sugar/strategies/random';
import { tracker } from '../../../src/games/sugar/strategies/tracker';
import { gradesOf } from '../../support/coach';

const CLASSIC = presets[0]!.options;
const { mistake, blunder } = coach.measure(CLASSIC);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function review(options: SugarOptions, strategy: Strategy<Sugar>, games: number) {
  const rules = sugarRules(options);
  const start = strategy.prepare(options);
  return Array.from({ length: games }, (_, game) => {
    const match = startMatch(rules, chanceOf('coach', game));
    const searcher = searcherFor(match, strategy.name, start);
    const judge = coach.follow(options, match.view);
    return gradesOf(match, searcher, judge);
  });
}

/** A judge of a position with camp on A1. Cell 55 is F6. */
function judgeOf(position: Partial<SugarView>, changes: Partial<SugarOptions> = {}) {
  const options = { ...CLASSIC, ...changes };
  const board = { camp: 0, sugar: 99, predators: [], poachers: [], walls: [], pits: [] };
  const { view } = startMatch(sugarRules(options), chanceOf('coach', 0), board);
  return coach.follow(options, Object.assign(view, position));
}

describe("Sugar's coach", () => {
  it.each(presets)("finds the tracker's games clean on $name", ({ options }) => {
    const losses = review(options, tracker, 1).flatMap((grades) => grades.map(({ loss }) => loss));
    expect(new Set(losses)).toEqual(new Set([0]));
  });

  it("finds random's games poor, and says why in a line", () => {
    const games = review(CLASSIC, random, 5);
    expect(games.flat().filter(({ loss }) => loss >= mistake).length / games.length).toBeGreaterThan(10);
    expect(games.flat().filter(({ reason }) => !/^[ -~]{10,72}$/.test(reason))).toEqual([]);
  });

  it('gives luck that averages zero, and is greater in the shorter games', () => {
    const games = review(CLASSIC, tracker, 80).sort((a, b) => a.length - b.length);
    const lucks = games.map((grades) => sum(grades.map(({ luck }) => luck)));
    expect(Math.abs(sum(lucks) / 80)).toBeLessThan(3);
    expect(sum(lucks.slice(0, 20)) / 20).toBeGreaterThan(4);
    expect(sum(lucks.slice(-20)) / 20).toBeLessThan(-4);
  });

  it('accepts either first step out of a corner', () => {
    expect(judgeOf({}).grade('right')!.loss).toBe(0);
    expect(judgeOf({}).grade('down')!.loss).toBe(0);
  });

  it('counts the guesses added to the walk home', () => {
    const judge = judgeOf({ player: 55, carrying: true });
    const losses = (['left', 'up', 'wait', 'down'] as const).map((move) => judge.grade(move)!.loss);
    expect(losses).toEqual([0, 0, 1, 2]);
  });

  it('calls a step beside a predator a blunder, with the risk', () => {
    const searching = judgeOf({ player: 11, predators: [13] }).grade('right')!;
    expect(searching.loss).toBeGreaterThan(blunder);
    expect(searching.reason).toMatch(/25% risk/);
    expect(judgeOf({ player: 11, predators: [13], carrying: true }).grade('right')!.reason).toMatch(
      /63% risk/,
    );
  });

  it('calls a step into a known pit a blunder', () => {
    const judge = judgeOf({ player: 55, carrying: true, pits: new Set([54]) }, { pitfalls: 1 });
    expect(judge.grade('left')).toMatchObject({ best: 'up', reason: expect.stringMatching(/pit/) });
    expect(judge.grade('left')!.loss).toBeGreaterThan(blunder);
  });

  it('says when a step of the search risks an unseen pit for nothing', () => {
    const history = [
      { type: 'step', direction: 'right', to: 1 } as const,
      { type: 'step', direction: 'left', to: 0 } as const,
    ];
    expect(judgeOf({ history }, { walls: 20, pitfalls: 5 }).grade('down')).toMatchObject({
      best: 'right',
      reason: expect.stringMatching(/may hide a wall or a pit/),
    });
  });

  it('grades a battle by the odds of winning it', () => {
    const judge = judgeOf(
      { battle: { playerHealth: 3, sugarHealth: 3, tell: ['hungry'] } },
      { battle: true },
    );
    expect(judge.grade('feed')!.loss).toBe(0);
    expect(judge.grade('sing')).toMatchObject({ best: 'feed', reason: expect.stringMatching(/100%.* 0%/) });
    expect(judge.grade('sing')!.loss).toBeGreaterThan(blunder);
  });

  it('does not grade the buttons', () => {
    for (const button of ['hint', 'cheat', 'win', 'give up'] as const) {
      expect(judgeOf({}).grade(button)).toBeUndefined();
    }
  });
});
