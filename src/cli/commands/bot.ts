import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deals, type DealSource } from '../../arena/benchmark/deals';
import { UsageError } from '../../core/errors';
import { resolveOptions, setUpUnattended } from '../../core/game/setup';
import { withFile } from '../../core/host/storage';
import { pickByName, printable } from '../../core/text';
import { findGame } from '../../games';
import { PACKAGE_ROOT } from '../../node/package-root';
import { commandLine, PYTHON_BOT, utf16Sources } from '../../node/program/bot-command';
import { childPrograms } from '../../node/program/bot-process';
import { checkBot } from '../../plain/reports/bot-check';
import { Bot } from '../../play/contender/bot';
import type { Context, Register } from '../context';
import {
  addTimeoutFlags,
  botSpec,
  gameNumberFlag,
  integerFlag,
  seedFlag,
  seedOrFresh,
  type TimeoutFlags,
} from '../flags';
import { addGameFlags, GAME_NAMES, typedOptions } from '../flags/game-flags';

const LANGUAGES = [
  { name: 'python', file: 'bot.py' },
  { name: 'java', file: 'Bot.java' },
  { name: 'javascript', file: 'bot.js' },
];

const GAMES_CHECKED = 3;

interface CheckFlags extends TimeoutFlags {
  preset?: string;
  games?: number;
  game?: number;
  transcript?: boolean;
  seed?: string;
}

async function runInit(
  { console }: Context,
  language: string,
  gameName: string,
  output?: string,
): Promise<void> {
  const { file } = pickByName('language', language, LANGUAGES);
  const { name, title } = findGame(gameName);
  const starter = join(PACKAGE_ROOT, 'starters', name, file);
  if (!existsSync(starter)) throw new UsageError(`${title} has no starter bot in ${language}.`);
  const source = readFileSync(starter, 'utf8');
  if (output === undefined) return console.stream(source);
  if (existsSync(output)) throw new UsageError(printable(`${output} already exists, so it is left alone.`));
  withFile(output, () => writeFileSync(output, source, { flag: 'wx' }));
  console.note(printable(`Wrote ${output}.`));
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
  const source: DealSource =
    flags.game === undefined
      ? { kind: 'seeded', games: flags.games ?? GAMES_CHECKED }
      : { kind: 'given', deals: [{ gameNumber: flags.game }] };
  const deals = new Deals(setup, seedOrFresh(context, flags.seed), source);
  const command = commandLine(words);
  const bot = new Bot(botSpec('bot', command, flags), setup, childPrograms);
  const fileAdvice = utf16Sources(command).map(
    (path) =>
      `${printable(path)} is saved as UTF-16, which PowerShell's > writes and no compiler reads. Save it as UTF-8, or write it again with "gridseek bot init --output".`,
  );
  try {
    if (
      !(await checkBot(context.console, bot, deals, {
        fileAdvice,
        showsTranscript: flags.transcript === true,
      }))
    )
      context.exitStatus = 1;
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
    .option('--output <FILE>', 'write it to a new file')
    .action((language: string, game: string, { output }: { output?: string }) =>
      runInit(context, language, game, output),
    );

  const check = bot
    .command('check')
    .description('play a few games against a bot, and explain what it gets wrong')
    .argument('<game>', GAME_NAMES)
    .argument('<COMMAND...>', `how to run it, such as "${PYTHON_BOT}"`)
    .addOption(integerFlag('--games <N>', `how many games (default: ${GAMES_CHECKED})`, 1, 1000))
    .addOption(gameNumberFlag())
    .option('--transcript', 'show every line: > to the bot, and < from it')
    .addOption(seedFlag())
    .showHelpAfterError(`Put COMMAND in quotes if it has options of its own: "${PYTHON_BOT} --depth 3".`);
  addGameFlags(addTimeoutFlags(check)).action((game: string, words: string[], flags: CheckFlags) =>
    runCheck(context, game, words, flags),
  );
};
