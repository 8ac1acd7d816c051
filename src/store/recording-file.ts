import { appendFileSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf, DataError, isExpected } from '../core/errors';
import { LIMITS } from '../core/limits';
import { parseRecording } from '../replay/parse';
import type { Parsed } from '../replay/parse';
import { encodeLine } from '../replay/recording';
import type { BodyLine, Note, Recording } from '../replay/recording';
import { readLimited, replaceFile, withFile } from './files';
import { lock, LockedError } from './lock';

/** Enough for two programs that start together to settle which one has the game. */
const LOCK_PATIENCE_MS = 200;

export function loadRecording(path: string): Parsed {
  return withFile(path, () => parseRecording(readLimited(path, LIMITS.recordingBytes)));
}

/** A recording's file, locked while a game is written to it. If writing fails, the game goes on without. */
export class RecordingFile {
  /** Why the game is not being saved, if it is not. */
  problem: string | undefined;
  private release: (() => void) | undefined;
  private size = 0;

  private constructor(
    readonly path: string,
    readonly recording: Recording,
  ) {}

  static create(path: string, recording: Recording): RecordingFile {
    const file = new RecordingFile(path, recording);
    file.attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, '', { flag: 'a' });
      file.release = lock(realpathSync(path), LOCK_PATIENCE_MS);
      file.checkUnchanged();
      file.write(recording.toText());
    });
    return file;
  }

  /** Throws a DataError if the file is damaged, fails `check`, or is open in another program. */
  static reopen(path: string, check: (recording: Recording) => void): RecordingFile {
    return withFile(path, () => {
      let release: (() => void) | undefined;
      let problem: string | undefined;
      const real = realpathSync(path);
      try {
        release = lock(real, LOCK_PATIENCE_MS);
      } catch (error) {
        if (error instanceof LockedError) throw error;
        problem = causeOf(error);
      }
      try {
        const bytes = readLimited(path, LIMITS.recordingBytes);
        const file = new RecordingFile(path, parseRecording(bytes).recording);
        check(file.recording);
        [file.release, file.problem, file.size] = [release, problem, bytes.length];
        // A torn last line, or an editor's encoding, would spoil whatever is added next.
        if (!bytes.equals(Buffer.from(file.recording.toText()))) file.attempt(() => file.rewrite());
        return file;
      } catch (error) {
        release?.();
        throw error;
      }
    });
  }

  append(line: BodyLine): void {
    this.attempt(() => {
      this.checkUnchanged();
      this.write(encodeLine(line));
    });
  }

  /** Adds a note to the recording and to its file. */
  addNote(note: Note, ms?: number): void {
    this.append(this.recording.addNote(note, ms));
  }

  /** A disk that was full gets one more chance to take the whole game. */
  close(): void {
    if (this.problem !== undefined && this.release) {
      this.problem = undefined;
      this.attempt(() => this.rewrite());
      // Without even its header, the file would only be listed as damaged.
      if (this.size === 0) rmSync(this.path, { force: true });
    }
    this.unlock();
  }

  /** The lock cannot see a program on another machine that shares the folder. */
  private checkUnchanged(): void {
    if (statSync(this.path).size === this.size) return;
    this.unlock();
    throw new DataError('another program has changed the file');
  }

  private unlock(): void {
    this.release?.();
    this.release = undefined;
  }

  private write(text: string): void {
    appendFileSync(this.path, text);
    this.size += Buffer.byteLength(text);
  }

  private rewrite(): void {
    const text = this.recording.toText();
    replaceFile(this.path, text);
    this.size = Buffer.byteLength(text);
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

/** Records that a ranked game's secrets are about to be seen. Throws a DataError if it cannot. */
export function unrankSavedGame(path: string, reason: string): void {
  const file = RecordingFile.reopen(path, () => undefined);
  file.addNote({ note: 'unranked', reason });
  file.close();
  if (file.problem === undefined) return;
  throw new DataError(`The game cannot be marked as unranked, so it keeps its secrets: ${file.problem}.`);
}
