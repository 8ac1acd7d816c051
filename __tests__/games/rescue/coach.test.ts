import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playChosen } from '../../../src/core/game/strategy';
import { coach } from '../../../src/games/rescue/coach';
import { rescueRules } from '../../../src/games/rescue/rules';
import { presets } from '../../../src/games/rescue/rules/options';
import { after, rangeBetween, THRUSTS } from '../../../src/games/rescue/rules/space';
import type { RescueOptions } from '../../../src/games/rescue/rules/types';
import { isError } from '../../../src/replay/review';
import { storyOf } from '../../../src/replay/story';
import { recordingOf, setupOf } from '../../support/games';
import { review, reviewOf } from '../../support/recordings';

const preset = (name: string) => presets.find((other) => other.name === name)!.options;
const BLIND = preset('blind');
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function coached(options: RescueOptions, gameNumber = 0) {
  const match = startMatch(rescueRules(options), chanceOf('coach', gameNumber));
  return { match, judge: coach.follow(options, match.view) };
}

describe("Rescue's coach", () => {
  it('counts the moves added to the shortest route, in contact or out of it', () => {
    const losses = new Set<number>();
    let outOfContact = 0;
    for (let game = 0; game < 20; game++) {
      const { match, judge } = coached({ ...preset('winnable'), size: 5, attempts: 60 }, game);
      const { view, state } = match;
      const pilot = match.chance('person');
      while (!view.outcome && view.moves < 15) {
        const route = (from = view.now.at) => rangeBetween(from, state.secret.disabled) / 2;
        const thrust = pilot.pick(THRUSTS);
        const { loss, best } = judge.grade(thrust)!;
        expect([loss, judge.movesLeft(), judge.danger()]).toEqual([
          1 + route(after(view.now.at, thrust)) - route(),
          route(),
          0,
        ]);
        expect(judge.grade(best)).toMatchObject({ best, loss: 0 });
        losses.add(loss);
        outOfContact += Number(view.now.range === null);
        playChosen(match, thrust);
      }
    }
    expect(losses).toEqual(new Set([0, 1, 2]));
    expect(outOfContact).toBeGreaterThan(0);
  });

  it('finds nothing left to lose where no route exists, and advises return', () => {
    const setup = setupOf('rescue', 'classic', { size: 7, attempts: 8, disabled: '1,1', rescuer: '6,1' });
    const reviewed = review(recordingOf(setup, 'odd', ['port', 'return']).recording);
    expect(reviewed.summary).toMatchObject({ expected: 16, loss: 0, luck: 0, finish: 16 });
    expect(storyOf(reviewed).lines[0]).toBe('This game could not be won.');
    expect(coached(setup.options).judge.advise()).toEqual({
      move: 'return',
      reason: expect.stringMatching(/no route/),
    });
  });

  it('charges the whole game to the move after which the fuel cannot last', () => {
    const setup = setupOf('rescue', 'classic', { size: 9, attempts: 3, disabled: '1,1', rescuer: '5,1' });
    const reviewed = review(recordingOf(setup, 'dry', ['port up', 'full up', 'port']).recording);
    expect(reviewed.moves.map(({ loss }) => loss)).toEqual([1, 3, 0]);
    expect(storyOf(reviewed).lines[0]).toMatch(/^Move 2 lost the game\. This adds 2/);
  });

  it('says of a move toward most of the cells that its reading could not tell them apart', () => {
    const moves = ['port up', 'port', 'port down', 'port down', 'port up'];
    const errors = review(
      recordingOf(setupOf('rescue', 'ranges'), 'fp6m3aqra9mn', moves).recording,
    ).moves.filter(isError);
    expect(errors.map(({ reason }) => reason).join()).toContain('that reading could not tell them apart');
  });

  it('judges a blind move by the readings, not by where the ship really is', () => {
    const gradesWith = (disabled: number[]) => {
      const { judge } = coached({ ...BLIND, rescuer: [3, 9], disabled });
      return THRUSTS.map((thrust) => judge.grade(thrust)!.loss);
    };
    expect(gradesWith([3, 17])).toEqual(gradesWith([8, 6]));
  });

  it.each([
    ['navigator', 'with fuel to spare', (judge) => judge.advise().move, 12],
    ['navigator', 'on short fuel', (judge) => judge.advise().move, 5],
    ['a poor pilot', 'who may run dry', (_judge, view) => THRUSTS[(3 * view.moves + view.now.range) % 8], 9],
  ])(
    'is exact: over every cell that fits, the luck of %s %s adds up to 0',
    (_who, _how, choose, attempts) => {
      const summaries = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => {
        const setup = setupOf('rescue', 'blind', { rescuer: '0,0', disabled: `${x},${8 - x}`, attempts });
        const [{ match, judge }, moves] = [coached(setup.options), []];
        while (!match.view.outcome) match.play(moves[moves.push(choose(judge, match.view)) - 1]);
        return review(recordingOf(setup, 'exact', moves).recording).summary;
      });
      expect(new Set(summaries.map(({ luck }) => luck)).size).toBeGreaterThan(1);
      expect(sum(summaries.map(({ luck }) => luck))).toBeCloseTo(0, 1);
    },
  );

  it.each(['winnable', 'ranges'])("finds random's games poor on %s, and says why in a line", (name) => {
    const games = Array.from({ length: 8 }, (_, game) =>
      reviewOf(setupOf('rescue', name), `coach ${game}`, 'random'),
    );
    expect(games.filter(({ summary }) => summary.skill >= 0.6)).toEqual([]);
    for (const { reason, loss } of games.flatMap(({ moves }) => moves)) {
      expect(reason).toMatch(/^[ -~]{10,140}$/);
      expect(loss).toBeGreaterThanOrEqual(0);
    }
  });
});
