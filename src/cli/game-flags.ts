import { Option } from 'commander';
import type { Command } from 'commander';
import { UsageError } from '../core/errors';
import type { Game } from '../core/game';
import { games } from '../games';

export const GAME_NAMES = games.map(({ name }) => name).join(', ');

const allSpecs = [
  ...new Map(games.flatMap((game) => game.optionSpecs).map((spec) => [spec.key, spec])).values(),
];

function presetsHelp({ name, presets }: Game): string[] {
  return presets.map((preset) => `  ${`${name} --preset ${preset.name}`.padEnd(30)}${preset.summary}`);
}

/** Every game's flags, since the game is not known until the line is parsed. */
export function addGameFlags(command: Command): Command {
  command.option('--preset <NAME>', 'a set of options, which flags override');
  for (const { key, argument } of allSpecs) {
    const owners = games.filter(({ optionSpecs }) => optionSpecs.some((spec) => spec.key === key));
    const helps = owners.map(({ name, optionSpecs }) => {
      const { help } = optionSpecs.find((spec) => spec.key === key)!;
      return owners.length > 1 ? `${name}: ${help}` : help;
    });
    const option = new Option(argument ? `--${key} <${argument}>` : `--${key}`, helps.join('\n'));
    command.addOption(owners.length > 1 ? option : option.helpGroup(`${owners[0]!.title}:`));
    if (!argument) command.addOption(new Option(`--no-${key}`).hideHelp());
  }
  return command.addHelpText('after', ['\nPresets:', ...games.flatMap(presetsHelp)].join('\n'));
}

/** The game's options that were given, as text. */
export function typedOptions(game: Game, flags: object): Record<string, string> {
  const typed: Record<string, string> = {};
  for (const { key } of allSpecs) {
    // Commander stores --two-words as twoWords.
    const value = (flags as Record<string, string | boolean | undefined>)[
      new Option(`--${key}`).attributeName()
    ];
    if (value === undefined) continue;
    if (!game.optionSpecs.some((spec) => spec.key === key)) {
      const own = game.optionSpecs.map((spec) => `--${spec.key}`).join(', ');
      throw new UsageError(`${game.title} has no --${key}. Its options are ${own}.`);
    }
    typed[key] = String(value);
  }
  return typed;
}
