import type { Game } from '../../core/game';
import { coach } from './coach';
import { battleshipControls } from './controls';
import { battleshipNarrator } from './narrator';
import { optionSpecs, presets, settle } from './options';
import { battleshipPainter } from './painter';
import { battleshipProtocol } from './protocol';
import { battleshipRules } from './rules';
import { battleshipSchemas } from './schemas';
import { strategies } from './strategies';
import { MISS } from './types';
import type { Battleship } from './types';

export const battleship: Game<Battleship> = {
  name: 'battleship',
  title: 'Battleship',
  tagline: 'Find the hidden ships with as few probes as you can.',
  unit: { one: 'probe', many: 'probes' },
  rulesVersion: 1,

  optionSpecs,
  presets,
  defaultPreset: { dashboard: 'classic', plain: 'classic', bench: 'standard' },
  settle,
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
