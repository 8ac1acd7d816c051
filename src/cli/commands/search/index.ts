import { InputFile, type InputGame } from '../../../arena/input-file';
import { entryOrder, modulePaths, pickStrategies, rosterOf } from '../../../core/game/lineup';
import { resolveOptions } from '../../../core/game/setup';
import type { Strategy } from '../../../core/game/strategy';
import { rulebook } from '../../../games/battleship/rules/options';
import type { Battleship } from '../../../games/battleship/rules/types';
import { BattleshipSearch } from '../../../games/battleship/search';
import { extraStrategies, strategies } from '../../../games/battleship/strategies';
import { jsonFormat, textFormat, type NamedResult } from '../../../plain/reports/search';
import { playToEnd, type Contender } from '../../../play/contender';
import { Session } from '../../../play/session';
import type { Context, Register } from '../../context';
import { addBotFlags, botSpecs, formatFlag, seedFlag, seedOrFresh, type BotFlags } from '../../flags';
import { inputSource } from '../../flags/input-source';
import { addRulebookFlags, givenOptions } from '../../flags/option-flags';
import type { OutsideContenders } from './outside';

interface SearchFlags extends BotFlags {
  preset: string;

  seed?: string;
  strategies: string;
  format: string;
}

async function searchWith(
  search: BattleshipSearch,
  contender: Strategy<Battleship> | Contender,
  game: InputGame,
): Promise<NamedResult> {
  const { gameNumber, board } = game;
  const names = { strategy: contender.name, title: contender.title ?? contender.name };
  if ('prepare' in contender) return { ...names, ...search.setStrategy(contender).search(board, gameNumber) };
  const match = search.begin(board, gameNumber);
  const fault = await playToEnd(contender, new Session(match, game));
  return { ...names, fault: fault?.summary, ...search.resultOf(match.view) };
}

async function runSearch(context: Context, path: string, flags: SearchFlags): Promise<void> {
  const { console } = context;
  const options = resolveOptions(rulebook, flags.preset, givenOptions(rulebook.optionSpecs, flags));
  const specs = botSpecs(flags, strategies);
  const paths = modulePaths(flags.strategies, specs);
  const others = [...specs, ...paths.map((name) => ({ name }))];
  const chosen = pickStrategies(flags.strategies, rosterOf({ strategies, extraStrategies }), others);
  const seed = seedOrFresh(context, flags.seed);
  const search = new BattleshipSearch(options, seed);
  const format = flags.format === 'json' ? jsonFormat(options, seed) : textFormat;
  const file = new InputFile(inputSource(context, path), options, (message) => console.note(message));
  // Few searches have a bot or a module, and loading what runs them would slow the rest.
  const { modules, bots }: OutsideContenders =
    others.length > 0
      ? await (await import('./outside.js')).openOutside(context, { paths, specs }, { options, seed }, flags)
      : { modules: new Map(), bots: [] };
  const contenders = [...entryOrder(flags.strategies, chosen, modules), ...bots];

  try {
    for await (const game of file.games()) {
      const results: NamedResult[] = [];
      for (const contender of contenders) results.push(await searchWith(search, contender, game));
      await console.stream(format.game(game.gameNumber, results));
    }
  } finally {
    await Promise.all([...modules.values(), ...bots].map(async (contender) => contender.close?.()));
  }
  await console.stream(format.end());
  if (file.badGames > 0) context.exitStatus = 1;
}

export const register: Register = (program, context) => {
  const command = program
    .command('search')
    .description('the Battleship assignment: run strategies on each game of a file')
    .argument('[FILE]', 'one game a line, or - for stdin', 'input.txt')

    .option(
      '--strategies <A,B>',
      `${strategies.map(({ name }) => name).join(', ')}, or the path of a JavaScript module`,
      'sweep,random,strategic',
    )
    .addOption(seedFlag())
    .addOption(formatFlag('text', 'json'));
  addRulebookFlags(command, rulebook, 'standard');
  addBotFlags(command).action((path: string, flags: SearchFlags) => runSearch(context, path, flags));
};
