import { startMatch, type Match } from '../../../src/core/game/match';
import { chanceOf } from '../../../src/core/game/random';
import { playChosen } from '../../../src/core/game/strategy';
import { JungleTables } from '../../../src/games/sugar/belief/jungle-tables';
import { SugarBelief } from '../../../src/games/sugar/belief/sugar-belief';
import { sugarRules } from '../../../src/games/sugar/rules';
import { moveSugar } from '../../../src/games/sugar/rules/animals';
import { tipFits } from '../../../src/games/sugar/rules/hints';
import { warmthAt } from '../../../src/games/sugar/rules/jungle';
import { presets } from '../../../src/games/sugar/rules/presets';
import { isHidden, type Scene } from '../../../src/games/sugar/rules/scene';
import type { Sugar, SugarOptions } from '../../../src/games/sugar/rules/types';
import { Tracker } from '../../../src/games/sugar/strategies/tracker';

const EMPTY: SugarOptions = { ...presets[0]!.options, predators: 0 };

/** Runs the rules' own `moveSugar` from a cell with every possible sequence of draws. */
function everyWalk({ jungle, gait }: JungleTables, match: Match<Sugar>, from: number): [number, number][] {
  const ends: [cell: number, chance: number][] = [];
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    const secret = { ...match.state.secret, sugar: from };
    const draws: number[] = [];
    let chance = 1;
    const pick = <T>(items: ArrayLike<T>) => {
      const scripted = script[draws.length];
      for (let other = 1; scripted === undefined && other < items.length; other++)
        scripts.push([...draws, other]);
      draws.push(scripted ?? 0);
      chance /= items.length;
      return items[scripted ?? 0];
    };
    const emit = ({ to }: { to: number }) => (secret.sugar = to);
    moveSugar({ jungle, gait, secret, view: match.view, random: { pick }, emit } as unknown as Scene);
    ends.push([secret.sugar, chance]);
  }
  return ends;
}

describe("the tracker's belief", () => {
  it.each<[string, Partial<SugarOptions>]>([
    ['the base rules', {}],
    ['restless', { restless: true }],
    ['diagonal', { diagonal: true }],
    ['restless and diagonal', { restless: true, diagonal: true }],
    ['3D', { dimensions: 3, depth: 2 }],
  ])('equals brute force under %s, with hints', (_, changes) => {
    const tables = new JungleTables({ ...EMPTY, ...changes });
    const { jungle } = tables;
    const warmths = new Set();
    for (let game = 0; game < 3; game++) {
      const match = startMatch(sugarRules(tables.options), chanceOf('belief', game));
      const { view } = match;
      const belief = new SugarBelief(tables, view);
      const tracker = new Tracker(tables, view);
      let weights = Array.from(view.searched, (_, cell) => Number(jungle.distance(cell, view.camp) >= 5));

      for (let move = 1; move <= 14; move++) {
        playChosen(match, move % 4 === 0 ? 'hint' : tracker.choose());
        if (!isHidden(view)) break;
        const last = view.history.at(-1)!;
        if (last.type === 'hint') {
          weights = weights.map((weight, cell) =>
            tipFits(jungle, last.tip, view.player, cell) ? weight : 0,
          );
        } else {
          const next = weights.map(() => 0);
          weights.forEach((weight, from) => {
            for (const [to, chance] of weight > 0 ? everyWalk(tables, match, from) : []) {
              const distance = jungle.distance(to, view.player);
              if (distance > 0 && warmthAt(distance) === view.warmth) next[to]! += weight * chance;
            }
          });
          weights = next;
          warmths.add(view.warmth);
        }
        const total = weights.reduce((a, b) => a + b);
        const errors = belief.chances().map((chance, cell) => Math.abs(chance - weights[cell]! / total));
        expect(Math.max(...errors)).toBeLessThan(1e-12);
      }
    }
    expect(warmths.size).toBe(3);
  });

  it("is certain after Cheat's glimpse", () => {
    const match = startMatch(sugarRules(EMPTY), chanceOf('belief', 0));
    playChosen(match, 'wait');
    playChosen(match, 'cheat');
    expect(new SugarBelief(new JungleTables(EMPTY), match.view).chances()[match.state.secret.sugar]).toBe(1);
  });

  it.each<Partial<SugarOptions>>([
    { trail: 'permanent' },
    { walls: 20, pitfalls: 5 },
    { poachers: 10, battle: true },
    { trail: 10, walls: 20, pitfalls: 3, poachers: 5, restless: true, diagonal: true, battle: true },
  ])('never rules out his true cell with %j', (changes) => {
    const tables = new JungleTables({ ...EMPTY, ...changes });
    let least = 1;
    for (let game = 0; game < 20; game++) {
      const match = startMatch(sugarRules(tables.options), chanceOf('belief', game));
      const belief = new SugarBelief(tables, match.view);
      const tracker = new Tracker(tables, match.view);
      while (!match.view.outcome) {
        if (isHidden(match.view)) least = Math.min(least, belief.chances()[match.state.secret.sugar]!);
        playChosen(match, tracker.choose());
      }
    }
    expect(least).toBeGreaterThan(0);
  });
});
