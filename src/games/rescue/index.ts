import { defineGame } from '../../core/game';
import { grouped } from '../../core/text';
import { coach } from './coach';
import { rescueControls } from './presentation/controls';
import { rescueNarrator } from './presentation/narrator';
import { rescuePainter } from './presentation/painter';
import { rescueProtocol } from './protocol';
import { rescueRules } from './rules';
import { checkOptions, optionSpecs, presets, question } from './rules/options';
import { rescueSchemas } from './rules/schemas';
import { parOf } from './rules/space';
import type { Rescue } from './rules/types';
import { strategies } from './strategies';

/** A strategy plays every move, so a grid of 10^15 would never be crossed. */
const LONGEST_MEASURED_FLIGHT = 100_000;

export const rescue = defineGame<Rescue>({
  name: 'rescue',
  title: 'Rescue',
  tagline: 'Reach a disabled ship while fuel lasts.',
  rulesVersion: 1,

  optionSpecs,
  presets,
  defaultPreset: { dashboard: 'winnable', plain: 'classic', bench: 'winnable', menu: 'ranges' },
  checkOptions,
  question,
  rules: rescueRules,

  strategies,
  champion: 'navigator',
  unmeasurable: ({ size, attempts }) =>
    Math.max(size ?? 0, attempts ?? 0) > LONGEST_MEASURED_FLIGHT
      ? `Strategies are measured up to a size and fuel of ${grouped(LONGEST_MEASURED_FLIGHT)}: longer flights take too long.`
      : undefined,
  coach,
  ranking: {
    tableOptions: (options) => ({ ...options, attempts: null }),
    objection: (options) => (options.disabled ? 'the positions were fixed' : undefined),
    tieBreak: ({ secret }) => -(parOf(secret) ?? 0),
  },

  present: (options) => ({
    painter: rescuePainter(options),
    narrator: rescueNarrator(options),
    controls: rescueControls,
    pace: 2,
    soundtrack: {
      cue: (event) => (event.type === 'fly' && event.reading.range === null ? 'bump' : undefined),
    },
  }),
  protocol: rescueProtocol,
  schemas: rescueSchemas,
});
