import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../../core/errors';
import { printable } from '../../core/text';

/** Throws a UsageError unless a new game can be recorded there without harm. */
export function recordTarget(path: string): string {
  if (/(^|[\\/])$/.test(path)) throw new UsageError('--record needs the name of a file.');
  if (!existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0)) return resolve(path);
  throw new UsageError(printable(`${path} already exists. Record to another file, or go on with --resume.`));
}
