import * as v from 'valibot';
import { causeOf, DataError, isExpected } from '../core/errors';
import type { GameEvent } from '../core/game/rules';
import { aboutFile, LockedError, taskOnFile, tooLarge, type Storage } from '../core/host/storage';
import { portion, type Task } from '../core/host/task';
import { LIMITS } from '../core/limits';
import { grouped } from '../core/text';
import { linesIn } from '../core/text/lines';
import { parseJson } from '../core/text/schema';
import { parsing, type Parsed } from '../replay/parse';
import { encodeLine, type Note, type Recording } from '../replay/recording';

/** Enough for two programs that start together to settle which one has the game. */
const LOCK_PATIENCE_MS = 60;

const byteLength = (text: string) => new TextEncoder().encode(text).length;

/** Every line of a recording does, except the note that it was closed. */
export const changesGame = (line: unknown): boolean => !v.is(v.object({ note: v.literal('closed') }), line);

function* parsingFile(storage: Storage, path: string): Task<Parsed> {
  return yield* parsing(storage.read(path, LIMITS.recordingBytes), storage.size(path) ?? 0);
}

/** Throws a DataError that names the file and what is wrong with it. */
export function loadingRecording(storage: Storage, path: string): Task<Parsed> {
  return taskOnFile(path, parsingFile(storage, path));
}

/** A recording's file, locked while a game is written to it. If writing fails, the game goes on without. */
export class RecordingFile {
  /** Why the game is not being saved, if it is not. */
  problem: string | undefined;
  hasOutgrownLimit = false;
  /** Whether the file is ours to write again from the start. */
  private isOwned = false;
  private release: (() => void) | undefined;
  private size = 0;

  private constructor(
    private readonly storage: Storage,
    readonly path: string,
    readonly recording: Recording,
  ) {}

  static create(storage: Storage, path: string, recording: Recording): RecordingFile {
    return RecordingFile.open(storage, path, recording, (file) => file.write(recording.toText()));
  }

  /** In place of another recording of the same game. */
  static replace(storage: Storage, path: string, recording: Recording): RecordingFile {
    return RecordingFile.open(storage, path, recording, (file) => file.rewrite());
  }

  private static open(
    storage: Storage,
    path: string,
    recording: Recording,
    fill: (file: RecordingFile) => void,
  ): RecordingFile {
    const file = new RecordingFile(storage, path, recording);
    file.attempt(() => {
      storage.append(path, '');
      file.release = storage.lock?.(storage.realPath(path), LOCK_PATIENCE_MS);
      file.isOwned = true;
      fill(file);
    });
    return file;
  }

  /** Throws a DataError if the file is damaged, fails `check`, or is open in another program. */
  static *reopening(
    storage: Storage,
    path: string,
    check?: (recording: Recording) => Task<unknown>,
  ): Task<RecordingFile> {
    let release: (() => void) | undefined;
    let problem: string | undefined;
    let file: RecordingFile | undefined;
    try {
      const real = storage.realPath(path);
      try {
        release = storage.lock?.(real, LOCK_PATIENCE_MS);
      } catch (error) {
        if (error instanceof LockedError) throw error;
        problem = causeOf(error);
      }
      const size = storage.size(path) ?? 0;
      const { recording, isAppendable } = yield* portion(parsingFile(storage, path), 0, check ? 0.5 : 1);
      if (check) yield* portion(check(recording), 0.5, 1);
      const opened = (file = new RecordingFile(storage, path, recording));
      Object.assign(opened, { release, problem, size, isOwned: problem === undefined });
      // A torn last line, or an editor's encoding, would spoil whatever is added next.
      if (!isAppendable) opened.attempt(() => opened.rewrite());
      return opened;
    } catch (error) {
      throw aboutFile(path, error);
    } finally {
      if (!file) release?.();
    }
  }

  /** Whether another tab, or another machine that shares the folder, has played the next turn already. */
  hasGoneOnElsewhere(): boolean {
    const nextTurn = v.object({ turn: v.literal(this.recording.turns.length + 1), move: v.string() });
    const hasChanged = this.isOwned && (this.storage.size(this.path) ?? this.size) !== this.size;
    return hasChanged && this.storedLines().some((line) => v.is(nextTurn, line));
  }

  addTurn(move: unknown, events: GameEvent[], ms: number): void {
    const line = this.recording.addTurn(move, events, ms);
    this.attempt(() => this.write(encodeLine(line)));
    if (this.problem !== undefined || this.size <= LIMITS.savedBytes) return;
    // The player is about to see more than the file holds, so it must never be resumed for a score.
    this.addNote({ note: 'unranked', reason: 'it grew too long to save' });
    this.hasOutgrownLimit = true;
    this.problem = `its file has reached the limit of ${LIMITS.savedBytes / 1_000_000} MB, and ends at turn ${grouped(line.turn)}`;
    this.disown();
  }

  addNote(note: Note, ms?: number): void {
    const line = this.recording.addNote(note, ms);
    this.attempt(() => this.write(encodeLine(line)));
  }

  setBoard(board: unknown): void {
    this.recording.setBoard(board);
    this.attempt(() => this.rewrite());
  }

  /** A disk that was full gets one more chance to take the whole game. */
  close(): void {
    if (this.problem !== undefined && this.isOwned) {
      this.problem = undefined;
      this.attempt(() => this.rewrite());
      // Without even its header, the file would only be listed as damaged.
      if (this.size === 0) this.storage.remove(this.path);
    }
    this.disown();
  }

  private disown(): void {
    this.release?.();
    this.release = undefined;
    this.isOwned = false;
  }

  private write(text: string): void {
    // A lock cannot see another browser tab, or another machine that shares the folder.
    if (this.storage.size(this.path) !== this.size) {
      if (this.wasOnlyLookedAt()) return this.rewrite();
      this.recording.addNote({ note: 'unranked', reason: 'another program had it open too' });
      this.disown();
      throw new DataError('another program has changed the file');
    }
    this.storage.append(this.path, text);
    this.size += byteLength(text);
  }

  /** Whether another tab has only opened the game and closed it again. That leaves a note, or deletes an unplayed game. */
  private wasOnlyLookedAt(): boolean {
    // The last line is the one that is about to be written.
    const saved = this.recording.lines.slice(0, -1).filter(changesGame);
    if (this.size === 0) return false;
    if (this.storage.size(this.path) === undefined) return saved.length === 0;
    return this.storedLines().filter(changesGame).length === 1 + saved.length;
  }

  /** From the start, because another tab may have written the whole file again. */
  private storedLines(): unknown[] {
    const bytes = this.storage.read(this.path, LIMITS.recordingBytes);
    return Array.from(linesIn(bytes, LIMITS.recordingLineLength), parseJson);
  }

  private rewrite(): void {
    const text = this.recording.toText();
    if (text.length > LIMITS.recordingBytes) throw tooLarge(LIMITS.recordingBytes);
    this.storage.replace(this.path, text);
    this.size = byteLength(text);
  }

  private attempt(work: () => void): void {
    if (this.problem !== undefined) return;
    try {
      work();
    } catch (error) {
      if (!isExpected(error)) throw error;
      this.problem = causeOf(error);
    }
  }
}
