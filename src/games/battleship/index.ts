import { defineGame } from '../../core/game';
import { coach } from './coach';
import { presentBattleship } from './presentation';
import { battleshipProtocol } from './protocol';
import { battleshipRules } from './rules';
import { checkOptions, optionSpecs, presets } from './rules/options';
import { battleshipSchemas } from './rules/schemas';
import type { Battleship } from './rules/types';
import { extraStrategies, strategies } from './strategies';

export const battleship = defineGame<Battleship>({
  name: 'battleship',
  title: 'Battleship',
  tagline: 'Find the hidden fleet in few probes.',
  unit: { one: 'probe', many: 'probes' },
  rulesVersion: 1,

  optionSpecs,
  presets,
  defaultPreset: { dashboard: 'classic', plain: 'classic', bench: 'standard' },
  checkOptions,
  rules: battleshipRules,

  strategies,
  extraStrategies,
  champion: 'strategic',
  coach,
  ranking: { tableOptions: (options) => options, tieBreak: ({ view }) => view.moves, clockWaits: true },

  present: presentBattleship,
  protocol: battleshipProtocol,
  schemas: battleshipSchemas,
});
