import type { Game } from '../../core/game';
import { checkSeed, cleanName } from '../../core/limits';
import type { Options } from '../../core/options';
import { freshSeed } from '../../core/random';
import { setUp } from '../../core/setup';
import { Session } from '../../store/session';
import { DEFAULT_NAME } from '../../store/settings';
import type { App } from '../app';
import type { Screen } from '../screen';
import type { Form } from '../screens/form';
import { playScreen } from '../screens/play';
import { NAME_FIELD, optionFields, optionValues, SEED_FIELD, setupFrom } from './options';

/** A game to play, with whatever has been decided about it already. */
export interface GameRequest {
  game: Game;
  preset?: string;
  options?: Options;
  name?: string;
  seed?: string;
  recordTo?: string;
}

type DecidedGame = GameRequest & { options: Options };

export function canStartAtOnce(app: App, request: GameRequest): request is DecidedGame {
  const { game, options, name } = request;
  const lacksName = game.asksName && name === undefined && app.settings.current.name === '';
  return options !== undefined && !game.question?.(options) && !lacksName;
}

export function startGame(app: App, { game, options, name, seed, recordTo }: DecidedGame): Screen {
  const setup = setUp(game, options);
  if (name) app.settings.remember({ name });
  const player = app.settings.current.name || DEFAULT_NAME;
  const isSeedChosen = seed !== undefined;
  return playScreen(
    app,
    Session.start(app.folder, { setup, player, seed: seed ?? freshSeed(), isSeedChosen, recordTo }),
  );
}

export function gameForm(app: App, request: GameRequest): Form {
  const { game, preset = game.defaultPreset.dashboard } = request;
  const values: Form['values'] = {
    ...optionValues(game, preset, request.options),
    name: request.name ?? app.settings.current.name,
    seed: request.seed ?? '',
  };
  const decided = (): DecidedGame => ({
    ...request,
    options: setupFrom(game, values).options,
    name: cleanName(values.name!),
    seed: checkSeed(values.seed!) || undefined,
  });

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
    submit: () => app.replace(startGame(app, decided())),
  };
}
