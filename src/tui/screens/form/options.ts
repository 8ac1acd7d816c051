import { UsageError } from '../../../core/errors';
import type { Game, Setup } from '../../../core/game';
import { specText, type Options, type OptionSpec } from '../../../core/game/options';
import { resolveOptions, setUp } from '../../../core/game/setup';
import { capitalise } from '../../../core/text';
import type { Programs } from '../../../play/contender/programs';
import type { BoardView } from '../../widgets/board';
import { exampleBoard } from '../../widgets/board/example';
import type { Field, Form } from '.';

type Values = Form['values'];

export const SEED_FIELD = {
  key: 'seed',
  label: 'Seed',
  typing: 'text',
  placeholder: 'fresh',
  isExtra: true,
} as const;
export const NAME_FIELD = {
  key: 'name',
  label: 'Name',
  typing: 'text',
  help: 'For messages and the score tables.',
} as const;

export function botField({ example }: Programs): Field {
  const help = `A command to run, such as ${example}. It runs with your own rights.`;
  return { key: 'bot', label: 'Your bot', help, typing: 'text', placeholder: 'none', isExtra: true };
}

function typingOf({ choices, argument }: OptionSpec): Field['typing'] {
  if (argument === 'N') return 'number';
  return choices && !argument?.endsWith('|N') ? 'none' : 'value';
}

/** The options that plain mode would ask for, in turn. */
function questionsOf(game: Game, options: Options): string[] {
  const key = game.question?.(options)?.key;
  // Any answer will do, since only the next question is wanted.
  return key === undefined ? [] : [key, ...questionsOf(game, { ...options, [key]: 0 })];
}

export function optionField(spec: OptionSpec, isExtra = true): Field {
  const { key, label, help, choices } = spec;
  return {
    key,
    label,
    help: `${capitalise(help)}.`,
    choices,
    typing: typingOf(spec),
    placeholder: '-',
    isExtra,
  };
}

/** The preset, then a field for each of the game's options. They are extras, unless the preset leaves them to be asked. */
export function optionFields(game: Game, values: Values): Field[] {
  const summary = game.presets.find(({ name }) => name === values.preset)?.summary ?? '';
  const presets = game.presets.map(({ name }) => name);
  const asked = questionsOf(game, resolveOptions(game, values.preset!));
  return [
    { key: 'preset', label: 'Preset', help: `${capitalise(summary)}.`, choices: presets, typing: 'none' },
    ...game.optionSpecs.map((spec) => optionField(spec, !asked.includes(spec.key))),
  ];
}

export function optionValues(
  game: Game,
  preset: string,
  options: Options = resolveOptions(game, preset),
): Values {
  return {
    preset,
    ...Object.fromEntries(game.optionSpecs.map((spec) => [spec.key, specText(spec, options)])),
  };
}

/** Throws a UsageError if a value is wrong or missing. */
export function setupFrom(game: Game, values: Values): Setup {
  const usual = optionValues(game, values.preset!);
  // A field that is left as the preset has it gives way to what the others imply.
  const changed = Object.entries(values).filter(([key, text]) => text !== usual[key]);
  const options = resolveOptions(game, values.preset!, Object.fromEntries(changed));
  const open = game.question?.(options);
  if (open) throw new UsageError(`${open.prompt} first.`);
  return setUp(game, options);
}

/** An example is kept while the options stay, since dealing can take a moment. */
export function previewer(): (setup: Setup) => BoardView {
  let last: { key: string; view: BoardView } | undefined;
  return (setup) => {
    const key = JSON.stringify([setup.game.name, setup.options]);
    if (last?.key !== key) last = { key, view: exampleBoard(setup) };
    return last.view;
  };
}
