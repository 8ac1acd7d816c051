import type { Game } from '../../core/game';
import { coach } from './coach';
import { battleshipControls } from './presentation/controls';
import { battleshipNarrator } from './presentation/narrator';
import { battleshipPainter } from './presentation/painter';
import { battleshipProtocol } from './protocol';
import { battleshipRules } from './rules';
import { checkOptions, optionSpecs, presets } from './rules/options';
import { battleshipSchemas } from './rules/schemas';
import { MISS } from './rules/types';
import type { Battleship } from './rules/types';
import { strategies } from './strategies';

export const battleship: Game<Battleship> = {
  name: 'battleship',
  title: 'Battleship',
  tagline: 'Find the hidden ships with as few probes as you can.',
  unit: { one: 'probe', many: 'probes' },
  rulesVersion: 1,

  optionSpecs,
  presets,
  defaultPreset: { dashboard: 'classic', plain: 'classic', bench: 'standard' },
  checkOptions,
  rules: battleshipRules,

  strategies,
  champion: 'strategic',
  coach,
  ranking: { tableOptions: (options) => options, tieBreak: ({ view }) => view.moves },

  asksName: false,
  drawsMap: false,
  present: (options) => ({
    painter: battleshipPainter(options),
    narrator: battleshipNarrator(options),
    controls: battleshipControls(options, battleshipRules(options)),
    pace: options.size >= 20 ? 100 : 10,
    soundtrack: { cue: (event) => (event.type === 'probe' && event.ship !== MISS ? 'hit' : undefined) },
  }),
  protocol: battleshipProtocol,
  schemas: battleshipSchemas,
};
