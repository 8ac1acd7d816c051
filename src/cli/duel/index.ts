import { Option, type Command } from 'commander';
import { UsageError } from '../../core/errors';
import type { Game, Setup } from '../../core/game';
import { optionText } from '../../core/game/options';
import { resolveOptions, setUp } from '../../core/game/setup';
import { normalise } from '../../core/text';
import { duel, FRIEND, opponentNamed } from '../../games/battleship/duel';
import { LADDER, OPPONENTS } from '../../games/battleship/duel/opponents';
import { completeAtRandom, readFleet } from '../../games/battleship/duel/placing';
import type { Duel } from '../../games/battleship/duel/types';
import type { Layout } from '../../games/battleship/rules/types';
import { systemClock } from '../../node/clock';
import { childPrograms } from '../../node/program/bot-process';
import { NOT_BEGUN, playPlain } from '../../plain/dialogue/play';
import { askFleets } from '../../plain/duel/placing';
import type { BotSpec } from '../../play/contender/programs';
import { checkOpponent, opponentOf } from '../../play/duel/opponent';
import { placersOf, placingRandom, startDuel, type DuelRequest } from '../../play/duel/start';
import { LiveGame, playerAndSeed } from '../../play/live/live-game';
import { setupOf } from '../../replay/parse';
import type { DataFolder } from '../../store/data-folder';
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
  place?: string;
}

export function addDuelFlags(command: Command): Command {
  const ladder = LADDER.map(({ name }) => name).join(', ');
  const own = [
    new Option('--against <NAME>', `${ladder}, another strategy, ${FRIEND}, or a --bot's name`),
    new Option('--again', 'a hit earns another shot'),
    new Option(
      '--place <CELLS>',
      'skips placing: random, or the ends of each ship, such as "A1-A5 B1-B4 ..."',
    ),
  ];
  for (const option of own) command.addOption(option.helpGroup('Duels:'));
  return addBotFlags(command);
}

const opposingBots = (flags: DuelFlags): BotSpec[] => botSpecs(flags, [...OPPONENTS, { name: FRIEND }]);

/** Undefined for a solo game. Throws a UsageError if a duel's flags are given without one. */
export function duelSetup(game: Game, preset: string, flags: DuelFlags): Setup<Duel> | undefined {
  const stray = (['against', 'again', 'place', 'bot'] as const).find((key) => flags[key] !== undefined);
  if (stray === undefined) return undefined;
  if (game.name !== duel.name) throw new UsageError(`--${stray} is for duels, which only ${duel.title} has.`);
  if (flags.against === undefined)
    throw new UsageError(`--${stray} is for duels: name an opponent with --against.`);
  const typed = {
    ...typedOptions(game, flags),
    ...opponentNamed(flags.against, opposingBots(flags)),
    again: optionText(flags.again ?? false),
  };
  return setUp(duel, resolveOptions(duel, preset, typed));
}

/** The fleets that --place lays: the player's or, at random, a friend's too. */
function placedFleets(request: DuelRequest, place: string | undefined): Layout[] {
  const { options } = request.setup;
  if (place === undefined) return [];
  if (normalise(place) !== 'random') return [readFleet(options, place)];
  return placersOf(request).map((_, side) => completeAtRandom(options, [], placingRandom(request, side)));
}

export async function openDuel(
  context: Context,
  setup: Setup<Duel>,
  flags: DuelFlags & { name?: string; seed?: string },
  recordTo?: string,
): Promise<void> {
  const { console } = context;
  const folder = dataFolderOf(context);
  const request = { setup, ...playerAndSeed(new SettingsStore(folder), flags.name, flags.seed), recordTo };
  const [laid, bots] = [placedFleets(request, flags.place), opposingBots(flags)];
  await checkOpponent(setup, bots, childPrograms);
  if (!context.isPlain) return openDashboard(context, { screen: 'begin', request, laid }, bots);
  const fleets = await askFleets(console, request, laid);
  if (!fleets) return console.note(NOT_BEGUN);
  const live = startDuel(folder, systemClock, request, fleets);
  await playPlain(console, live, { opponent: opponentOf(live, bots, childPrograms) });
}

/** Whoever a saved game is against. A bot that cannot start would forfeit it, so that is tried before the game is opened. */
export async function savedOpponent(folder: DataFolder, path: string, flags: DuelFlags) {
  const [bots, saved] = [opposingBots(flags), summariseGame(folder, path)];
  if (bots.length > 0 && 'header' in saved) await checkOpponent(setupOf(saved.header), bots, childPrograms);
  return { bots, opponentIn: (live: LiveGame) => opponentOf(live, bots, childPrograms) };
}
