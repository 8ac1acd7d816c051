import { defineGame } from '../../core/game';
import { coach } from './coach';
import { presentSugar } from './presentation';
import { sugarProtocol } from './protocol';
import { sugarRules } from './rules';
import { checkOptions, optionSpecs } from './rules/options';
import { presets } from './rules/presets';
import { sugarSchemas } from './rules/schemas';
import type { Sugar } from './rules/types';
import { strategies } from './strategies';

export const sugar = defineGame<Sugar>({
  name: 'sugar',
  title: 'Searching for Sugar',
  tagline: 'Find a wandering sloth; bring him home.',
  unit: { one: 'guess', many: 'guesses' },
  rulesVersion: 1,

  optionSpecs,
  presets,
  defaultPreset: { dashboard: 'classic', plain: 'classic', bench: 'classic' },
  checkOptions,
  rules: sugarRules,

  strategies,
  champion: 'tracker',
  coach,
  ranking: {
    // A flat jungle has no depth, so games that differ only in that option share a table of scores.
    tableOptions: (options) => (options.dimensions === 2 ? { ...options, depth: 3 } : options),
    objection(_options, view) {
      if (view.cheated) return 'Cheat was used';
      return view.outcome?.ending === 'declared' ? 'Win was used' : undefined;
    },
    tieBreak: ({ view }) => view.moves,
    wasHelped: (view) => view.hints > 0,
    stopsClock: (event) => event.type === 'found',
  },

  asksName: true,
  drawsMap: true,
  present: presentSugar,
  protocol: sugarProtocol,
  schemas: sugarSchemas,
});
