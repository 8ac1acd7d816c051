import type { DataFolder } from '../../store/data-folder';
import { savedGamePath } from '../../store/saved-games';
import { SCORE_COLUMNS, type ScoreEntry, type ScoreTable } from '../../store/score-table';
import { describeTable } from '../../store/scores';
import { csvLines } from './csv';
import { tableLines } from './table';

const LISTS = ['best', 'fastest'] as const;

function exported(folder: DataFolder, { id, name, points, moves, seconds, date }: ScoreEntry) {
  return { name, points, moves, seconds, date, recording: savedGamePath(folder, id) };
}

function asText(folder: DataFolder, tables: ScoreTable[]): string[] {
  if (tables.length === 0) return ['No scores yet. Win a game without --seed to enter the tables.'];
  const listLines = (table: ScoreTable, list: (typeof LISTS)[number]) =>
    tableLines(
      [
        { heading: '', right: true, textOf: (entry) => String(table[list].indexOf(entry) + 1) },
        ...SCORE_COLUMNS.with(0, { ...SCORE_COLUMNS[0]!, heading: list }),
        { heading: 'replay', textOf: ({ id }) => savedGamePath(folder, id) },
      ],
      table[list],
    );
  return tables.flatMap((table, index) => {
    const { title, rules } = describeTable(table);
    return [
      ...(index > 0 ? [''] : []),
      `${title} (${rules})`,
      ...LISTS.flatMap((list) => listLines(table, list)),
    ];
  });
}

function asCsv(folder: DataFolder, tables: ScoreTable[]): string[] {
  const rows = tables.flatMap((table) =>
    LISTS.flatMap((list) =>
      table[list].map((entry, index) => [
        ...[table.game, describeTable(table).rules, list, index + 1],
        ...Object.values(exported(folder, entry)),
      ]),
    ),
  );
  return csvLines(['game,rules,table,place,name,points,moves,seconds,date,recording'.split(','), ...rows]);
}

export function scoreLines(folder: DataFolder, tables: ScoreTable[], format: string): string[] {
  if (format === 'text') return asText(folder, tables);
  if (format === 'csv') return asCsv(folder, tables);
  const entries = (list: ScoreEntry[]) => list.map((entry) => exported(folder, entry));
  const json = tables.map((table) => {
    const { game, options, best, fastest } = table;
    return {
      game,
      rules: describeTable(table).rules,
      options,
      best: entries(best),
      fastest: entries(fastest),
    };
  });
  return [JSON.stringify({ tables: json }, null, 2)];
}
