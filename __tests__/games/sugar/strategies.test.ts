import { startMatch } from '../../../src/core/game/match';
import { chanceOf, type Random } from '../../../src/core/game/random';
import { playChosen, playOut, searcherFor, type Strategy } from '../../../src/core/game/strategy';
import { sugarRules } from '../../../src/games/sugar/rules';
import { isButton, WORDS } from '../../../src/games/sugar/rules/moves';
import { presets } from '../../../src/games/sugar/rules/presets';
import type { Sugar, SugarOptions } from '../../../src/games/sugar/rules/types';
import { strategies } from '../../../src/games/sugar/strategies';
import { bestAction } from '../../../src/games/sugar/strategies/battle-odds';
import { patrol } from '../../../src/games/sugar/strategies/patrol';
import { tracker } from '../../../src/games/sugar/strategies/tracker';

const CLASSIC = presets[0]!.options;

function measure(options: SugarOptions, strategy: Strategy<Sugar>, games: number) {
  const rules = sugarRules(options);
  const start = strategy.prepare(options);
  const wins = Array.from({ length: games }, (_, game) => {
    const match = startMatch(rules, chanceOf('strategies', game));
    playOut(match, searcherFor(match, strategy.name, start));
    return match.view;
  }).filter((view) => view.outcome!.won);
  return { won: wins.length / games, mean: wins.reduce((sum, view) => sum + view.moves, 0) / wins.length };
}

function anyOptions(random: Random): SugarOptions {
  return {
    size: random.pick([10, 11]),
    dimensions: random.pick([2, 2, 3, 4]),
    depth: 2,
    predators: random.pick([0, 2, 10]),
    poachers: random.pick([0, 2, 10]),
    walls: random.pick([0, 5, 20]),
    pitfalls: random.pick([0, 1, 5]),
    trail: random.pick([0, 10, 'permanent'] as const),
    restless: random.pick([false, true]),
    diagonal: random.pick([false, true]),
    battle: random.pick([false, true]),
  };
}

describe.each(strategies)('$name', (strategy) => {
  it('takes over from a person and finishes, on any options, without a button', () => {
    const personsMoves = [...WORDS.values()].filter((move) => move !== 'give up' && move !== 'win');
    for (let game = 0; game < 12; game++) {
      const chance = chanceOf('combinations', game);
      const person = chance('person');
      const options = anyOptions(person);
      const match = startMatch(sugarRules(options), chance);
      for (let tries = person.below(40); tries > 0; tries--) match.play(person.pick(personsMoves));

      const searcher = searcherFor(match, strategy.name, strategy.prepare(options));
      const faults = [];
      while (!match.view.outcome) {
        const move = searcher.choose();
        const reason = searcher.explain!(move);
        if (isButton(move) || !/^[ -~]{10,72}$/.test(reason) || /NaN/.test(reason))
          faults.push({ move, reason });
        playChosen(match, move);
      }
      expect(faults).toEqual([]);
    }
  });

  it('plays the same whatever was played or asked before', () => {
    const options = presets[1]!.options;
    const historyOf = (start: ReturnType<typeof strategy.prepare>, game: number, mayShrink = false) => {
      const match = startMatch(sugarRules(options), chanceOf('order', game));
      const searcher = searcherFor(match, strategy.name, start);
      while (!match.view.outcome) {
        if (mayShrink) searcher.heat?.();
        const move = searcher.choose();
        if (mayShrink) searcher.explain!(move);
        playChosen(match, move);
      }
      return match.view.history;
    };
    const used = strategy.prepare(options);
    historyOf(used, 1);
    expect(historyOf(used, 2, true)).toEqual(historyOf(strategy.prepare(options), 2));
  });

  it('steps away from a predator', () => {
    const board = { camp: 0, sugar: 99, predators: [12], poachers: [], walls: [], pits: [] };
    for (let game = 0; game < 10; game++) {
      const match = startMatch(sugarRules(CLASSIC), chanceOf('predator', game), board);
      match.view.player = 11;
      const move = searcherFor(match, strategy.name, strategy.prepare(CLASSIC)).choose();
      expect(['left', 'up', 'down']).toContain(move);
    }
  });
});

describe('tracker', () => {
  it('nearly always wins classic, in about 24 guesses', () => {
    const { won, mean } = measure(CLASSIC, tracker, 150);
    expect(won).toBeGreaterThanOrEqual(0.98);
    expect(mean).toBeLessThan(26);
  });

  it.each(presets)('wins at least 85% on $name, in fewer guesses than patrol', ({ options }) => {
    const { won, mean } = measure(options, tracker, 25);
    expect(won).toBeGreaterThanOrEqual(0.85);
    expect(mean).toBeLessThan(measure(options, patrol, 15).mean);
  });

  it('does not dither in a wide jungle', () => {
    const { won, mean } = measure({ ...CLASSIC, size: 30 }, tracker, 3);
    expect(won).toBe(1);
    expect(mean).toBeLessThan(400);
  });

  it('shows a glimpse as heat at its column, row and slice', () => {
    const options = { ...CLASSIC, dimensions: 3 };
    const board = { camp: 0, sugar: 273, predators: [], poachers: [], walls: [], pits: [] };
    const match = startMatch(sugarRules(options), chanceOf('heat', 0), board);
    playChosen(match, 'cheat');
    const heat = searcherFor(match, 'tracker', tracker.prepare(options)).heat!();
    expect([heat(3, 7, 2), heat(7, 3, 2), heat(3, 7, 0)]).toEqual([1, 0, 0]);
  });
});

describe('in a battle', () => {
  it('a plain mood gets its remedy', () => {
    expect(bestAction({ playerHealth: 7, sugarHealth: 7, tell: ['sleepy'] })).toBe('sing');
  });

  it('a mixed mood gets a hug if that wins, and a gamble if it loses', () => {
    const tell = ['hungry', 'sleepy'] as const;
    expect(bestAction({ playerHealth: 2, sugarHealth: 1, tell })).toBe('hug');
    expect(bestAction({ playerHealth: 1, sugarHealth: 1, tell })).toBe('feed');
  });
});
