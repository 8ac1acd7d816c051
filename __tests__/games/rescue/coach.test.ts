import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playChosen, searcherFor, type Strategy } from '../../../src/core/game/strategy';
import { coach } from '../../../src/games/rescue/coach';
import { rescueRules } from '../../../src/games/rescue/rules';
import { presets } from '../../../src/games/rescue/rules/options';
import { after, rangeBetween, THRUSTS } from '../../../src/games/rescue/rules/space';
import type { Rescue, RescueOptions } from '../../../src/games/rescue/rules/types';
import { navigator } from '../../../src/games/rescue/strategies/navigator';
import { random } from '../../../src/games/rescue/strategies/random';
import { gradesOf } from '../../support/coach';

const preset = (name: string) => presets.find((other) => other.name === name)!.options;
const BLIND = preset('blind');
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function coached(options: RescueOptions, gameNumber = 0) {
  const match = startMatch(rescueRules(options), chanceOf('coach', gameNumber));
  return { match, judge: coach.follow(options, match.view) };
}

function review(options: RescueOptions, strategy: Strategy<Rescue>, gameNumber: number) {
  const { match, judge } = coached(options, gameNumber);
  const searcher = searcherFor(match, strategy.name, strategy.prepare(options));
  return gradesOf(match, searcher, judge);
}

describe("Rescue's coach", () => {
  it('counts the moves added to the shortest route, in contact or out of it', () => {
    const losses = new Set<number>();
    let outOfContact = 0;
    for (let game = 0; game < 20; game++) {
      const { match, judge } = coached({ ...preset('winnable'), size: 5, attempts: 15 }, game);
      const { view, state } = match;
      const pilot = match.chance('person');
      while (!view.outcome) {
        const route = (from = view.now.at) => rangeBetween(from, state.secret.disabled) / 2;
        const thrust = pilot.pick(THRUSTS);
        const { loss, best, luck } = judge.grade(thrust)!;
        expect(loss).toBe(1 + route(after(view.now.at, thrust)) - route());
        expect(judge.grade(best)).toMatchObject({ best, loss: 0 });
        losses.add(loss);
        outOfContact += Number(view.now.range === null);
        playChosen(match, thrust);
        expect(luck()).toBe(0);
      }
    }
    expect(losses).toEqual(new Set([0, 1, 2]));
    expect(outOfContact).toBeGreaterThan(0);
  });

  it('counts every move as wasted where no route exists, and advises return', () => {
    const { judge } = coached({
      ...preset('classic'),
      size: 7,
      attempts: 8,
      disabled: [1, 1],
      rescuer: [6, 1],
    });
    expect(THRUSTS.map((thrust) => judge.grade(thrust)!.loss)).toEqual(THRUSTS.map(() => 1));
    expect(judge.advise()).toEqual({ move: 'return', reason: expect.stringMatching(/no route/) });
    expect(judge.grade('return')).toBeUndefined();
  });

  it('judges a blind move by the readings, not by where the ship really is', () => {
    const gradesWith = (disabled: number[]) => {
      const { judge } = coached({ ...BLIND, rescuer: [3, 9], disabled });
      return THRUSTS.map((thrust) => judge.grade(thrust)!.loss);
    };
    expect(gradesWith([3, 17])).toEqual(gradesWith([8, 6]));
  });

  it("finds the navigator's blind games clean, and puts their whole spread down to luck", () => {
    // The same start and range, with the ship on each of the cells that fit.
    const cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => [x, 8 - x]);
    const games = cells.map((disabled) => review({ ...BLIND, rescuer: [0, 0], disabled }, navigator, 0));
    const meanMoves = sum(games.map((grades) => grades.length)) / games.length;
    for (const grades of games) {
      expect(sum(grades.map(({ loss }) => loss))).toBe(0);
      expect(sum(grades.map(({ luck }) => luck))).toBeCloseTo(meanMoves - grades.length);
    }
  });

  it.each(['winnable', 'blind'])("finds random's games poor on %s, and says why in a line", (name) => {
    const grades = Array.from({ length: 15 }, (_, game) => review(preset(name), random, game)).flat();
    const mistakes = grades.filter(({ loss }) => loss >= coach.measure(preset(name)).mistake);
    expect(mistakes.length / grades.length).toBeGreaterThan(0.4);
    for (const { reason, loss } of grades) {
      expect(reason).toMatch(/^[ -~]{10,72}$/);
      expect(loss).toBeGreaterThanOrEqual(0);
    }
  });
});
