// Everything that decides whether a game counts for the score tables.
import { causeOf, DataError } from '../../core/errors';
import type { State } from '../../core/game/rules';
import type { Task } from '../../core/host/task';
import { ordinal } from '../../core/text';
import type { Recording } from '../../replay/recording';
import type { DataFolder } from '../../store/data-folder';
import { noteExposure, wasExposed } from '../../store/exposure';
import { addProgress, readProgress } from '../../store/progress';
import { RecordingFile } from '../../store/recording-file';
import { savedGamePath } from '../../store/saved-games';
import { TABLE_LENGTH, type Places } from '../../store/score-table';
import { enterScore } from '../../store/scores';
import { describeRecord, opponentRecords, resultOf } from '../progress/record';
import { describeStreak, streakOf } from '../progress/streak';

export const UNRANKED = {
  seeded: 'the seed was given',
  coached: "the coach's advice was used",
  takenOver: 'it was taken over from a replay',
  playedBefore: 'it is practice, since this board was begun before',
  anotherDay: "it is practice, since it is another day's board",
  byBot: 'a bot played it',
  copy: 'it is a copy of another saved game',
};

/** What was done to another copy of a game, which its own file cannot know. */
const ELSEWHERE = {
  revealed: 'it was revealed before its end',
  ended: 'a copy of it was played to the end',
};

export type Reveal = 'revealed' | 'reviewed' | 'taken over' | 'exported';

export function ownObjection({ unranked, setup }: Recording, { view }: State): string | undefined {
  return unranked ?? setup.game.ranking.objection?.(setup.options, view);
}

function objectionFromCopies(folder: DataFolder, { header }: Recording): string | undefined {
  const exposure = (['revealed', 'ended'] as const).find((kind) => wasExposed(folder, header.id, kind));
  return exposure && ELSEWHERE[exposure];
}

/** Why a game cannot enter the score tables, if it cannot. */
export function objectionTo(folder: DataFolder, recording: Recording, state: State): string | undefined {
  return ownObjection(recording, state) ?? objectionFromCopies(folder, recording);
}

/** Whether showing what is hidden would spoil a ranked game that can still be played. */
export function keepsSecrets(folder: DataFolder, recording: Recording): boolean {
  const state = recording.stateAfter();
  return !state.view.outcome && objectionTo(folder, recording, state) === undefined;
}

/** To be called before a saved board is shown off the clock. Returns what to tell the player, if that costs anything. */
export function noteSeen(folder: DataFolder, recording: Recording): string | undefined {
  if (!keepsSecrets(folder, recording)) return undefined;
  noteExposure(folder, recording.header.id, 'seen');
  return 'This game is unfinished. Seen off the clock, it can still be among the best, but not the fastest.';
}

/** Records that a ranked game's secrets are about to be seen. Throws a DataError if it cannot. */
export function* unranking(folder: DataFolder, path: string, how: Reveal): Task<Recording> {
  const file = yield* RecordingFile.reopening(folder.storage, path);
  file.addNote({ note: 'unranked', reason: `it was ${how} before its end` });
  file.close();
  if (file.problem !== undefined) {
    throw new DataError(`The game cannot be marked as unranked, so it keeps its secrets: ${file.problem}.`);
  }
  noteExposure(folder, file.recording.header.id, 'revealed');
  return file.recording;
}

/** At a game's end. A copy does not count, nor does a game whose copy has shown its secrets, and the file says so. */
export function accountForCopies(folder: DataFolder, file: RecordingFile, state: State): void {
  const { storage } = folder;
  const { id } = file.recording.header;
  const paths = [savedGamePath(folder, id), file.path].filter((path) => storage.size(path) !== undefined);
  const isCopy = new Set(paths.map((path) => storage.realPath(path))).size > 1;
  const reason = isCopy ? UNRANKED.copy : objectionFromCopies(folder, file.recording);
  if (reason !== undefined && ownObjection(file.recording, state) === undefined)
    file.addNote({ note: 'unranked', reason });
}

/** What this copy of a game has just done, such as asking the coach or ending, holds for every other. */
export function spoilCopies(folder: DataFolder, { header }: Recording, how: 'revealed' | 'ended'): void {
  if (header.unranked === null) noteExposure(folder, header.id, how);
}

function describePlaces(places: Places): string {
  if (places.best?.of === 1) return 'This is your first score under these rules.';
  // In a list with room to spare, a place says little without the length.
  const reached = Object.entries(places).flatMap(([list, standing]) =>
    standing
      ? `${ordinal(standing.place)} ${list}${standing.of < TABLE_LENGTH ? ` of ${standing.of}` : ''}`
      : [],
  );
  return reached.length > 0 ? `High score: ${reached.join(' and ')}.` : 'Not among the five best or fastest.';
}

/** Enters a finished game in the record, and in the score tables if it belongs there. Says in a sentence where it stands. */
export function rankGame(folder: DataFolder, recording: Recording, state: State): string {
  const objection = objectionTo(folder, recording, state);
  const result = resultOf(recording, state, objection === undefined, new Date().toISOString());
  const problem = addProgress(folder, [result]);
  const { opponent, daily } = result;
  if (objection !== undefined)
    return `${(opponent ?? daily) === undefined ? 'Unranked' : 'Not counted'}: ${objection}.`;
  if (opponent === undefined && daily === undefined) return enterTables(folder, recording, state);
  if (problem !== undefined) return `The result could not be added to your record: ${problem}.`;
  if (opponent === undefined)
    return `${result.gaveUp ? 'Giving up does not earn the day' : `The day ${daily} is earned`}. ${describeStreak(streakOf(folder, readProgress(folder)))}.`;
  return `Against ${opponent}: ${describeRecord(opponentRecords(readProgress(folder)), opponent)}.`;
}

function enterTables(folder: DataFolder, recording: Recording, state: State): string {
  const { game, options } = recording.setup;
  const { view } = state;
  if (!view.outcome?.won) return 'Only a win enters the score tables.';

  const { ranking } = game;
  const { id, player } = recording.header;
  const timed = recording.turns.find(({ events }) => events.some((event) => ranking.stopsClock?.(event)));
  const entry = {
    id,
    name: player,
    points: view.outcome.points,
    moves: view.moves,
    seconds: (timed ?? recording.turns.at(-1)!).ms / 1000,
    tieBreak: ranking.tieBreak(state),
    date: new Date().toISOString(),
  };
  const mayBeFastest =
    !recording.findNote('piped') && !ranking.wasHelped?.(view) && !wasExposed(folder, id, 'seen');
  try {
    return describePlaces(
      enterScore(folder, { game: game.name, options: ranking.tableOptions(options), entry, mayBeFastest }),
    );
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    return `The score could not be saved in the tables: ${causeOf(error)}.`;
  }
}
