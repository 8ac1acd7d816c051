// Brings the record up to date from the saved games: those of a release that kept none, and those not graded yet.
import { DataError } from '../../core/errors';
import { portion, type Task } from '../../core/host/task';
import type { Recording } from '../../replay/recording';
import { reviewing } from '../../replay/review';
import { verifying } from '../../replay/verify';
import type { DataFolder } from '../../store/data-folder';
import { addProgress, readProgress, type ProgressEntry, type Result, type Skill } from '../../store/progress';
import { loadingRecording } from '../../store/recording-file';
import { listSavedGames, savedGamePath, summariseGame } from '../../store/saved-games';
import { ownObjection, UNRANKED } from '../live/ranking';
import { gradedIn, resultOf, resultsIn, skillEntry } from './record';

/** Undefined unless it is a person's finished game. */
export function* finishedGame(folder: DataFolder, path: string): Task<Recording | undefined> {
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

/** A file for each finished game that is not `known`. A copy under another name is the same game, by its header's id. */
export function* gamesBesides(
  folder: DataFolder,
  isKnown: (id: string) => boolean,
  names = listSavedGames(folder),
): Task<string[]> {
  const paths = new Map<string, string>();
  for (const name of names.filter((name) => !isKnown(name)).reverse()) {
    const path = savedGamePath(folder, name);
    const summary = summariseGame(folder, path);
    if ('header' in summary && summary.outcome && !isKnown(summary.header.id))
      paths.set(summary.header.id, path);
    yield 0;
  }
  return [...paths.values()];
}

function resultFrom(recording: Recording): Result {
  const state = recording.stateAfter();
  const ended = new Date(Date.parse(recording.header.started) + recording.elapsed).toISOString();
  return resultOf(recording, state, ownObjection(recording, state) === undefined, ended);
}

export function* gradingForRecord(recording: Recording): Task<Skill> {
  const { id } = recording.header;
  try {
    // The coach trusts the events, so they must be the rules' own.
    const isSound = recording.setup.game.coach && (yield* verifying(recording));
    return skillEntry(id, isSound ? yield* reviewing(recording) : undefined);
  } catch (error) {
    if (error instanceof DataError) return skillEntry(id, undefined);
    throw error;
  }
}

/** Returns all the progress, whether or not what was added could be saved. */
export function* catchingUp(
  folder: DataFolder,
  { grades, ids }: { grades: boolean; ids?: string[] },
): Task<ProgressEntry[]> {
  const progress = readProgress(folder);
  const [entered, graded] = [new Set(resultsIn(progress).map(({ id }) => id)), gradedIn(progress)];
  const due = yield* gamesBesides(folder, (id) => entered.has(id) && (!grades || graded.has(id)), ids);
  for (const [index, path] of due.entries()) {
    const share = <T>(task: Task<T>) => portion(task, index / due.length, index / due.length);
    const recording = yield* share(finishedGame(folder, path));
    if (!recording) continue;
    const { id } = recording.header;
    const added: ProgressEntry[] = entered.has(id) ? [] : [resultFrom(recording)];
    if (grades) added.push(yield* share(gradingForRecord(recording)));
    if (added.length > 0) addProgress(folder, added);
    progress.push(...added);
    yield (index + 1) / due.length;
  }
  return progress;
}
