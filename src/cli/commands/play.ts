import { DataError, UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { cleanName } from '../../core/limits';
import { freshSeed } from '../../core/random';
import { resolveOptions, setUp } from '../../core/setup';
import { findGame } from '../../games';
import { askName, askOptions } from '../../plain/interview';
import { playPlain } from '../../plain/play';
import { findUnfinished, listSavedGames } from '../../store/saved-games';
import { checkRecordTarget, Session } from '../../store/session';
import { DEFAULT_NAME, SettingsStore } from '../../store/settings';
import type { Context, Register } from '../context';
import { seedFlag } from '../flags';
import { addGameFlags, GAME_NAMES, typedOptions } from '../game-flags';

interface PlayFlags {
  preset?: string;
  seed?: string;
  name?: string;
  record?: string;
  resume?: string | true;
}

async function resume(context: Context, game: Game, flags: PlayFlags): Promise<void> {
  const { folder } = context;
  const [changed] = Object.keys(flags).filter((key) => key !== 'resume' && key !== 'name');
  if (changed)
    throw new UsageError(
      `A resumed game keeps its own options and file, so --${changed} cannot go with --resume.`,
    );
  const latest = () =>
    findUnfinished(
      folder,
      listSavedGames(folder).filter((id) => id.includes(`-${game.name}-`)),
    );
  const path = typeof flags.resume === 'string' ? flags.resume : latest();
  if (path === undefined)
    throw new DataError(
      `There is no unfinished game of ${game.title} to resume. One saved with --record needs --resume FILE.`,
    );
  if (!context.isPlain) return context.openDashboard({ screen: 'resume', path, game });
  await playPlain(context.console, Session.resume(folder, path, game), false);
}

async function start(context: Context, game: Game, flags: PlayFlags): Promise<void> {
  const { console, folder, isPlain } = context;
  const preset = flags.preset ?? (isPlain ? game.defaultPreset.plain : game.defaultPreset.dashboard);
  const given = resolveOptions(game, preset, typedOptions(game, flags));
  const { name, record: recordTo } = flags;
  if (recordTo !== undefined) checkRecordTarget(recordTo);
  if (!isPlain) {
    return context.openDashboard({
      screen: 'play',
      game,
      preset,
      options: given,
      name,
      seed: flags.seed,
      recordTo,
    });
  }

  const settings = new SettingsStore(folder);
  const usual = settings.current.name || DEFAULT_NAME;
  const player = name === undefined && game.asksName ? await askName(console, usual) : name || usual;
  if (player === undefined) return;
  if (player !== usual) settings.remember({ name: player });

  const seed = flags.seed ?? freshSeed();
  const answers = await askOptions(console, game, given, { seed, player });
  if (!answers) return console.note('The game had not begun, so there is nothing to save.');
  const setup = setUp(game, answers.options);
  const session = Session.start(folder, {
    setup,
    player,
    seed,
    isSeedChosen: flags.seed !== undefined,
    recordTo,
  });
  await playPlain(console, session, answers.hasShownOpening);
}

export const register: Register = (program, context) => {
  const command = program
    .command('play')
    .description('play a game')
    .argument('<game>', GAME_NAMES)
    .option('--name <NAME>', 'your name, which is remembered', cleanName)
    .addOption(seedFlag('any text; the same seed gives the same game, unranked'))
    .option('--record <FILE>', 'save the game in this file')
    .option('--resume [FILE]', 'go on with a saved game (default: the latest)');
  addGameFlags(command).action((name: string, flags: PlayFlags) =>
    (flags.resume === undefined ? start : resume)(context, findGame(name), flags),
  );
};
