import type { Game } from '../../core/game';
import { count } from '../../core/text';
import type { DataFolder } from '../../store/data-folder';
import type { ProgressEntry, Result } from '../../store/progress';
import { DAILY_GAMES, dailyResult, dailyStatus, describeResult, shifted, today } from './daily';
import { resultsIn, skillsIn } from './record';

export interface Streak {
  days: number;
  /** Yesterday's game, if that is unfinished and the streak depends on finishing it. */
  awaits?: Game;
}

/** The run of days earned that reaches yesterday or later. After a flight west, the latest may be tomorrow. */
export function streakOf(folder: DataFolder, progress: readonly ProgressEntry[], date = today()): Streak {
  const earned = new Set(
    resultsIn(progress).flatMap(({ daily, counts, gaveUp }) => (counts && !gaveUp ? (daily ?? []) : [])),
  );
  const runTo = (last: string) => {
    let days = 0;
    while (earned.has(shifted(last, -days))) days++;
    return days;
  };
  const days = [1, 0, -1].map((offset) => runTo(shifted(date, offset))).find(Boolean) ?? 0;
  const yesterday = shifted(date, -1);
  const before = earned.has(yesterday) ? 0 : runTo(shifted(date, -2));
  const awaits =
    before > 0
      ? DAILY_GAMES.find((game) => dailyStatus(folder, progress, game, yesterday).resumable)
      : undefined;
  return awaits ? { days: days + before, awaits } : { days };
}

/** Without a full stop. */
export function describeStreak({ days, awaits }: Streak): string {
  if (days === 0) return 'No streak yet';
  return `Streak: ${count(days, 'day')}${awaits ? `, if you finish yesterday's ${awaits.title}` : ''}`;
}

const HEIGHTS = '▁▂▃▄▅▆▇█';

/** How a game's expected finish rose and fell, on a line of its own. It is missing until the game is graded. */
function pictureOf(progress: readonly ProgressEntry[], { id, won }: Result): string[] {
  const trend = skillsIn(progress).get(id)?.trend;
  return trend ? [[...trend].map((level) => HEIGHTS.charAt(Number(level))).join('') + (won ? '' : ' ×')] : [];
}

/** A day's results to paste to a friend. They name no cell. Empty until a game has counted. */
export function shareLines(folder: DataFolder, progress: readonly ProgressEntry[], date: string): string[] {
  const lines = DAILY_GAMES.flatMap(({ name, title }) => {
    const result = dailyResult(progress, name, date);
    return result ? [`${title}: ${describeResult(progress, result)}`, ...pictureOf(progress, result)] : [];
  });
  const { days, awaits } = streakOf(folder, progress);
  const streak = days > 0 && !awaits ? [`${describeStreak({ days })}.`] : [];
  return lines.length > 0 ? [`gridseek daily ${date}`, ...lines, ...streak] : [];
}
