import { Option, type Command } from 'commander';
import type { BotSpec } from '../arena/programs';
import { UsageError } from '../core/errors';
import type { Game } from '../core/game';
import { optionText } from '../core/options';
import { resolveOptions, setUp, type Setup } from '../core/setup';
import { normalise } from '../core/text';
import { duel, FRIEND, opponentNamed } from '../games/battleship/duel';
import { LADDER, OPPONENTS } from '../games/battleship/duel/opponents';
import { completeAtRandom, readFleet } from '../games/battleship/duel/placing';
import type { Duel } from '../games/battleship/duel/types';
import type { Layout } from '../games/battleship/rules/types';
import { placersOf, placingRandom, type DuelRequest } from '../play/duel';
import { addBotFlags, botSpecs, type BotFlags } from './flags';
import { typedOptions } from './game-flags';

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

export const opposingBots = (flags: DuelFlags): BotSpec[] =>
  botSpecs(flags, [...OPPONENTS, { name: FRIEND }]);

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
export function placedFleets(request: DuelRequest, place: string | undefined): Layout[] {
  const { options } = request.setup;
  if (place === undefined) return [];
  if (normalise(place) !== 'random') return [readFleet(options, place)];
  return placersOf(request).map((_, side) => completeAtRandom(options, [], placingRandom(request, side)));
}
