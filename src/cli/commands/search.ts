import { InputFile } from '../../arena/input-file';
import { pickStrategies, rosterOf } from '../../core/lineup';
import { override } from '../../core/options';
import { optionSpecs, STANDARD } from '../../games/battleship/rules/options';
import { BattleshipSearch } from '../../games/battleship/search';
import { extraStrategies, strategies } from '../../games/battleship/strategies';
import { jsonFormat, textFormat } from '../../plain/search';
import type { NamedResult } from '../../plain/search';
import { Session } from '../../play/session';
import type { Context, Register } from '../context';
import { addBotFlags, botSpecs, formatFlag, seedFlag, seedOrFresh } from '../flags';
import type { BotFlags } from '../flags';
import { inputSource } from '../input-source';

interface SearchFlags extends BotFlags {
  until?: string;
  seed?: string;
  strategies: string;
  format: string;
}

async function runSearch(context: Context, path: string, flags: SearchFlags): Promise<void> {
  const { console } = context;
  const options = override(optionSpecs, STANDARD, { until: flags.until });
  const specs = botSpecs(flags, strategies);
  const chosen = pickStrategies(flags.strategies, rosterOf({ strategies, extraStrategies }), specs);
  const seed = seedOrFresh(context, flags.seed);
  const search = new BattleshipSearch(options, seed);
  const format = flags.format === 'json' ? jsonFormat(options, seed) : textFormat;
  const file = new InputFile(inputSource(context, path), options, (message) => console.note(message));
  // Few searches have a bot, and loading what runs one would slow the rest.
  const bots = specs.length > 0 ? (await import('../search-bots.js')).startBots(context, specs, options) : [];

  try {
    for await (const { gameNumber, board } of file.games()) {
      const results: NamedResult[] = chosen.map((strategy) => ({
        strategy: strategy.name,
        title: strategy.title ?? strategy.name,
        ...search.setStrategy(strategy).search(board, gameNumber),
      }));
      for (const bot of bots) {
        const match = search.begin(board, gameNumber);
        const fault = await new Session(match, gameNumber).playToEnd(bot);
        results.push({
          strategy: bot.name,
          title: bot.name,
          fault: fault?.summary,
          ...search.resultOf(match.view),
        });
      }
      await console.stream(format.game(gameNumber, results));
    }
  } finally {
    await Promise.all(bots.map((bot) => bot.close()));
  }
  await console.stream(format.end());
  if (file.badGames > 0) context.exitStatus = 1;
}

export const register: Register = (program, context) => {
  const command = program
    .command('search')
    .description('the Battleship assignment: run strategies on each game of a file')
    .argument('[FILE]', 'one game a line, or - for stdin', 'input.txt')
    .option('--until <WHEN>', 'located or sunk (default: located)')
    .option('--strategies <A,B>', strategies.map(({ name }) => name).join(', '), 'sweep,random,strategic')
    .addOption(seedFlag())
    .addOption(formatFlag('text', 'json'));
  addBotFlags(command).action((path: string, flags: SearchFlags) => runSearch(context, path, flags));
};
