import { Option, type Command } from 'commander';
import { UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { games } from '../../games';
import { givenOptions, optionFlag } from './option-flags';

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
  for (const shared of allSpecs) {
    const { key, argument } = shared;
    const owners = games.filter(({ optionSpecs }) => optionSpecs.some((spec) => spec.key === key));
    const helps = owners.map(({ name, optionSpecs }) => {
      const { help } = optionSpecs.find((spec) => spec.key === key)!;
      return owners.length > 1 ? `${name}: ${help}` : help;
    });
    const option = optionFlag(shared, helps.join('\n'));
    command.addOption(owners.length > 1 ? option : option.helpGroup(`${owners[0]!.title}:`));
    if (!argument) command.addOption(new Option(`--no-${key}`).hideHelp());
  }
  return command.addHelpText('after', ['\nPresets:', ...games.flatMap(presetsHelp)].join('\n'));
}

/** The options of any game that were given, as text. */
export const anyTypedOptions = (flags: object): Record<string, string> => givenOptions(allSpecs, flags);

/** The game's options that were given, as text. */
export function typedOptions(game: Game, flags: object): Record<string, string> {
  const typed = anyTypedOptions(flags);
  const stray = Object.keys(typed).find((key) => !game.optionSpecs.some((spec) => spec.key === key));
  if (stray === undefined) return typed;
  const own = game.optionSpecs.map((spec) => `--${spec.key}`).join(', ');
  throw new UsageError(`${game.title} has no --${stray}. Its options are ${own}.`);
}
