import type { Game } from '../../core/game';
import type { Clock } from '../../core/host/clock';
import type { Task } from '../../core/host/task';
import type { DataFolder } from '../../store/data-folder';
import { readProgress } from '../../store/progress';
import { LiveGame } from '../live/live-game';
import { UNRANKED } from '../live/ranking';
import { dailySeed, dailySetup, dailyStatus, firstTry, today } from './daily';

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
