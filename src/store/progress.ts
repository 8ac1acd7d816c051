import * as v from 'valibot';
import { causeOf, isExpected } from '../core/errors';
import { LIMITS } from '../core/limits';
import { count, printable } from '../core/text';
import { LINE_FEED, linesIn } from '../core/text/lines';
import {
  dateSchema,
  idSchema,
  integerSchema,
  optionsSchema,
  parseJson,
  textSchema,
} from '../core/text/schema';
import type { DataFolder } from './data-folder';

const FORMAT = 'gridseek-progress';
const VERSION = 1;
const LONGEST_LINE = 4000;

const resultSchema = v.object({
  entry: v.literal('result'),
  /** The recording's. */
  id: idSchema,
  game: textSchema(40),
  mode: v.optional(textSchema(40)),
  options: optionsSchema,
  ended: v.pipe(v.string(), v.isoTimestamp()),
  won: v.boolean(),
  moves: integerSchema(),
  cost: v.number(),
  /** Whether nothing made it unranked. Only such a game is on the record against its opponent. */
  counts: v.boolean(),
  opponent: v.optional(textSchema(2 * LIMITS.nameLength)),
  /** The date of the daily board that it was a try at. */
  daily: v.optional(dateSchema),
  gaveUp: v.optional(v.boolean()),
});

const entrySchema = v.variant('entry', [
  resultSchema,
  /** A game's, as the coach graded it. */
  v.object({
    entry: v.literal('skill'),
    id: idSchema,
    skill: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    /** The version of the coach. The first did not write it. */
    coach: v.optional(integerSchema(1)),
    /** How its expected finish rose and fell, as heights from 0 to 7. */
    trend: v.optional(v.pipe(v.string(), v.regex(/^[0-7]{1,40}$/))),
  }),
  v.object({ entry: v.literal('lesson'), id: idSchema, stars: integerSchema(1, 3) }),
  /** A game was begun on a daily board's seed. `path` is its file, if that is outside the data folder. */
  v.object({
    entry: v.literal('start'),
    id: idSchema,
    game: textSchema(40),
    seed: textSchema(40),
    path: v.optional(v.string()),
  }),
]);

export type ProgressEntry = v.InferOutput<typeof entrySchema>;
export type Result = v.InferOutput<typeof resultSchema>;
export type Skill = Extract<ProgressEntry, { entry: 'skill' }>;
export type Start = Extract<ProgressEntry, { entry: 'start' }>;

const pathOf = ({ storage }: DataFolder) => storage.pathOf('progress.jsonl');

/**
 * The player's progress, oldest first. The file is only ever added to, a line at a time, so a kill or a second
 * program spoils nothing that is there, and damage costs only the lines that it touches.
 */
export function readProgress(folder: DataFolder): ProgressEntry[] {
  const path = pathOf(folder);
  const entries: ProgressEntry[] = [];
  let [damaged, newer] = [0, 0];
  try {
    const chunks =
      folder.storage.size(path) === undefined ? [] : folder.storage.read(path, LIMITS.recordingBytes);
    for (const line of linesIn(chunks, LONGEST_LINE)) {
      const value = parseJson(line);
      const parsed = v.safeParse(entrySchema, value);
      if (v.is(v.object({ format: v.literal(FORMAT), version: integerSchema(VERSION + 1) }), value)) newer++;
      else if (parsed.success) entries.push(parsed.output);
      else if (line.trim() !== '') damaged++;
    }
  } catch (error) {
    if (!isExpected(error)) throw error;
    folder.notify(printable(`Your progress cannot be read: ${causeOf(error)} (${path}).`));
  }
  const skipped = [
    damaged > 0 && count(damaged, 'damaged line'),
    newer > 0 && `${count(newer, 'line')} of a newer gridseek`,
  ].filter(Boolean);
  if (skipped.length > 0)
    folder.notify(printable(`Skipped, and left as they are, in ${path}: ${skipped.join(' and ')}.`));
  return entries;
}

/** Returns why it could not be kept, if it could not. */
export function addProgress(folder: DataFolder, entries: readonly ProgressEntry[]): string | undefined {
  const { storage } = folder;
  const path = pathOf(folder);
  try {
    const size = storage.size(path) ?? 0;
    const [end] = size > 0 ? storage.read(path, LIMITS.recordingBytes, size - 1) : [];
    // A line that a kill cut short must not swallow the next.
    const opening = end && end[0] !== LINE_FEED ? '\n' : '';
    const lines = entries.map(
      (entry) => `${JSON.stringify({ format: FORMAT, version: VERSION, ...entry })}\n`,
    );
    storage.append(path, opening + lines.join(''));
    return undefined;
  } catch (error) {
    if (!isExpected(error)) throw error;
    return causeOf(error);
  }
}
