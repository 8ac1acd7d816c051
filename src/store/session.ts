import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { DataError, UsageError } from '../core/errors';
import type { Game } from '../core/game';
import type { Match } from '../core/match';
import type { Presentation } from '../core/presentation';
import { publicEvents } from '../core/rules';
import type { GameEvent } from '../core/rules';
import type { Setup } from '../core/setup';
import { printable } from '../core/text';
import { Recording } from '../replay/recording';
import type { Note } from '../replay/recording';
import { verify } from '../replay/verify';
import { Clock } from './clock';
import type { DataFolder } from './data-folder';
import { RecordingFile } from './recording-file';
import { newGameId, savedGamePath } from './saved-games';
import { rankGame } from './standing';

export interface NewGame {
  setup: Setup;
  player: string;
  seed: string;
  /** A player who chose the seed could know the board. */
  isSeedChosen: boolean;
  /** In place of a new file in the data folder. */
  recordTo?: string;
}

/** Throws a UsageError unless a new game can be recorded there without harm. */
export function checkRecordTarget(path: string): void {
  if (/(^|[\\/])$/.test(path)) throw new UsageError('--record needs the name of a file.');
  if (!existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0)) return;
  throw new UsageError(printable(`${path} already exists. Record to another file, or go on with --resume.`));
}

/** A person's game: the match, with its clock, its saving and its score. The dashboard and plain mode share it. */
export class Session {
  readonly recording: Recording;
  readonly match: Match;
  readonly clock: Clock;
  readonly presentation: Presentation;
  /** Where the game stands in the score tables, once it is over. */
  standing: string | undefined;
  private isClosed = false;
  private hasWarned = false;

  private constructor(
    private readonly folder: DataFolder,
    readonly file: RecordingFile,
  ) {
    const { recording } = file;
    this.recording = recording;
    this.match = recording.continueMatch();
    this.clock = new Clock(recording.elapsed, folder.now);
    this.presentation = recording.setup.game.present(recording.setup.options);
    process.on('exit', this.close);
    this.afterChange();
  }

  static start(folder: DataFolder, { setup, player, seed, isSeedChosen, recordTo }: NewGame): Session {
    const unranked = isSeedChosen ? 'the seed was given' : null;
    const recording = Recording.begin(setup, {
      ...identity(setup.game),
      seed,
      gameNumber: 1,
      player,
      unranked,
    });
    if (recordTo !== undefined) checkRecordTarget(recordTo);
    const path = recordTo ?? savedGamePath(folder, recording.header.id);
    return new Session(folder, RecordingFile.create(resolve(path), recording));
  }

  /** With `game`, it refuses a recording of any other. */
  static resume(folder: DataFolder, path: string, game?: Game): Session {
    const file = RecordingFile.reopen(resolve(path), (recording) => {
      const saved = recording.setup.game;
      if (game && saved !== game) throw new DataError(`it is a game of ${saved.title}, not of ${game.title}`);
      if (recording.findNote('result'))
        throw new DataError('that game is over: open it with "gridseek replay"');
      verify(recording);
    });
    return new Session(folder, file);
  }

  /** A new game that shares another's first turns. */
  static takeOver(folder: DataFolder, source: Recording, turns: number, player: string): Session {
    verify(source);
    const unranked = 'it was taken over from a replay';
    const header = { ...source.header, ...identity(source.setup.game), player, unranked };
    const recording = new Recording(header, source.setup);
    for (const turn of source.turns.slice(0, turns)) recording.add(turn);
    return new Session(folder, RecordingFile.create(savedGamePath(folder, header.id), recording));
  }

  /** Why the game is unranked, if it is. */
  get objection(): string | undefined {
    return this.recording.objection(this.match.state);
  }

  /**
   * Plays a normalised line, which may take several turns, and passes on each turn's public events.
   * Returns why it was refused or stopped short, if it was.
   */
  enter(text: string, onTurn: (events: GameEvent[]) => void): string | undefined {
    const plan = this.presentation.controls.plan(text, this.match.view);
    for (let step = plan.next(); ; step = plan.next()) {
      if (step.done) return step.value;
      const events: GameEvent[] = [];
      const refusal = this.match.play(step.value, events);
      if (refusal !== undefined) return refusal;
      this.file.append(this.recording.addTurn(step.value, events, this.clock.elapsed));
      this.afterChange();
      onTurn(publicEvents(events));
    }
  }

  /** Adds a note, unless one of its kind is there already. */
  noteOnce(note: Note): void {
    if (this.isClosed || this.recording.findNote(note.note)) return;
    this.file.addNote(note, this.clock.elapsed);
    this.afterChange();
  }

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    this.clock.stop();
    if (!this.match.view.outcome) this.file.addNote({ note: 'closed' }, this.clock.elapsed);
    this.file.close();
    process.off('exit', this.close);
  };

  private afterChange(): void {
    if (this.match.view.outcome && !this.isClosed) this.finish();
    if (this.file.problem === undefined || this.hasWarned) return;
    this.hasWarned = true;
    this.folder.notify(printable(`This game is not being saved: ${this.file.problem} (${this.file.path}).`));
  }

  private finish(): void {
    const { outcome, moves } = this.match.view;
    this.clock.stop();
    const home = savedGamePath(this.folder, this.recording.header.id);
    const isKept = existsSync(home);
    // Its twin may have shown the secrets, and would be the replay that the score opens.
    if (isKept && existsSync(this.file.path) && realpathSync(home) !== realpathSync(this.file.path)) {
      this.file.addNote({ note: 'unranked', reason: 'it is a copy of another saved game' });
    }
    this.standing = rankGame(this.folder, this.recording, this.match.state);
    this.file.addNote({ note: 'result', outcome: outcome!, moves });
    this.close();
    // A game recorded elsewhere is kept here too, so that its score can always open its replay.
    if (!isKept) RecordingFile.create(home, this.recording).close();
  }
}

function identity(game: Game): { id: string; started: string } {
  const started = new Date().toISOString();
  return { id: newGameId(game.name, started), started };
}
