import { Option, type Command } from 'commander';
import { UsageError } from '../../core/errors';
import { parseInteger } from '../../core/game/options';
import { freshSeed } from '../../core/game/random';
import { checkSeed, cleanName, LIMITS } from '../../core/limits';
import { normalise, pickByName, quote } from '../../core/text';
import { PYTHON_BOT } from '../../node/program/bot-command';
import { DEFAULT_TIMEOUTS, type BotSpec } from '../../play/contender/programs';
import type { Context } from '../context';

const HOUR_MS = 3_600_000;
/** What comes before the = of a command that was given no name: "python3 bot.py --depth". */
const STARTS_COMMAND = /\s--?[a-z]|\s\S+\.(py|[cm]?js|java|jar|sh|exe)\s+\S/i;

export interface TimeoutFlags {
  startTimeout: number;
  moveTimeout: number;
}

export interface BotFlags extends TimeoutFlags {
  bot?: string[];
}

export function integerFlag(flags: string, help: string, least: number, most: number): Option {
  return new Option(flags, help).argParser((text) => parseInteger(flags.split(' ')[0]!, text, least, most));
}

export function choiceFlag(flags: string, choices: readonly string[], help = choices.join(', ')): Option {
  const items = choices.map((name) => ({ name }));
  const option = new Option(flags, help);
  const kind = option.name() === 'format' ? 'format' : `${option.long} choice`;
  return option.argParser((text) => pickByName(kind, text, items).name);
}

export function formatFlag(...formats: string[]): Option {
  return choiceFlag('--format <FORMAT>', formats).default('text');
}

export function gameNumberFlag(): Option {
  return integerFlag('--game <N>', 'play only this deal of the seed', 1, LIMITS.games);
}

export function seedFlag(help = 'any text; the same seed gives the same games'): Option {
  return new Option('--seed <SEED>', help).argParser(checkSeed);
}

/** The given seed, or a fresh one, which is then shown so that the run can be repeated. */
export function seedOrFresh(context: Context, given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = freshSeed();
  context.console.note(`Seed: ${seed}`);
  return seed;
}

export function addTimeoutFlags(command: Command): Command {
  return command
    .addOption(
      integerFlag('--start-timeout <MS>', "time for a bot's start and first move", 1, HOUR_MS).default(
        DEFAULT_TIMEOUTS.startTimeoutMs,
      ),
    )
    .addOption(
      integerFlag('--move-timeout <MS>', "time for each of a bot's later moves", 1, HOUR_MS).default(
        DEFAULT_TIMEOUTS.moveTimeoutMs,
      ),
    );
}

export function addBotFlags(command: Command): Command {
  const collect = (value: string, earlier: string[] = []) => [...earlier, value];
  return addTimeoutFlags(
    command.option('--bot <NAME=COMMAND>', 'enter an outside program; repeatable', collect),
  );
}

export function botSpec(name: string, command: string, flags: TimeoutFlags): BotSpec {
  return { name, command, startTimeoutMs: flags.startTimeout, moveTimeoutMs: flags.moveTimeout };
}

export function botSpecs(flags: BotFlags, strategies: readonly { name: string }[]): BotSpec[] {
  const taken = new Set(strategies.map(({ name }) => name));
  return (flags.bot ?? []).map((text) => {
    const [, typedName = '', command = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
    const name = STARTS_COMMAND.test(typedName) ? '' : cleanName(typedName);
    if (name === '' || command.trim() === '') {
      throw new UsageError(
        `${quote(text)} is invalid: give --bot as NAME=COMMAND, such as --bot "mine=${PYTHON_BOT}".`,
      );
    }
    if (taken.has(normalise(name)))
      throw new UsageError(`The name ${quote(name)} is taken: give the bot another.`);
    taken.add(normalise(name));
    return botSpec(name, command, flags);
  });
}
