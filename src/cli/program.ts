import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { UsageError, UserError } from '../core/errors';
import { pickByName, printable } from '../core/text';
import { PACKAGE_ROOT } from '../node/package-root';
import { Context, type Environment, type Register } from './context';
import { openDashboard } from './open-dashboard';

const COMMANDS: { name: string; load(): Promise<{ register: Register }> }[] = [
  { name: 'play', load: () => import('./commands/play.js') },
  { name: 'daily', load: () => import('./commands/daily.js') },
  { name: 'learn', load: () => import('./commands/learn.js') },
  { name: 'stats', load: () => import('./commands/stats.js') },
  { name: 'watch', load: () => import('./commands/watch.js') },
  { name: 'search', load: () => import('./commands/search/index.js') },
  { name: 'bench', load: () => import('./commands/bench.js') },
  { name: 'replay', load: () => import('./commands/replay.js') },
  { name: 'review', load: () => import('./commands/review.js') },
  { name: 'scores', load: () => import('./commands/scores.js') },
  { name: 'bot', load: () => import('./commands/bot.js') },
  { name: 'deal', load: () => import('./commands/deal.js') },
  { name: 'grade', load: () => import('./commands/grade/index.js') },
  { name: 'applet', load: () => import('./commands/applet.js') },
];

const NO_TERMINAL = `The dashboard needs a terminal. These commands work without one:
  gridseek play <rescue|battleship|sugar> --plain
  gridseek search [FILE]
  gridseek bench <game>
  gridseek --help`;

function define(program: Command, context: Context): void {
  const { stdout, stderr } = context.console.streams;
  const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as {
    version: string;
  };
  program
    .name('gridseek')
    .description(
      'Three grid-search games: play them, race strategies and replay every turn.\nWithout a command, it opens the dashboard.',
    )
    .usage('[command] [options]')
    .version(version)
    .option('--data-dir <DIR>', 'where scores, settings and saved games are kept')
    .option('--plain', 'line by line, with no cursor movement')
    .option('--ascii', 'draw with ASCII characters only')
    .option('--no-color', 'draw without colour')
    .option('--no-mouse', 'leave the mouse to the terminal')
    .option('--no-animation', 'nothing moves unless you ask it to')
    .option('--sound', 'play music and sounds')
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) =>
        write(
          text
            .replace(/^error:/, 'gridseek:')
            .split('\n')
            .map(printable)
            .join('\n'),
        ),
    });
}

/** Loads only the commands that the arguments could mean, which keeps each one quick to start. */
async function register(program: Command, context: Context, args: readonly string[]): Promise<void> {
  const wantsHelp = args.some((arg) => ['help', '--help', '-h'].includes(arg));
  const first = COMMANDS.find(({ name }) => name === args[0]);
  const possible = first ? [first] : COMMANDS.filter(({ name }) => wantsHelp || args.includes(name));
  for (const command of possible) (await command.load()).register(program, context);
  program.helpCommand(wantsHelp).action(async () => {
    const [unknown] = program.args;
    if (unknown?.startsWith('-'))
      throw new UsageError(`Unknown option ${printable(unknown)}. See gridseek --help.`);
    if (unknown !== undefined) {
      const { name } = pickByName('command', unknown, COMMANDS);
      throw new UsageError(`Commands are typed in lower case: did you mean "${name}"?`);
    }
    if (context.isPlain) throw new UsageError(NO_TERMINAL);
    await openDashboard(context, { screen: 'home' });
  });
  // After the commands, which would inherit these. They let a mistyped command reach the suggestion above.
  program.allowExcessArguments().allowUnknownOption();
}

export function createCli(environment: Environment): {
  context: Context;
  run(args: string[]): Promise<number>;
} {
  const program = new Command();
  const context = new Context(environment, program);

  async function run(args: string[]): Promise<number> {
    define(program, context);
    await register(program, context, args);
    try {
      await program.parseAsync(args, { from: 'user' });
      return context.exitStatus;
    } catch (error) {
      if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
      if (!(error instanceof UserError)) throw error;
      context.console.note(`gridseek: ${error.message}`);
      return error.exitStatus;
    } finally {
      await context.console.stopReading();
    }
  }
  return { context, run };
}
