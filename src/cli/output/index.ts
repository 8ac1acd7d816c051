import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Option } from 'commander';
import { UsageError } from '../../core/errors';
import { aboutFile, withFile } from '../../core/host/storage';
import { printable } from '../../core/text';
import { chunksOf } from '../../node/files';
import type { Context } from '../context';
import { OUTPUTS, type OutputKind } from './kinds';

export const BYTE_ORDER_MARK = '\ufeff';

export interface OutputFlags {
  format: string;
  output?: string;
}

export function outputFlag(
  help = 'write the results to this file, as UTF-8 that Excel opens properly',
): Option {
  return new Option('--output <FILE>', help);
}

/** The same for every name of one file. Undefined for anything else, such as a pipe, which has nothing to lose. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

function startOf(path: string): string {
  const [first] = chunksOf(path, Infinity);
  return new TextDecoder().decode(first);
}

/**
 * The one rule for every file that a command writes: it replaces only an empty file or an earlier output of its own
 * kind, and never an input. A forgotten name before a wildcard would otherwise cost the first file that it matches.
 */
export function checkOutput(path: string, kind: OutputKind, inputs: readonly string[] = []): void {
  const identity = identityOf(path);
  if (identity === undefined) return;
  const refusal = (why: string) => new UsageError(printable(`${path} ${why}, so it is left alone.`));
  if (inputs.some((input) => identityOf(input) === identity)) throw refusal('is read by this command');
  const text = withFile(path, () => startOf(path));
  if (text !== '' && !kind.openings.some((opening) => opening.test(text)))
    throw refusal(`already exists and is not ${kind.name}`);
}

/** For a file that shows a game's secrets: finds out that it can be written, before the game gives up its rank for it. */
export function checkExport(path: string, kind: OutputKind, inputs: readonly string[] = []): void {
  checkOutput(path, kind, inputs);
  withFile(path, () => accessSync(existsSync(path) ? path : dirname(path), constants.W_OK));
}

export function writeGif(path: string, gif: Uint8Array): void {
  checkOutput(path, OUTPUTS.gif);
  withFile(path, () => writeFileSync(path, gif));
}

/** Refuses a wrong --output at once, before any work is done. The writer prints, or writes that file. */
export function reportWriter(
  { console }: Context,
  kind: OutputKind,
  { format, output }: OutputFlags,
  inputs: readonly string[] = [],
): (lines: readonly string[]) => void {
  if (output === undefined) return (lines) => console.print(lines);
  checkOutput(output, kind, inputs);
  return (lines) => {
    try {
      checkOutput(output, kind);
      // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
      writeFileSync(output, `${format === 'csv' ? BYTE_ORDER_MARK : ''}${lines.join('\n')}\n`);
    } catch (error) {
      // A long run must not be lost to a mistyped path.
      console.print(lines);
      throw error instanceof UsageError ? error : aboutFile(output, error);
    }
  };
}
