// Brings the record up to date from the saved games: those of a release that kept none, and those not graded yet.
import { DataError } from '../core/errors';
import { portion } from '../core/task';
import type { Task } from '../core/task';
import type { Recording } from '../replay/recording';
import { reviewing } from '../replay/review';
import { verifying } from '../replay/verify';
import type { DataFolder } from '../store/data-folder';
import { addProgress, readProgress } from '../store/progress';
import type { ProgressEntry, Result } from '../store/progress';
import { loadingRecording } from '../store/recording-file';
import { listSavedGames, savedGamePath, summariseGame } from '../store/saved-games';
import { ownObjection, UNRANKED } from './ranking';
import { resultOf, resultsIn, skillsIn } from './record';

/** Undefined unless it is a person's finished game. */
function* finishedGame(folder: DataFolder, id: string): Task<Recording | undefined> {
  const path = savedGamePath(folder, id);
  const summary = summariseGame(folder, path);
  if (!('header' in summary) || !summary.outcome || summary.header.id !== id) return undefined;
  try {
    const { recording } = yield* loadingRecording(folder.storage, path);
    return recording.unranked !== UNRANKED.byBot && recording.stateAfter().view.outcome
      ? recording
      : undefined;
  } catch (error) {
    // The list of replays says what is wrong with it.
    if (error instanceof DataError) return undefined;
    throw error;
  }
}

function resultFrom(recording: Recording): Result {
  const state = recording.stateAfter();
  const ended = new Date(Date.parse(recording.header.started) + recording.elapsed).toISOString();
  return resultOf(recording, state, ownObjection(recording, state) === undefined, ended);
}

/** Null where the coach cannot grade it. */
function* skillOf(recording: Recording): Task<number | null> {
  try {
    // The coach trusts the events, so they must be the rules' own.
    const isSound = recording.setup.game.coach && (yield* verifying(recording));
    return isSound ? (yield* reviewing(recording)).summary.skill : null;
  } catch (error) {
    if (error instanceof DataError) return null;
    throw error;
  }
}

/** Returns all the progress, whether or not what was added could be saved. */
export function* catchingUp(
  folder: DataFolder,
  { grades, ids = listSavedGames(folder) }: { grades: boolean; ids?: string[] },
): Task<ProgressEntry[]> {
  const progress = readProgress(folder);
  const [entered, graded] = [new Set(resultsIn(progress).map(({ id }) => id)), skillsIn(progress)];
  const due = ids.filter((id) => !entered.has(id) || (grades && !graded.has(id))).reverse();
  for (const [index, id] of due.entries()) {
    const share = <T>(task: Task<T>) => portion(task, index / due.length, index / due.length);
    const recording = yield* share(finishedGame(folder, id));
    const added: ProgressEntry[] = recording && !entered.has(id) ? [resultFrom(recording)] : [];
    if (recording && grades) added.push({ entry: 'skill', id, skill: yield* share(skillOf(recording)) });
    if (added.length > 0) addProgress(folder, added);
    progress.push(...added);
    yield (index + 1) / due.length;
  }
  return progress;
}
