import { UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { startMatch } from '../../core/match';
import { optionText } from '../../core/options';
import type { Options, OptionSpec } from '../../core/options';
import { chanceOf } from '../../core/random';
import { resolveOptions, setUp } from '../../core/setup';
import type { Setup } from '../../core/setup';
import { capitalise } from '../../core/text';
import type { Field, Form } from '../screens/form';
import type { BoardView } from '../widgets/board';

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

/** The preset, then a field for each of the game's options. They are extras, unless the preset leaves them to be asked. */
export function optionFields(game: Game, values: Values): Field[] {
  const summary = game.presets.find(({ name }) => name === values.preset)?.summary ?? '';
  const presets = game.presets.map(({ name }) => name);
  const asked = questionsOf(game, resolveOptions(game, values.preset!));
  return [
    { key: 'preset', label: 'Preset', help: `${capitalise(summary)}.`, choices: presets, typing: 'none' },
    ...game.optionSpecs.map((spec) => {
      const { key, label, help, choices } = spec;
      return {
        key,
        label,
        help: `${capitalise(help)}.`,
        choices,
        typing: typingOf(spec),
        placeholder: '-',
        isExtra: !asked.includes(key),
      };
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

/** One deal with its secrets, which is no game's. It is kept while the options stay, since dealing can take a moment. */
export function previewer(): (setup: Setup) => BoardView {
  let last: { key: string; view: BoardView } | undefined;
  return ({ game, options, rules }) => {
    const key = JSON.stringify([game.name, options]);
    if (last?.key === key) return last.view;
    const { view, secret } = startMatch(rules, chanceOf('preview', 1)).state;
    const caption = [{ text: ' an example, with what is hidden ', tone: 'dim' } as const];
    return (last = {
      key,
      view: { picture: game.present(options).painter.picture(view, secret), isWatched: true, caption },
    }).view;
  };
}
