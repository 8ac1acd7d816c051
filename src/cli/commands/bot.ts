import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bot } from '../../arena/bots/bot';
import { Deals } from '../../arena/deals';
import { PACKAGE_ROOT } from '../../core/package-root';
import { resolveOptions, setUpUnattended } from '../../core/setup';
import { pickByName } from '../../core/text';
import { findGame } from '../../games';
import { checkBot } from '../../plain/bot-check';
import type { Context, Register } from '../context';
import { addTimeoutFlags, botSpec, integerFlag, seedFlag, seedOrFresh } from '../flags';
import type { TimeoutFlags } from '../flags';
import { addGameFlags, GAME_NAMES, typedOptions } from '../game-flags';

const LANGUAGES = [
  { name: 'python', file: 'bot.py' },
  { name: 'java', file: 'Bot.java' },
  { name: 'javascript', file: 'bot.js' },
];

interface CheckFlags extends TimeoutFlags {
  preset?: string;
  games: number;
  seed?: string;
}

/** One word is a whole command line. Of several, the shell has taken the quotes off, so they go back on. */
function commandLine(words: string[]): string {
  return words.map((word) => (words.length > 1 && /\s/.test(word) ? `"${word}"` : word)).join(' ');
}

async function runCheck(
  context: Context,
  gameName: string,
  words: string[],
  flags: CheckFlags,
): Promise<void> {
  const game = findGame(gameName);
  const options = resolveOptions(game, flags.preset ?? game.defaultPreset.bench, typedOptions(game, flags));
  const setup = setUpUnattended(game, options);
  const deals = new Deals(setup, seedOrFresh(context, flags.seed), { kind: 'seeded', games: flags.games });
  const bot = new Bot(botSpec('bot', commandLine(words), flags), setup);
  try {
    if (!(await checkBot(context.console, bot, deals))) context.exitStatus = 1;
  } finally {
    await bot.close();
  }
}

export const register: Register = (program, context) => {
  const bot = program.command('bot').description('start or check a bot of your own');

  bot
    .command('init')
    .description('print a working single-file bot')
    .argument('<language>', LANGUAGES.map(({ name }) => name).join(', '))
    .argument('<game>', GAME_NAMES)
    .action(async (language: string, game: string) => {
      const { file } = pickByName('language', language, LANGUAGES);
      await context.console.stream(
        readFileSync(join(PACKAGE_ROOT, 'starters', findGame(game).name, file), 'utf8'),
      );
    });

  const check = bot
    .command('check')
    .description('play a few games against a bot, and explain what it gets wrong')
    .argument('<game>', GAME_NAMES)
    .argument('<COMMAND...>', 'how to run it, such as "python3 bot.py"')
    .addOption(integerFlag('--games <N>', 'how many games', 1, 1000).default(3))
    .addOption(seedFlag())
    .showHelpAfterError('Put COMMAND in quotes if it has options of its own: "python3 -u bot.py".');
  addGameFlags(addTimeoutFlags(check)).action((game: string, words: string[], flags: CheckFlags) =>
    runCheck(context, game, words, flags),
  );
};
