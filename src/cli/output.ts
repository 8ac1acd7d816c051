import { writeFileSync } from 'node:fs';
import { Option } from 'commander';
import { aboutFile } from '../core/storage';
import type { Context } from './context';

export const BYTE_ORDER_MARK = '\ufeff';

export interface OutputFlags {
  format: string;
  output?: string;
}

export function outputFlag(): Option {
  return new Option('--output <FILE>', 'write the results to this file, as UTF-8 that Excel opens properly');
}

/** To stdout, or to the file. Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark. */
export function writeResults(
  { console }: Context,
  { format, output }: OutputFlags,
  lines: readonly string[],
): void {
  if (output === undefined) return console.print(lines);
  try {
    writeFileSync(output, `${format === 'csv' ? BYTE_ORDER_MARK : ''}${lines.join('\n')}\n`);
  } catch (error) {
    // A long run must not be lost to a mistyped path.
    console.print(lines);
    throw aboutFile(output, error);
  }
}
