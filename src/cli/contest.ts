import { Option } from 'commander';
import type { Command } from 'commander';
import { DEFAULT_GAMES } from '../arena/benchmark';
import type { BenchmarkPlan } from '../arena/benchmark';
import { Bot } from '../arena/bot';
import { Deals } from '../arena/deals';
import type { DealSource } from '../arena/deals';
import { InputFile } from '../arena/input-file';
import { LIMITS } from '../core/limits';
import { pickStrategies, rosterOf } from '../core/lineup';
import { freshSeed } from '../core/random';
import { resolveOptions, setUpUnattended } from '../core/setup';
import type { Setup } from '../core/setup';
import { findGame } from '../games';
import { childPrograms } from '../node/bot-process';
import { workerThreads } from '../node/threads';
import type { Context } from './context';
import { addBotFlags, botSpecs, formatFlag, integerFlag, seedFlag } from './flags';
import type { BotFlags } from './flags';
import { addGameFlags, GAME_NAMES, typedOptions } from './game-flags';
import { inputSource } from './input-source';
import type { OutputFlags } from './output';

/** The flags that `bench` and `watch` share. */
export interface ContestFlags extends BotFlags, OutputFlags {
  preset?: string;
  strategies?: string;
  games?: number;
  exact?: boolean;
  input?: string;
  seed?: string;
  jobs?: number;
}

/** Told of an input file's bad games and skipped lines. */
type Warn = (message: string) => void;

export function addContestFlags(command: Command): Command {
  command
    .argument('<game>', GAME_NAMES)
    .option('--strategies <A,B>', 'the built-in strategies to enter (default: all but admiral)')
    .addOption(integerFlag('--games <N>', `how many games (default: ${DEFAULT_GAMES})`, 1, LIMITS.games))
    .addOption(new Option('--exact', 'play every deal').conflicts(['games', 'input']))
    .addOption(new Option('--input <FILE>', "play a Battleship input file's games").conflicts('games'))
    .addOption(seedFlag())
    .addOption(integerFlag('--jobs <N>', 'worker threads (default: one for each core)', 1, LIMITS.jobs))
    .addOption(formatFlag('text', 'json', 'csv'));
  return addGameFlags(addBotFlags(command));
}

async function dealSource(
  context: Context,
  setup: Setup,
  flags: ContestFlags,
  warn: Warn,
): Promise<DealSource> {
  if (flags.exact) return { kind: 'exact' };
  if (flags.input === undefined) return { kind: 'seeded', games: flags.games ?? DEFAULT_GAMES };
  const file = InputFile.forSetup(inputSource(context, flags.input), setup, warn);
  const deals = await file.allGames();
  if (file.badGames > 0) context.exitStatus = 1;
  return { kind: 'given', deals };
}

export async function planContest(
  context: Context,
  gameName: string,
  flags: ContestFlags,
  warn: Warn,
): Promise<BenchmarkPlan> {
  const game = findGame(gameName);
  const options = resolveOptions(game, flags.preset ?? game.defaultPreset.bench, typedOptions(game, flags));
  const setup = setUpUnattended(game, options);
  const specs = botSpecs(flags, game.strategies);
  const strategies =
    flags.strategies === undefined
      ? game.strategies
      : pickStrategies(flags.strategies, rosterOf(game), specs);
  const deals = new Deals(setup, flags.seed ?? freshSeed(), await dealSource(context, setup, flags, warn));
  const bots = specs.map((spec) => new Bot(spec, setup, childPrograms));
  return {
    deals,
    strategies,
    bots,
    // Even one job runs on a worker, so that this thread can always answer Ctrl-C.
    runOn: {
      threads: workerThreads,
      jobs: Math.min(flags.jobs ?? workerThreads.cores, deals.span, LIMITS.jobs),
    },
  };
}
