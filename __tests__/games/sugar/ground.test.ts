import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playChosen } from '../../../src/core/game/strategy';
import { Footprints } from '../../../src/games/sugar/belief/footprints';
import { Ground } from '../../../src/games/sugar/belief/ground';
import { JungleTables } from '../../../src/games/sugar/belief/jungle-tables';
import { coach } from '../../../src/games/sugar/coach';
import { calibrationOf } from '../../../src/games/sugar/coach/calibration';
import { sugarRules } from '../../../src/games/sugar/rules';
import { presets } from '../../../src/games/sugar/rules/presets';
import { Tracker } from '../../../src/games/sugar/strategies/tracker';

const WILD = presets[1]!.options;
const tables = new JungleTables(WILD);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** Waits in camp for 100 turns, and looks at the animals on every `stride`th. */
function watchFromCamp(game: number, stride = 1) {
  const match = startMatch(sugarRules(WILD), chanceOf('ground', game));
  const { view, secret } = match.state;
  const ground = new Ground(tables, view, new Footprints(tables, view));
  const trodden = new Set([view.camp]);
  for (let turn = 0; turn <= 100; turn++) {
    if (turn % stride === 0) {
      ground.watch();
      for (const cell of [...view.predators, ...view.poachers]) trodden.add(cell);
    }
    playChosen(match, 'wait');
  }
  return Array.from(view.searched, (_, cell) => ({
    chance: ground.wallChance(cell) + ground.pitChance(cell),
    isBlocked: secret.walls.has(cell) || secret.pits.has(cell),
    isTrodden: trodden.has(cell),
  }));
}

describe('the chances of unseen walls and pits', () => {
  it.each([1, 7])('are 0 just where someone was seen to stand, looking every %i turns', (stride) => {
    const cells = watchFromCamp(0, stride);
    expect(cells.map(({ chance }) => chance === 0)).toEqual(cells.map(({ isTrodden }) => isTrodden));
  });

  it('come true about as often as they say, both high and low', () => {
    const cells = Array.from({ length: 40 }, (_, game) => watchFromCamp(game)).flat();
    for (const isHigh of [true, false]) {
      const group = cells.filter(({ chance }) => chance > 0.4 === isHigh);
      const blocked = group.filter(({ isBlocked }) => isBlocked).length;
      expect(blocked).toBeGreaterThan(50);
      expect(Math.abs(sum(group.map(({ chance }) => chance)) / blocked - 1)).toBeLessThan(0.2);
    }
  });

  it('are learnt by a coach that is only asked for its heat', () => {
    const match = startMatch(sugarRules(WILD), chanceOf('ground', 0));
    const tracker = new Tracker(tables, match.view);
    const judge = coach.follow(WILD, match.view);
    for (let turn = 0; turn < 8; turn++) {
      judge.heat();
      playChosen(match, tracker.choose());
    }
    expect(judge.movesLeft()).toBe(
      calibrationOf(tables).pace * Math.min(...tracker.choices().map(({ effort }) => effort)),
    );
  });
});
