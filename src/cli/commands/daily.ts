import { asciiGlyph } from '../../core/display/ascii';
import { UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { cleanName } from '../../core/limits';
import { findGame } from '../../games';
import { systemClock } from '../../node/clock';
import { playPlain } from '../../plain/dialogue/play';
import { withProgress } from '../../plain/io/progress-bar';
import { alignColumns } from '../../plain/reports/table';
import { playerAndSeed } from '../../play/live/live-game';
import { catchingUp } from '../../play/progress/backlog';
import { checkDate, DAILY_GAMES, dailyStatus, firstTry, shifted, today } from '../../play/progress/daily';
import { openingDaily } from '../../play/progress/daily-game';
import { describeStreak, shareLines, streakOf } from '../../play/progress/streak';
import { readProgress, type ProgressEntry } from '../../store/progress';
import { SettingsStore } from '../../store/settings';
import type { Context, Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { GAME_NAMES } from '../flags/game-flags';
import { recordTarget } from '../flags/record-target';
import { openDashboard } from '../open-dashboard';

interface DailyFlags {
  date?: string;
  name?: string;
  record?: string;
}

function shareBlock(context: Context, progress: readonly ProgressEntry[], date: string): string[] {
  const lines = shareLines(dataFolderOf(context), progress, date).map((line) =>
    context.isAscii ? [...line].map(asciiGlyph).join('') : line,
  );
  return lines.length > 0 ? ['', 'To paste to a friend:', ...lines] : [];
}

/** All the progress, once that day's games have their grades. */
function gradedProgress(context: Context, date: string): Promise<ProgressEntry[]> {
  const folder = dataFolderOf(context);
  const ids = DAILY_GAMES.flatMap(({ name }) => firstTry(readProgress(folder), name, date)?.id ?? []);
  return withProgress(context.console, catchingUp(folder, { grades: true, ids }));
}

async function printStatus(context: Context, date: string): Promise<void> {
  const folder = dataFolderOf(context);
  const progress = await gradedProgress(context, date);
  const rows = DAILY_GAMES.map((game) => [game.name, dailyStatus(folder, progress, game, date).text]);
  const streak = streakOf(folder, progress);
  context.console.print([
    `The daily boards of ${date}. Play one with: gridseek daily GAME`,
    ...alignColumns(rows, 'll'),
    `${describeStreak(streak)}.`,
    ...(streak.awaits
      ? [`Go on with it: gridseek daily ${streak.awaits.name} --date ${shifted(today(), -1)}`]
      : []),
    ...shareBlock(context, progress, date),
  ]);
}

async function playDaily(context: Context, game: Game, date: string, flags: DailyFlags): Promise<void> {
  const { console } = context;
  const folder = dataFolderOf(context);
  const recordTo = flags.record === undefined ? undefined : recordTarget(flags.record);
  const { player } = playerAndSeed(new SettingsStore(folder), flags.name);
  const request = { game, date, player, recordTo };
  if (!context.isPlain) return openDashboard(context, { screen: 'daily game', ...request });
  const live = await withProgress(console, openingDaily(folder, systemClock, request));
  if (live.objection !== undefined) console.note(`Not counted: ${live.objection}.`);
  await playPlain(console, live, {});
  if (live.view.outcome && live.objection === undefined)
    console.print(shareBlock(context, await gradedProgress(context, date), date));
}

export const register: Register = (program, context) => {
  program
    .command('daily')
    .description("play today's board, or see what is done and your streak")
    .argument('[game]', GAME_NAMES)
    .option('--date <YYYY-MM-DD>', "another day's board, for practice", checkDate)
    .option('--name <NAME>', 'your name, which is remembered', cleanName)
    .option('--record <FILE>', 'save the game in this file')
    .action((name: string | undefined, flags: DailyFlags) => {
      const date = flags.date ?? today();
      if (name !== undefined) return playDaily(context, findGame(name), date, flags);
      if (flags.record !== undefined) throw new UsageError('--record needs a game to play.');
      return printStatus(context, date);
    });
};
