import { grouped } from '../../core/text';
import type { TextColumn } from '../../core/text/columns';
import { MOST_STARS } from '../../play/lessons/attempt';
import { LESSONS } from '../../play/lessons/catalogue';
import type { OpponentRecord } from '../../play/progress/record';
import { COUNT_COLUMNS, SKILL_COLUMN, type Stats, type StatsRow } from '../../play/progress/stats';
import { describeStreak } from '../../play/progress/streak';
import { csvLines } from './csv';
import { tableLines } from './table';

const BAR_HEIGHTS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.:-=+*#' };
const GAMES_CHARTED = 30;

const OPPONENT_COLUMNS: readonly TextColumn<OpponentRecord>[] = [
  { heading: 'counted duels against', textOf: ({ opponent }) => opponent },
  { heading: 'wins', right: true, textOf: ({ wins }) => grouped(wins) },
  { heading: 'losses', right: true, textOf: ({ losses }) => grouped(losses) },
];

const afterGap = (lines: string[]) => (lines.length > 0 ? ['', ...lines] : []);

/** What is known at once. */
export function countLines({ rows, opponents, stars, streak }: Stats): string[] {
  return [
    ...tableLines(COUNT_COLUMNS, rows),
    ...afterGap(tableLines(OPPONENT_COLUMNS, opponents)),
    '',
    `Lessons: ${stars} of ${MOST_STARS * LESSONS.length} stars. ${describeStreak(streak)}.`,
  ];
}

/** What follows once the coach has graded every game. */
export function skillLines({ rows }: Stats, ascii: boolean): string[] {
  const heights = BAR_HEIGHTS[ascii ? 'ascii' : 'unicode'];
  const bar = ({ skill }: { skill: number }) => heights.charAt(Math.round(skill * (heights.length - 1)));
  const chart: TextColumn<StatsRow> = {
    heading: 'by game, oldest first',
    textOf: ({ history }) => history.slice(-GAMES_CHARTED).map(bar).join(''),
  };
  return afterGap(
    tableLines(
      [COUNT_COLUMNS[0]!, SKILL_COLUMN, chart],
      rows.filter(({ skill }) => skill !== null),
    ),
  );
}

/** Programs read these names, so they stay whatever the code calls things. */
export function statsJson({ streak, rows, opponents, lessons, stars }: Stats): string {
  const fieldsOf = ({ game, played, wins, skill, history }: StatsRow) => ({
    game,
    played,
    wins,
    skill,
    history,
  });
  const games = rows.filter(({ mode }) => !mode).map(fieldsOf);
  const [against = null] = rows.filter(({ mode }) => mode).map(fieldsOf);
  return JSON.stringify(
    { streak: streak.days, games, allDuels: against, duels: opponents, lessons, stars },
    null,
    2,
  );
}

const CSV_COLUMNS = ['kind', 'name', 'played', 'wins', 'losses', 'skill', 'stars', 'days'] as const;

/** One table, whose first column says what each row is about. */
export function statsCsv({ streak, rows, opponents, lessons }: Stats): string[] {
  const records: Partial<Record<(typeof CSV_COLUMNS)[number], string | number | null>>[] = [
    ...rows
      .toSorted((a, b) => Number(a.mode !== undefined) - Number(b.mode !== undefined))
      .map((row) => ({
        ...row,
        kind: row.mode ? `all ${row.mode}s` : 'game',
        name: row.game,
        losses: row.played - row.wins,
      })),
    ...opponents.map((record) => ({
      ...record,
      kind: 'duel',
      name: record.opponent,
      played: record.wins + record.losses,
    })),
    ...lessons.map(({ id, stars }) => ({ kind: 'lesson', name: id, stars })),
    { kind: 'streak', name: 'daily', days: streak.days },
  ];
  return csvLines([
    [...CSV_COLUMNS],
    ...records.map((record) => CSV_COLUMNS.map((column) => record[column] ?? null)),
  ]);
}
