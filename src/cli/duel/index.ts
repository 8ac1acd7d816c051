import { Option, type Command } from 'commander';
import { UsageError } from '../../core/errors';
import type { Game, Setup } from '../../core/game';
import { optionText } from '../../core/game/options';
import { resolveOptions, setUp } from '../../core/game/setup';
import { duel, FRIEND, opponentNamed, REMOTE_FRIEND } from '../../games/battleship/duel';
import { LADDER, OPPONENTS } from '../../games/battleship/duel/opponents';
import type { Duel } from '../../games/battleship/duel/types';
import { systemClock } from '../../node/clock';
import { childPrograms } from '../../node/program/bot-process';
import { NOT_BEGUN } from '../../plain/dialogue/play';
import { askFleets } from '../../plain/duel/placing';
import { playDuel } from '../../plain/duel/play';
import type { BotSpec } from '../../play/contender/programs';
import { checkOpponent, opponentOf } from '../../play/duel/opponent';
import { placedFleets, startDuel } from '../../play/duel/start';
import { LiveGame, playerAndSeed } from '../../play/live/live-game';
import { setupOf } from '../../replay/parse';
import { summariseGame } from '../../store/saved-games';
import { SettingsStore } from '../../store/settings';
import { Context } from '../context';
import { dataFolderOf } from '../data-folder';
import { addBotFlags, botSpecs, type BotFlags } from '../flags';
import { typedOptions } from '../flags/game-flags';
import { openDashboard } from '../open-dashboard';

export interface DuelFlags extends BotFlags {
  against?: string;
  again?: boolean;
  salvo?: boolean;
  host?: string | true;
  join?: string;
  place?: string;
}

export function addDuelFlags(command: Command): Command {
  const ladder = LADDER.map(({ name }) => name).join(', ');
  const own = [
    new Option('--against <NAME>', `${ladder}, another strategy, ${FRIEND}, or a --bot's name`),
    new Option(
      '--host [ADDRESS:PORT]',
      'wait for a friend on another machine, and show the link to give them',
    ),
    new Option('--join <LINK>', 'join the friend who is hosting'),
    new Option('--again', 'a hit earns another shot'),
    new Option('--salvo', 'a turn is one shot for each of your ships afloat'),
    new Option(
      '--place <CELLS>',
      'skips placing: random, or the ends of each ship, such as "A1-A5 B1-B4 ..."',
    ),
  ];
  for (const option of own) command.addOption(option.helpGroup('Duels:'));
  return addBotFlags(command);
}

const opposingBots = (flags: DuelFlags): BotSpec[] => botSpecs(flags, [...OPPONENTS, { name: FRIEND }]);

const OPPONENT_FLAGS = ['against', 'host', 'join'] as const;

/** The first of a duel's flags that is given. */
export function duelFlagIn(flags: DuelFlags): string | undefined {
  return [...OPPONENT_FLAGS, 'again', 'salvo', 'place', 'bot'].find((key) => key in flags);
}

/** Throws a UsageError unless the flags name one opponent, in a game that has duels. */
function checkOpponentFlags(game: Game, flags: DuelFlags): void {
  const first = duelFlagIn(flags);
  const [opponent, second] = OPPONENT_FLAGS.filter((key) => key in flags);
  const another = second ?? (flags.bot && opponent !== 'against' ? 'bot' : undefined);
  if (game.name !== duel.name) throw new UsageError(`--${first} is for duels, which only ${duel.title} has.`);
  if (!opponent)
    throw new UsageError(`--${first} is for duels: name an opponent with --against, --host or --join.`);
  if (another) throw new UsageError(`A duel has one opponent, so --${another} cannot go with --${opponent}.`);
}

function duelSetup(game: Game, preset: string, flags: DuelFlags): Setup<Duel> {
  const typed = {
    ...typedOptions(game, flags),
    ...(flags.against === undefined ? REMOTE_FRIEND : opponentNamed(flags.against, opposingBots(flags))),
    again: optionText(flags.again ?? false),
    salvo: optionText(flags.salvo ?? false),
  };
  return setUp(duel, resolveOptions(duel, preset, typed));
}

/** Loaded only when it is wanted, so that no other game waits for it. */
const remote = () => import('./remote.js');

const hostAddress = ({ host }: DuelFlags) => (host === true ? undefined : host);

export async function openDuel(
  context: Context,
  game: Game,
  preset: string,
  flags: DuelFlags & { name?: string; seed?: string; preset?: string },
  recordTo?: string,
): Promise<void> {
  checkOpponentFlags(game, flags);
  const { name, seed, place, join } = flags;
  if (join !== undefined) {
    const [rule] = [
      ...Object.keys(typedOptions(game, flags)),
      ...(['preset', 'again', 'salvo'] as const).filter((key) => flags[key]),
    ];
    if (rule !== undefined)
      throw new UsageError(`The host chooses the rules, so --${rule} cannot go with --join.`);
    return (await remote()).meet(context, { role: 'guest', address: join, name, seed, place, recordTo });
  }

  const { console } = context;
  const folder = dataFolderOf(context);
  const setup = duelSetup(game, preset, flags);
  const request = { setup, ...playerAndSeed(new SettingsStore(folder), name, seed), recordTo };
  const [laid, bots] = [placedFleets(request, place), opposingBots(flags)];
  if (flags.host !== undefined)
    return (await remote()).meet(context, {
      role: 'host',
      address: hostAddress(flags),
      setup,
      seed,
      place,
      recordTo,
    });

  await checkOpponent(setup, bots, childPrograms);
  if (!context.isPlain) return openDashboard(context, { screen: 'begin', request, laid }, bots);
  const fleets = await askFleets(console, request, laid);
  if (!fleets) return console.note(NOT_BEGUN);
  const live = startDuel(folder, systemClock, request, fleets);
  await playDuel(console, live, opponentOf(live, bots, childPrograms));
}

/**
 * Goes on with a duel between two machines, if that is what the file or the flags name, and returns whether they did.
 * Without a file, --host means the latest that was hosted, and --join the one at that link.
 */
export async function resumeRemote(
  context: Context,
  game: Game,
  path: string | undefined,
  flags: DuelFlags,
): Promise<boolean> {
  const role = flags.host !== undefined ? 'host' : flags.join !== undefined ? 'guest' : undefined;
  const saved = path === undefined ? undefined : summariseGame(dataFolderOf(context), path);
  const header = saved && 'header' in saved ? saved.header : undefined;
  if (role) checkOpponentFlags(game, flags);
  else if (header?.options.opponent !== 'remote' || game.name !== duel.name) return false;
  await (await remote()).meetAgain(context, path, { role, address: flags.join ?? hostAddress(flags) });
  return true;
}

/** Whoever a saved game is against. A bot that cannot start would forfeit it, so that is tried before the game is opened. */
export async function savedOpponent(context: Context, path: string, flags: DuelFlags) {
  const [bots, saved] = [opposingBots(flags), summariseGame(dataFolderOf(context), path)];
  if (bots.length > 0 && 'header' in saved) await checkOpponent(setupOf(saved.header), bots, childPrograms);
  return {
    bots,
    playOn: (live: LiveGame) => playDuel(context.console, live, opponentOf(live, bots, childPrograms)),
  };
}
