import { defineGame } from '../../core/game';
import { coach } from './coach';
import { oddsOfKnowing } from './luck';
import { presentBattleship } from './presentation';
import { battleshipProtocol } from './protocol';
import { battleshipRules } from './rules';
import { rulebook } from './rules/options';
import { battleshipSchemas } from './rules/schemas';
import type { Battleship } from './rules/types';
import { extraStrategies, strategies } from './strategies';

export const battleship = defineGame<Battleship>({
  name: 'battleship',
  ...rulebook,
  tagline: 'Find the hidden fleet in few probes.',
  unit: { one: 'probe', many: 'probes' },
  rulesVersion: 1,

  defaultPreset: { dashboard: 'classic', plain: 'classic', bench: 'standard' },
  rules: battleshipRules,

  strategies,
  extraStrategies,
  champion: 'strategic',
  coach,
  ranking: { tableOptions: (options) => options, tieBreak: ({ view }) => view.moves, clockWaits: true },
  oddsOfKnowing: (options, { secret, view }) => oddsOfKnowing(options, secret.layout, view.probes),

  present: presentBattleship,
  protocol: battleshipProtocol,
  schemas: battleshipSchemas,
});
