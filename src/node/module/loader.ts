import { dirname, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Strategy } from '../../core/game/strategy';
import { printable } from '../../core/text';

const FRAMES_KEPT = 3;
const LONGEST_LINE = 200;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isStrategy = (value: unknown): value is Strategy =>
  isObject(value) && typeof value.prepare === 'function';

/** Anything at all that a module throws or returns, in one short line. */
export function describeValue(value: unknown): string {
  const text =
    value instanceof Error
      ? `${value.name}: ${value.message}`
      : inspect(value, { depth: 0, breakLength: Infinity });
  return printable(text.split('\n')[0]!).slice(0, LONGEST_LINE);
}

/** The lines of an error's stack that point into the module's own folder. */
export function framesOf(error: unknown, path: string): string[] {
  const folders = [`${pathToFileURL(dirname(path)).href}/`, dirname(path) + sep];
  const stack = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  return stack
    .filter((line) => /:\d+/.test(line) && !line.includes(__filename))
    .flatMap((line) => {
      const folder = folders.find((prefix) => line.includes(prefix));
      return folder === undefined ? [] : printable(line.replace(folder, '').trim()).slice(0, LONGEST_LINE);
    })
    .slice(0, FRAMES_KEPT);
}

/** The strategy that a CommonJS or ES module exports, or why there is none. It runs the module's code. */
export async function loadStrategy(path: string): Promise<Strategy | string> {
  let exported: Record<string, unknown>;
  try {
    exported = (await import(pathToFileURL(path).href)) as Record<string, unknown>;
  } catch (error) {
    const [where] = /[^\s(]+:\d+/.exec(framesOf(error, path).join('\n')) ?? [];
    return `it could not be loaded: ${describeValue(error)}${where ? ` (${where})` : ''}`;
  }
  if (isStrategy(exported.default)) return exported.default;
  const values = [exported, exported.default].filter(isObject).flatMap((object) => Object.values(object));
  const [only, ...others] = new Set(values.filter(isStrategy));
  if (only && others.length === 0) return only;
  return only
    ? 'it exports several strategies: make one of them its default export'
    : 'it exports no strategy: end it with module.exports = { name, prepare }, or with export default';
}
