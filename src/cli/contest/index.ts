import { Option, type Command } from 'commander';
import { checkMeasurable, DEFAULT_GAMES, type BenchmarkPlan } from '../../arena/benchmark';
import { Deals } from '../../arena/benchmark/deals';
import { entryOrder, FreeNames, modulePaths, pickStrategies, rosterOf } from '../../core/game/lineup';
import { freshSeed } from '../../core/game/random';
import { resolveOptions, setUpUnattended } from '../../core/game/setup';
import { LIMITS } from '../../core/limits';
import { findGame } from '../../games';
import { childPrograms } from '../../node/program/bot-process';
import { workerThreads } from '../../node/threads';
import { ProgressBar } from '../../plain/io/progress-bar';
import { Bot } from '../../play/contender/bot';
import { builtIns } from '../../play/contender/built-in';
import type { Context } from '../context';
import {
  addBotFlags,
  botSpecs,
  formatFlag,
  gameNumberFlag,
  integerFlag,
  seedFlag,
  type BotFlags,
} from '../flags';
import { addGameFlags, GAME_NAMES, typedOptions } from '../flags/game-flags';
import type { OutputFlags } from '../output';
import { BotClass } from './bot-class';
import { dealSource, type DealFlags } from './deal-source';
import { openModules } from './strategy-modules';

/** The flags that `bench` and `watch` share. */
export interface ContestFlags extends BotFlags, DealFlags, OutputFlags {
  preset?: string;
  strategies?: string;
  bots?: string;
  jobs?: number;
}

export interface PlannedContest {
  plan: BenchmarkPlan;
  /** To be called when it is over: removes what was compiled. */
  cleanUp(): void;
}

export function addContestFlags(command: Command): Command {
  command
    .argument('<game>', GAME_NAMES)
    .option(
      '--strategies <A,B>',
      'built-in strategies, or paths of JavaScript modules (default: all but admiral)',
    )
    .addOption(integerFlag('--games <N>', `how many games (default: ${DEFAULT_GAMES})`, 1, LIMITS.games))
    .addOption(gameNumberFlag())
    .addOption(new Option('--exact', 'play every deal').conflicts(['games', 'input']))
    .addOption(new Option('--input <FILE>', "play a Battleship input file's games").conflicts('games'))
    .addOption(seedFlag())
    .addOption(
      integerFlag('--jobs <N>', 'threads, and bots at once (default: one for each core)', 1, LIMITS.jobs),
    )
    .addOption(formatFlag('text', 'json', 'csv', 'html'))
    .option(
      '--bots <DIR>',
      "enter each bot in a folder, or in a course site's zip. They run with your rights: there is no sandbox",
    );
  return addGameFlags(addBotFlags(command));
}

/** `warn` is told of what is skipped: an input file's bad games, and files that are no bots. */
export async function planContest(
  context: Context,
  gameName: string,
  flags: ContestFlags,
  warn: (message: string) => void,
): Promise<PlannedContest> {
  const game = findGame(gameName);
  const options = resolveOptions(game, flags.preset ?? game.defaultPreset.bench, typedOptions(game, flags));
  const setup = setUpUnattended(game, options);
  checkMeasurable(setup);
  const specs = botSpecs(flags, game.strategies);
  const names = new FreeNames([...rosterOf(game), ...specs, { name: 'none' }]);
  const botClass = flags.bots === undefined ? undefined : await BotClass.open(flags.bots, names, warn);
  const list = flags.strategies ?? game.strategies.map(({ name }) => name).join();
  const named = [...specs, ...(botClass?.members ?? [])];
  const paths = modulePaths(list, named);
  const others = [...named, ...paths.map((name) => ({ name }))];
  const strategies =
    flags.strategies === undefined ? game.strategies : pickStrategies(list, rosterOf(game), others);
  const deals = new Deals(setup, flags.seed ?? freshSeed(), await dealSource(context, setup, flags, warn));
  const modules = await openModules(paths, deals, flags, names);

  const jobs = Math.min(flags.jobs ?? workerThreads.cores, LIMITS.jobs);
  const built = await botClass?.build(flags, jobs, new ProgressBar(context.console.streams.stderr));
  const bots = [...specs, ...(built ?? [])].map((spec) => new Bot(spec, setup, childPrograms));
  return {
    // Even one job runs on a worker, so that this thread can always answer Ctrl-C.
    plan: {
      deals,
      contenders: [...entryOrder(list, builtIns(strategies, setup), modules), ...bots],
      runOn: { threads: workerThreads, jobs },
    },
    cleanUp: () => botClass?.cleanUp(),
  };
}
