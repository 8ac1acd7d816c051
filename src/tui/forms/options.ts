import { UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { optionText } from '../../core/options';
import type { Options, OptionSpec } from '../../core/options';
import { resolveOptions, setUp } from '../../core/setup';
import type { Setup } from '../../core/setup';
import { capitalise } from '../../core/text';
import type { Field, Form } from '../screens/form';

type Values = Form['values'];

export const SEED_FIELD = { key: 'seed', label: 'Seed', typing: 'text', placeholder: 'fresh' } as const;
export const NAME_FIELD = {
  key: 'name',
  label: 'Name',
  typing: 'text',
  help: 'For messages and the score tables.',
} as const;

function typingOf({ choices, argument }: OptionSpec): Field['typing'] {
  if (argument === 'N') return 'number';
  return choices && !argument?.endsWith('|N') ? 'none' : 'value';
}

/** The preset, then a field for each of the game's options. */
export function optionFields(game: Game, values: Values): Field[] {
  const summary = game.presets.find(({ name }) => name === values.preset)?.summary ?? '';
  const presets = game.presets.map(({ name }) => name);
  return [
    { key: 'preset', label: 'Preset', help: `${capitalise(summary)}.`, choices: presets, typing: 'none' },
    ...game.optionSpecs.map((spec) => {
      const { key, label, help, choices } = spec;
      return { key, label, help: `${capitalise(help)}.`, choices, typing: typingOf(spec), placeholder: '-' };
    }),
  ];
}

export function optionValues(
  game: Game,
  preset: string,
  options: Options = resolveOptions(game, preset),
): Values {
  return {
    preset,
    ...Object.fromEntries(game.optionSpecs.map(({ key }) => [key, optionText(options[key])])),
  };
}

/** Throws a UsageError if a value is wrong or missing. */
export function setupFrom(game: Game, values: Values): Setup {
  const options = resolveOptions(game, values.preset!, values);
  const open = game.question?.(options);
  if (open) throw new UsageError(`${open.prompt} first.`);
  return setUp(game, options);
}
