import { startMatch } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { JungleTables } from '../../../src/games/sugar/belief/jungle-tables';
import { sugarRules } from '../../../src/games/sugar/rules';
import { presets } from '../../../src/games/sugar/rules/presets';
import type { PublicEvent, SugarView } from '../../../src/games/sugar/rules/types';
import { Tracker } from '../../../src/games/sugar/strategies/tracker';

const OPTIONS = { ...presets[0]!.options, walls: 10 };

/** The tracker carrying Sugar toward camp on A1, having walked on these cells. Cell 55 is F6. */
function trackerAt(position: Partial<SugarView>, walked: number[]) {
  const board = { camp: 0, sugar: 99, predators: [], poachers: [], walls: [], pits: [] };
  const { view } = startMatch(sugarRules(OPTIONS), chanceOf('danger', 0), board);
  const history = walked.map((to): PublicEvent => ({ type: 'step', direction: 'left', to }));
  return new Tracker(new JungleTables(OPTIONS), Object.assign(view, { carrying: true, history }, position));
}

const dangerOf = (tracker: Tracker, move: string) =>
  tracker.choices().find((choice) => choice.move === move)!.danger;

describe('among unseen walls', () => {
  it('a way out that may be a wall does not count as a sure one', () => {
    // After a step left, the predator may follow onto the one cell known to be open.
    const position = { player: 55, predators: [56] };
    expect(dangerOf(trackerAt(position, [54, 55]), 'left').cornered).toBeGreaterThan(0.05);
    expect(dangerOf(trackerAt(position, [53, 54, 55]), 'left').cornered).toBe(0);
  });

  it('a dead end is seen before it closes', () => {
    const everywhere = Array.from({ length: 100 }, (_, cell) => cell);
    const walls = new Set([44, 43, 52, 63, 64]);
    const tracker = trackerAt({ player: 55, predators: [56], walls }, everywhere);
    // It needs two chasing steps to reach the last cell, and a third to pounce.
    expect(dangerOf(tracker, 'left')).toMatchObject({ caught: 0, cornered: 0 });
    expect(dangerOf(tracker, 'left').runDown).toBeGreaterThan(0.25);
    expect(dangerOf(tracker, 'down').runDown).toBe(0);
  });

  it('a chased player flees over ground that is known to be open', () => {
    const position = { player: 55, predators: [56] };
    expect(trackerAt(position, [85, 75, 65, 55]).choose()).toBe('down');
  });
});
