import * as v from 'valibot';
import { DataError, isExpected } from '../core/errors';
import { optionText, type Options } from '../core/game/options';
import { describeOptions, withDefaults } from '../core/game/setup';
import { withFile } from '../core/host/storage';
import { LIMITS } from '../core/limits';
import { printable } from '../core/text';
import { linesIn } from '../core/text/lines';
import {
  idSchema,
  integerSchema,
  optionsSchema,
  parseJson,
  parseWith,
  textSchema,
} from '../core/text/schema';
import { games } from '../games';
import type { DataFolder } from './data-folder';
import {
  placesOf,
  TABLE_LENGTH,
  withEntry,
  type Places,
  type ScoreEntry,
  type ScoreTable,
} from './score-table';
import { StoredFile, type StoredFormat } from './stored-file';

const entrySchema = v.object({
  id: idSchema,
  name: textSchema(2 * LIMITS.nameLength),
  points: integerSchema(),
  moves: integerSchema(),
  seconds: v.pipe(v.number(), v.minValue(0), v.finite()),
  tieBreak: v.number(),
  date: v.pipe(v.string(), v.isoTimestamp()),
});

const listSchema = v.pipe(v.array(entrySchema), v.maxLength(TABLE_LENGTH));

const tableSchema = v.object({
  game: textSchema(40),
  options: optionsSchema,
  best: listSchema,
  fastest: listSchema,
});

const FORMAT: StoredFormat<{ tables: ScoreTable[] }> = {
  name: 'scores',
  version: 1,
  empty: { tables: [] },
  parse: (contents) => parseWith(v.object({ tables: v.array(tableSchema) }), contents),
};

/** A win, with the table that it belongs in. */
export interface Score {
  game: string;
  options: Options;
  entry: ScoreEntry;
  mayBeFastest: boolean;
}

const scoreSchema = v.object({
  game: textSchema(40),
  options: optionsSchema,
  entry: entrySchema,
  mayBeFastest: v.boolean(),
});

// Each score is first written to a file of its own, where no other program can get in its way. It counts from
// then on, and moves into the scores file when that can be locked and replaced.
const PENDING = 'pending-scores';

function readPending({ storage }: DataFolder): { path: string; score: Score }[] {
  const names = storage.list(storage.pathOf(PENDING)).filter((name) => name.endsWith('.json'));
  return names
    .flatMap((name) => {
      const path = storage.pathOf(PENDING, name);
      try {
        const text = [...linesIn(storage.read(path, LIMITS.storedFileBytes), Infinity)].join('');
        return [{ path, score: parseWith(scoreSchema, parseJson(text)) }];
      } catch (error) {
        // Another program is still writing it, or has just entered it.
        if (isExpected(error)) return [];
        throw error;
      }
    })
    .sort((a, b) => Date.parse(a.score.entry.date) - Date.parse(b.score.entry.date));
}

function belongsIn(table: ScoreTable, score: Score): boolean {
  if (table.game !== score.game) return false;
  const game = games.find(({ name }) => name === table.game);
  const [theirs, ours] = [table, score].map(({ options }) => (game ? withDefaults(game, options) : options));
  return Object.keys({ ...theirs, ...ours }).every(
    (key) => optionText(theirs![key]) === optionText(ours![key]),
  );
}

function withScore(tables: ScoreTable[], { score }: { score: Score }): ScoreTable[] {
  const { game, options, entry, mayBeFastest } = score;
  const before = tables.find((table) => belongsIn(table, score));
  const after = withEntry(before ?? { game, options, best: [], fastest: [] }, entry, mayBeFastest);
  return before ? tables.map((table) => (table === before ? after : table)) : [...tables, after];
}

export function readScores(folder: DataFolder): ScoreTable[] {
  // Pending first: one that is entered meanwhile is then in the file.
  return readPending(folder).reduce(withScore, new StoredFile(folder, FORMAT).read().tables);
}

function enterPending(folder: DataFolder): void {
  let entered: ReturnType<typeof readPending> = [];
  new StoredFile(folder, FORMAT).update(({ tables }) => ({
    tables: (entered = readPending(folder)).reduce(withScore, tables),
  }));
  for (const { path } of entered) withFile(path, () => folder.storage.remove(path));
}

/** Throws a DataError if the score cannot be kept, or the tables cannot be read. */
export function enterScore(folder: DataFolder, score: Score): Places {
  const { storage } = folder;
  const path = storage.pathOf(PENDING, `${score.entry.id}.json`);
  withFile(path, () => {
    // A kill may have left part of this very score.
    storage.remove(path);
    storage.append(path, JSON.stringify(score));
  });
  let problem: string | undefined;
  try {
    // Without a lock, two programs could each replace the file, and one score would be lost.
    if (storage.lock) enterPending(folder);
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    problem = error.message;
  }
  const table = readScores(folder).find((other) => belongsIn(other, score));
  if (problem !== undefined)
    folder.notify(`The score counts, but waits in ${PENDING} until its table can be saved: ${problem}.`);
  return table ? placesOf(table, score.entry.id) : {};
}

/** The game's title and its rules in few words. A table of a game that this release lacks keeps its bare name. */
export function describeTable(table: ScoreTable): { title: string; rules: string } {
  const game = games.find(({ name }) => name === table.game);
  return {
    title: game?.title ?? table.game,
    rules: game ? printable(describeOptions(game, table.options)) : '',
  };
}
