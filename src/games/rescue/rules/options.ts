import { UsageError } from '../../../core/errors';
import {
  choiceOption,
  integerOption,
  type OptionSpec,
  type Preset,
  type Question,
} from '../../../core/game/options';
import { quote } from '../../../core/text';
import type { RescueOptions } from './types';

function positionOption(key: string, label: string, help: string): OptionSpec {
  const parse = (text: string) => {
    const match = /^\(?\s*(-?\d{1,16})\s*[, ]\s*(-?\d{1,16})\s*\)?$/.exec(text.trim());
    if (!match) throw new UsageError(`${quote(text)} is invalid: give --${key} as X,Y, such as 2,7.`);
    return [Number(match[1]), Number(match[2])];
  };
  return { key, label, help, argument: 'X,Y', optional: true, parse };
}

export const optionSpecs: OptionSpec[] = [
  integerOption(
    { key: 'size', label: 'Grid size', help: 'coordinates run from 0 to this, at least 3', optional: true },
    3,
    1e15,
  ),
  integerOption(
    {
      key: 'attempts',
      label: 'Attempts',
      help: 'the fuel; unless given, par + 2 on a winnable deal and par + 6 with the range detector',
      optional: true,
    },
    1,
    Number.MAX_SAFE_INTEGER,
  ),
  choiceOption(
    { key: 'deal', label: 'Deal', help: 'classic: anywhere, so half cannot be won; winnable: always can' },
    ['classic', 'winnable'],
  ),
  choiceOption(
    { key: 'detector', label: 'Detector', help: "reports the ship's position, or only its range" },
    ['position', 'range'],
  ),
  positionOption('disabled', 'Disabled ship at', 'a fixed position for the disabled ship (unranked)'),
  positionOption('rescuer', 'Rescue ship at', 'a fixed start for the rescue ship (unranked)'),
];

const CLASSIC: RescueOptions = {
  size: null,
  attempts: null,
  deal: 'classic',
  detector: 'position',
  disabled: null,
  rescuer: null,
};

export const presets: Preset<RescueOptions>[] = [
  {
    name: 'winnable',
    summary: 'size 12, and a route always exists',
    options: { ...CLASSIC, size: 12, deal: 'winnable' },
  },
  {
    name: 'blind',
    summary: 'size 20, and the detector gives only the range',
    options: { ...CLASSIC, size: 20, deal: 'winnable', detector: 'range' },
  },
  { name: 'classic', summary: 'the assignment: you choose the size and the fuel', options: CLASSIC },
  {
    name: 'ranges',
    summary: 'size 9: find the ship from its range alone',
    options: { ...CLASSIC, size: 9, deal: 'winnable', detector: 'range' },
  },
];

export function checkOptions(options: RescueOptions): RescueOptions {
  const { size, disabled, rescuer } = options;
  if (!disabled && !rescuer) return options;
  if (!disabled || !rescuer)
    throw new UsageError('Fixed positions come together: give --disabled and --rescuer.');
  for (const position of [disabled, rescuer]) {
    if (position.some((coordinate) => coordinate < 0 || coordinate > (size ?? 1e15))) {
      throw new UsageError(
        `The position ${position.join(',')} is invalid: the grid runs from 0 to ${size ?? 'its size'}.`,
      );
    }
  }
  return { ...options, deal: 'classic' };
}

/** How many attempts beyond par the player gets, when the options do not set the fuel. */
export function spareFuel({ deal, detector }: RescueOptions): number | undefined {
  if (detector === 'range') return 6;
  return deal === 'winnable' ? 2 : undefined;
}

export function question(options: RescueOptions): Question | undefined {
  if (options.size === null) return { key: 'size', prompt: 'Enter grid size', afterDeal: false };
  if (options.attempts === null && spareFuel(options) === undefined) {
    return { key: 'attempts', prompt: 'Enter number of attempts', afterDeal: true };
  }
  return undefined;
}

/** The size. In the assignment's game the player must have been asked for it first. */
export function sizeOf({ size }: RescueOptions): number {
  if (size === null) throw new UsageError('Rescue needs a grid size.');
  return size;
}
