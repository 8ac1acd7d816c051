import * as v from 'valibot';
import { DataError } from '../errors';
import type { Options } from '../game/options';
import { printable } from '.';

export function integerSchema(least = 0, most = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
}

export const outcomeSchema = v.object({
  won: v.boolean(),
  ending: v.pipe(v.string(), v.regex(/^[a-z ]{1,30}$/)),
  points: integerSchema(),
});

export const endEventSchema = v.object({ type: v.literal('end'), outcome: outcomeSchema });

/** Stored text is made printable on the way in, since anyone may have written the file. */
export function textSchema(longest: number) {
  return v.pipe(v.string(), v.maxLength(longest), v.transform(printable));
}

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws a DataError that names the first field at fault. */
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw new DataError(printable(`${field ? `bad "${field}": ` : ''}${issue.message}`.slice(0, 160)));
}

/** An id names a file in the data folder, so it must never hold a path. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));

export const optionsSchema: v.GenericSchema<unknown, Options> = v.record(
  v.string(),
  v.union([v.string(), v.number(), v.boolean(), v.null(), v.array(v.number())]),
);

export const dateSchema = v.pipe(v.string(), v.isoDate());
