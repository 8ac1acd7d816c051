import { grouped, percent } from '../core/text';
import { findGame } from '../games';
import { describeStreak } from '../play/daily';
import { MOST_STARS } from '../play/lessons/attempt';
import { LESSONS } from '../play/lessons/catalogue';
import type { Stats } from '../play/stats';
import { csvLines } from './csv';
import { alignColumns } from './table';

const BAR_HEIGHTS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.:-=+*#' };
const GAMES_CHARTED = 30;

export function statsText({ streak, games, duels, stars }: Stats, ascii: boolean): string[] {
  const heights = BAR_HEIGHTS[ascii ? 'ascii' : 'unicode'];
  const rows = games.map(({ game, played, wins, skill, history }) => [
    findGame(game).title,
    grouped(played),
    grouped(wins),
    skill === null ? '-' : percent(skill),
    history
      .slice(-GAMES_CHARTED)
      .map((graded) => heights.charAt(Math.round(graded.skill * (heights.length - 1))))
      .join(''),
  ]);
  const duelRows = duels.map(({ opponent, wins, losses }) => [opponent, grouped(wins), grouped(losses)]);
  return [
    ...alignColumns([['game', 'played', 'wins', 'skill', 'skill by game, oldest first'], ...rows], 'lrrrl'),
    ...(duels.length > 0
      ? ['', ...alignColumns([['duels against', 'wins', 'losses'], ...duelRows], 'lrr')]
      : []),
    '',
    `Lessons: ${stars} of ${MOST_STARS * LESSONS.length} stars. ${describeStreak(streak)}`,
  ];
}

/** One table, whose first column says what each row is about. */
export function statsCsv({ streak, games, duels, lessons }: Stats): string[] {
  return csvLines([
    ['kind', 'name', 'played', 'wins', 'losses', 'skill', 'stars', 'days'],
    ...games.map(({ game, played, wins, skill }) => [
      'game',
      game,
      played,
      wins,
      played - wins,
      skill,
      null,
      null,
    ]),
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
