import type { Options } from '../../../core/game/options';
import { menuPreset, setUp } from '../../../core/game/setup';
import { checkSeed, cleanName } from '../../../core/limits';
import { playerAndSeed } from '../../../play/live/live-game';
import { DEFAULT_NAME } from '../../../store/settings';
import type { GameRequest, Route } from '../../shell/route';
import type { Shell } from '../../shell/shell';
import type { Form } from '../form';
import { NAME_FIELD, optionFields, optionValues, previewer, SEED_FIELD, setupFrom } from '../form/options';

type DecidedGame = GameRequest & { options: Options };

export function beginning(shell: Shell, { game, options, name, seed, recordTo }: DecidedGame): Route {
  return {
    screen: 'begin',
    request: { setup: setUp(game, options), ...playerAndSeed(shell.settings, name, seed), recordTo },
  };
}

export function gameForm(shell: Shell, request: GameRequest): Form {
  const { game, preset = menuPreset(game) } = request;
  const values: Form['values'] = {
    ...optionValues(game, preset, request.options),
    name: request.name ?? shell.settings.current.name,
    seed: request.seed ?? '',
  };
  const decided = (): DecidedGame => ({
    ...request,
    options: setupFrom(game, values).options,
    name: cleanName(values.name!),
    seed: checkSeed(values.seed!) || undefined,
  });

  const preview = previewer();

  return {
    title: `${game.title} · ${game.tagline}`,
    action: 'Play',
    values,
    fields: () => [
      { ...NAME_FIELD, placeholder: DEFAULT_NAME },
      ...optionFields(game, values),
      { ...SEED_FIELD, help: 'Any text. The same seed gives the same game, which is then unranked.' },
    ],
    firstField: values.name === '' && game.asksName ? 0 : 1,
    changed: (key) => key === 'preset' && Object.assign(values, optionValues(game, values.preset!)),
    about: () => game.present(decided().options).narrator.manual(),
    preview: () => preview(setupFrom(game, values)),
    submit: () => shell.replace(beginning(shell, decided())),
  };
}

/** For a game that is decided, but asks who is playing. Even an empty answer is remembered, so it asks only once. */
export function nameForm(shell: Shell, request: GameRequest): Form {
  const form = gameForm(shell, request);
  return {
    ...form,
    fields: () => form.fields().slice(0, 1),
    submit() {
      form.values.name = cleanName(form.values.name!) || DEFAULT_NAME;
      form.submit();
    },
  };
}
