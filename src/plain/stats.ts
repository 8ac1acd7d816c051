import { grouped, percent } from '../core/text';
import { MOST_STARS } from '../play/lessons/attempt';
import { LESSONS } from '../play/lessons/catalogue';
import { rowsOf, type GameStats, type Stats } from '../play/stats';
import { describeStreak, type Streak } from '../play/streak';
import { csvLines } from './csv';
import { alignColumns } from './table';

const BAR_HEIGHTS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.:-=+*#' };
const GAMES_CHARTED = 30;

/** What is known at once. */
export function countLines(stats: Stats, streak: Streak): string[] {
  const rows = rowsOf(stats).map(({ title, played, wins }) => [title, grouped(played), grouped(wins)]);
  const duels = stats.duels.map(({ opponent, wins, losses }) => [opponent, grouped(wins), grouped(losses)]);
  return [
    ...alignColumns([['game', 'played', 'wins'], ...rows], 'lrr'),
    ...(duels.length > 0
      ? ['', ...alignColumns([['counted duels against', 'wins', 'losses'], ...duels], 'lrr')]
      : []),
    '',
    `Lessons: ${stats.stars} of ${MOST_STARS * LESSONS.length} stars. ${describeStreak(streak)}.`,
  ];
}

/** What follows once the coach has graded every game. */
export function skillLines(stats: Stats, ascii: boolean): string[] {
  const heights = BAR_HEIGHTS[ascii ? 'ascii' : 'unicode'];
  const bar = ({ skill }: { skill: number }) => heights.charAt(Math.round(skill * (heights.length - 1)));
  const rows = rowsOf(stats).flatMap(({ title, skill, history }) =>
    skill === null ? [] : [[title, percent(skill), history.slice(-GAMES_CHARTED).map(bar).join('')]],
  );
  return rows.length > 0
    ? ['', ...alignColumns([['game', 'skill', 'by game, oldest first'], ...rows], 'lrl')]
    : [];
}

/** One table, whose first column says what each row is about. */
export function statsCsv({ streak, games, allDuels, duels, lessons }: Stats): string[] {
  const row = (kind: string, { game, played, wins, skill }: GameStats) => [
    kind,
    game,
    played,
    wins,
    played - wins,
    skill,
    null,
    null,
  ];
  return csvLines([
    ['kind', 'name', 'played', 'wins', 'losses', 'skill', 'stars', 'days'],
    ...games.map((game) => row('game', game)),
    ...(allDuels ? [row('all duels', allDuels)] : []),
    ...duels.map(({ opponent, wins, losses }) => [
      'duel',
      opponent,
      wins + losses,
      wins,
      losses,
      null,
      null,
      null,
    ]),
    ...lessons.map(({ id, stars }) => ['lesson', id, null, null, null, null, stars, null]),
    ['streak', 'daily', null, null, null, null, null, streak],
  ]);
}
