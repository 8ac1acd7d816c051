import * as v from 'valibot';
import { LIMITS } from '../core/limits';
import { optionText } from '../core/options';
import type { Options } from '../core/options';
import { idSchema, integerSchema, optionsSchema, parseWith, textSchema } from '../core/schema';
import { describeOptions } from '../core/setup';
import { printable } from '../core/text';
import { games } from '../games';
import type { DataFolder } from './data-folder';
import { placesOf, TABLE_LENGTH, withEntry } from './score-table';
import type { Places, ScoreEntry, ScoreTable } from './score-table';
import { StoredFile } from './stored-file';
import type { StoredFormat } from './stored-file';

const listSchema = v.pipe(
  v.array(
    v.object({
      id: idSchema,
      name: textSchema(2 * LIMITS.nameLength),
      points: integerSchema(),
      moves: integerSchema(),
      seconds: v.pipe(v.number(), v.minValue(0), v.finite()),
      tieBreak: v.number(),
      date: v.pipe(v.string(), v.isoTimestamp()),
    }),
  ),
  v.maxLength(TABLE_LENGTH),
);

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

export function readScores(folder: DataFolder): ScoreTable[] {
  return new StoredFile(folder, FORMAT).read().tables;
}

export function enterScore(
  folder: DataFolder,
  { game, options }: { game: string; options: Options },
  entry: ScoreEntry,
  mayBeFastest: boolean,
): Places {
  const isTheTable = (table: ScoreTable) =>
    table.game === game &&
    Object.keys(options).every((key) => optionText(table.options[key]) === optionText(options[key]));
  let places: Places = {};
  new StoredFile(folder, FORMAT).update(({ tables }) => {
    const before = tables.find(isTheTable);
    const after = withEntry(before ?? { game, options, best: [], fastest: [] }, entry, mayBeFastest);
    places = placesOf(after, entry.id);
    return {
      tables: before ? tables.map((table) => (table === before ? after : table)) : [...tables, after],
    };
  });
  return places;
}

/** The game's title and its rules in few words. A table of a game that this release lacks keeps its bare name. */
export function describeTable(table: ScoreTable): { title: string; rules: string } {
  const game = games.find(({ name }) => name === table.game);
  return {
    title: game?.title ?? table.game,
    rules: game ? printable(describeOptions(game, table.options)) : '',
  };
}
