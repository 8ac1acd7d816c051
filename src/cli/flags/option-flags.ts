import { Option, type Command } from 'commander';
import type { Rulebook } from '../../core/game';
import type { OptionSpec } from '../../core/game/options';

export function optionFlag({ key, argument }: OptionSpec, help: string): Option {
  return new Option(argument ? `--${key} <${argument}>` : `--${key}`, help);
}

/** For a command that serves one game. */
export function addRulebookFlags(
  command: Command,
  { presets, optionSpecs }: Rulebook,
  usualPreset: string,
): Command {
  command.option('--preset <NAME>', presets.map(({ name }) => name).join(', '), usualPreset);
  for (const spec of optionSpecs) command.addOption(optionFlag(spec, spec.help));
  return command;
}

/** Those of these options that were given, as text. */
export function givenOptions(specs: readonly OptionSpec[], flags: object): Record<string, string> {
  const values = flags as Record<string, string | boolean | undefined>;
  return Object.fromEntries(
    specs.flatMap((spec) => {
      // Commander stores --two-words as twoWords.
      const value = values[optionFlag(spec, '').attributeName()];
      return value === undefined ? [] : [[spec.key, String(value)]];
    }),
  );
}
