import type { Command } from 'commander';
import { commandOf } from '../../node/program/bot-command';

/** These change where the results go or how soon they come, but not what they are. */
const INCIDENTAL = ['--output', '--per-game', '--record-dir', '--keep', '--jobs', '--seed'];

/** The `bench` command that gives these results again: the flags that were typed, and the seed even if it was not. */
export function sameCommand(command: Command, game: string, seed: string): string {
  const flags = command.options.flatMap((option) => {
    const [flag, key] = [option.long!, option.attributeName()];
    if (INCIDENTAL.includes(flag) || command.getOptionValueSource(key) !== 'cli') return [];
    const value = command.getOptionValue(key) as string | string[] | number | boolean;
    if (typeof value === 'boolean') return value === option.negate ? [] : [flag];
    return [value].flat().flatMap((item) => [flag, String(item)]);
  });
  return commandOf(['gridseek', 'bench', game, '--seed', seed, ...flags]);
}
