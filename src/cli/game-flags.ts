import { Option } from 'commander';
import type { Command } from 'commander';
import { UsageError } from '../core/errors';
import type { Game } from '../core/game';
import { games } from '../games';

export const GAME_NAMES = games.map(({ name }) => name).join(', ');

const allSpecs = [
  ...new Map(games.flatMap((game) => game.optionSpecs).map((spec) => [spec.key, spec])).values(),
];

function helpFor({ title, presets, optionSpecs }: Game): string {
  const line = (term: string, help: string) => `  ${term.padEnd(28)}${help}`;
  return [
    `\n${title}:`,
    ...presets.map(({ name, summary }) => line(`--preset ${name}`, summary)),
    ...optionSpecs.map(({ key, argument = '', help }) => line(`--${key} ${argument}`, help)),
  ].join('\n');
}

/** Every game's flags, since the game is not known until the line is parsed. Help lists them by game. */
export function addGameFlags(command: Command): Command {
  command.option('--preset <NAME>', 'a set of options, which flags override');
  for (const { key, argument } of allSpecs) {
    const flags = argument ? [`--${key} <${argument}>`] : [`--${key}`, `--no-${key}`];
    for (const flag of flags) command.addOption(new Option(flag).hideHelp());
  }
  return command.addHelpText('after', games.map(helpFor).join('\n'));
}

/** The game's options that were given, as text. */
export function typedOptions(game: Game, flags: object): Record<string, string> {
  const typed: Record<string, string> = {};
  for (const { key } of allSpecs) {
    const value = (flags as Record<string, string | boolean | undefined>)[key];
    if (value === undefined) continue;
    if (!game.optionSpecs.some((spec) => spec.key === key)) {
      const own = game.optionSpecs.map((spec) => `--${spec.key}`).join(', ');
      throw new UsageError(`${game.title} has no --${key}. Its options are ${own}.`);
    }
    typed[key] = String(value);
  }
  return typed;
}
