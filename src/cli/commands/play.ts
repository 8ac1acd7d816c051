import { resolve } from 'node:path';
import { Option } from 'commander';
import { DataError, UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { freshSeed } from '../../core/game/random';
import { resolveOptions, setUp } from '../../core/game/setup';
import { cleanName } from '../../core/limits';
import { findGame } from '../../games';
import { isDuel } from '../../games/battleship/duel';
import { elsewhere } from '../../games/battleship/elsewhere';
import { systemClock } from '../../node/clock';
import { adviseElsewhere } from '../../plain/dialogue/elsewhere';
import { askName, askOptions } from '../../plain/dialogue/interview';
import { NOT_BEGUN, playPlain } from '../../plain/dialogue/play';
import { withProgress } from '../../plain/io/progress-bar';
import { gameElsewhere } from '../../play/elsewhere';
import { LiveGame, playerAndSeed } from '../../play/live/live-game';
import type { DataFolder } from '../../store/data-folder';
import { findUnfinished, listSavedGames, savedGamePath, summariseGame } from '../../store/saved-games';
import { DEFAULT_NAME, SettingsStore } from '../../store/settings';
import type { Context, Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { addDuelFlags, duelFlagIn, openDuel, resumeRemote, savedOpponent, type DuelFlags } from '../duel';
import { seedFlag } from '../flags';
import { addGameFlags, GAME_NAMES, typedOptions } from '../flags/game-flags';
import { recordTarget } from '../flags/record-target';
import { openDashboard } from '../open-dashboard';

interface PlayFlags extends DuelFlags {
  preset?: string;
  seed?: string;
  name?: string;
  record?: string;
  resume?: string | true;
  elsewhere?: boolean;
}

const ON_RESUMING = ['resume', 'name', 'elsewhere', 'host', 'join', 'bot', 'startTimeout', 'moveTimeout'];

async function resume(context: Context, game: Game, flags: PlayFlags): Promise<void> {
  const folder = dataFolderOf(context);
  const [changed] = Object.keys(flags).filter((key) => !ON_RESUMING.includes(key));
  if (changed)
    throw new UsageError(
      `A resumed game keeps its own options and file, so --${changed} cannot go with --resume.`,
    );
  const isWanted = (id: string) =>
    id.includes(`-${game.name}-`) && (!flags.elsewhere || isElsewhere(folder, id));
  const isByLink = flags.host !== undefined || flags.join !== undefined;
  const latest = () =>
    isByLink ? undefined : findUnfinished(folder, listSavedGames(folder).filter(isWanted));
  const path = typeof flags.resume === 'string' ? flags.resume : latest();
  if (await resumeRemote(context, game, path, flags)) return;
  if (path === undefined)
    throw new DataError(
      `There is no unfinished game of ${game.title} to resume. One saved with --record needs --resume FILE.`,
    );
  const { bots, playOn } = await savedOpponent(context, path, flags);
  if (!context.isPlain) return openDashboard(context, { screen: 'resume', path, game }, bots);
  const live = await withProgress(
    context.console,
    LiveGame.resuming(folder, systemClock, resolve(path), game),
  );
  const { setup } = live.recording;
  if (isDuel(setup)) await playOn(live);
  else if (setup.game === elsewhere) await adviseElsewhere(context.console, live);
  else await playPlain(context.console, live, {});
}

function isElsewhere(folder: DataFolder, id: string): boolean {
  const summary = summariseGame(folder, savedGamePath(folder, id));
  return 'header' in summary && summary.header.mode === elsewhere.mode;
}

async function startElsewhere(
  context: Context,
  game: Game,
  flags: PlayFlags,
  recordTo?: string,
): Promise<void> {
  if (game.name !== elsewhere.name) throw new UsageError(`Only ${elsewhere.title} has --elsewhere.`);
  const stray = flags.seed === undefined ? duelFlagIn(flags) : 'seed';
  if (stray !== undefined)
    throw new UsageError(`The fleet is elsewhere, so --${stray} cannot go with --elsewhere.`);
  const folder = dataFolderOf(context);
  const options = resolveOptions(
    elsewhere,
    flags.preset ?? elsewhere.defaultPreset.plain,
    typedOptions(game, flags),
  );
  const { player } = playerAndSeed(new SettingsStore(folder), flags.name);
  const request = gameElsewhere(setUp(elsewhere, options), player, recordTo);
  if (!context.isPlain) return openDashboard(context, { screen: 'begin', request });
  await adviseElsewhere(context.console, LiveGame.start(folder, systemClock, request));
}

async function start(context: Context, game: Game, flags: PlayFlags): Promise<void> {
  const { console, isPlain } = context;
  const preset = flags.preset ?? (isPlain ? game.defaultPreset.plain : game.defaultPreset.dashboard);
  const { name } = flags;
  const recordTo = flags.record === undefined ? undefined : recordTarget(flags.record);
  if (flags.elsewhere) return startElsewhere(context, game, flags, recordTo);
  if (duelFlagIn(flags) !== undefined) return openDuel(context, game, preset, flags, recordTo);
  const given = resolveOptions(game, preset, typedOptions(game, flags));
  if (!isPlain) {
    return openDashboard(context, {
      screen: 'start',
      // Whoever has chosen the rules wants to get on with the game.
      hasOpening: flags.preset === undefined && Object.keys(typedOptions(game, flags)).length === 0,
      game,
      preset,
      options: given,
      name,
      seed: flags.seed,
      recordTo,
    });
  }

  const folder = dataFolderOf(context);
  const settings = new SettingsStore(folder);
  const usual = settings.current.name || DEFAULT_NAME;
  const player = name === undefined && game.asksName ? await askName(console, usual) : name || usual;
  if (player === undefined) return;
  if (player !== usual) settings.remember({ name: player });

  const seed = flags.seed ?? freshSeed();
  const answers = await askOptions(console, game, given, { seed, player });
  if (!answers) return console.note(NOT_BEGUN);
  const setup = setUp(game, answers.options);
  const live = LiveGame.start(folder, systemClock, {
    setup,
    player,
    seed,
    isSeedChosen: flags.seed !== undefined,
    recordTo,
  });
  await playPlain(console, live, answers);
}

export const register: Register = (program, context) => {
  const command = program
    .command('play')
    .description('play a game')
    .argument('<game>', GAME_NAMES)
    .option('--name <NAME>', 'your name, which is remembered', cleanName)
    .addOption(seedFlag('any text; the same seed gives the same game, unranked'))
    .option('--record <FILE>', 'save the game in this file')
    .option('--resume [FILE]', 'go on with a saved game (default: the latest)')
    .addOption(
      new Option('--elsewhere', 'advice on a game that you play on a table').helpGroup(`${elsewhere.title}:`),
    );
  addGameFlags(addDuelFlags(command)).action((name: string, flags: PlayFlags) =>
    (flags.resume === undefined ? start : resume)(context, findGame(name), flags),
  );
};
