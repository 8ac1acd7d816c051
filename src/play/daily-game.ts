import type { Clock } from '../core/clock';
import type { Game } from '../core/game';
import type { Task } from '../core/task';
import type { DataFolder } from '../store/data-folder';
import { readProgress } from '../store/progress';
import type { ProgressEntry } from '../store/progress';
import { savedGamePath, summariseGame } from '../store/saved-games';
import { dailyResult, dailySeed, dailySetup, describeResult, firstTry, today } from './daily';
import { LiveGame } from './live-game';
import { UNRANKED } from './ranking';

export interface DailyStatus {
  game: Game;
  /** Such as "not played yet". */
  text: string;
  /** Whether playing now would count. */
  isOpen: boolean;
  /** The file of the try that counts, while it is unfinished. */
  resumable?: string;
}

export function dailyStatus(
  folder: DataFolder,
  progress: readonly ProgressEntry[],
  game: Game,
  date: string,
): DailyStatus {
  const result = dailyResult(progress, game.name, date);
  if (result) return { game, text: describeResult(progress, result), isOpen: false };
  const first = firstTry(progress, game.name, date);
  const path = first && (first.path ?? savedGamePath(folder, first.id));
  const summary = path === undefined ? undefined : summariseGame(folder, path);
  if (
    summary &&
    'header' in summary &&
    summary.header.id === first!.id &&
    summary.header.unranked === null &&
    !summary.outcome
  )
    return { game, text: 'in progress', isOpen: true, resumable: path };
  return first || date !== today()
    ? { game, text: first ? 'played, but not counted' : 'practice only', isOpen: false }
    : { game, text: 'not played yet', isOpen: true };
}

/** Goes on with the try that counts, or else begins a new one, which is practice unless it is today's first. */
export function* openingDaily(
  folder: DataFolder,
  clock: Clock,
  { game, date, player, recordTo }: { game: Game; date: string; player: string; recordTo?: string },
): Task<LiveGame> {
  const { resumable, isOpen } = dailyStatus(folder, readProgress(folder), game, date);
  if (resumable !== undefined && recordTo === undefined)
    return yield* LiveGame.resuming(folder, clock, resumable);
  const practice = date === today() ? UNRANKED.playedBefore : UNRANKED.anotherDay;
  const daily = { date, practice: isOpen && resumable === undefined ? undefined : practice };
  const live = LiveGame.start(folder, clock, {
    setup: dailySetup(game),
    player,
    seed: dailySeed(date),
    isSeedChosen: true,
    daily,
    recordTo,
  });
  // Another program may have begun it in the same moment.
  const first = firstTry(readProgress(folder), game.name, date);
  if (!daily.practice && first && first.id !== live.recording.header.id)
    live.noteOnce({ note: 'unranked', reason: practice });
  return live;
}
