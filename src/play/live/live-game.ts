import type { Plan } from '../../core/display/controls';
import { DataError, UsageError } from '../../core/errors';
import type { Game, Setup } from '../../core/game';
import { freshSeed } from '../../core/game/random';
import type { GameEvent, State, View } from '../../core/game/rules';
import type { Clock } from '../../core/host/clock';
import { portion, UNKNOWN_SHARE, type Task } from '../../core/host/task';
import { printable } from '../../core/text';
import { Recording, type Note } from '../../replay/recording';
import { verifying } from '../../replay/verify';
import type { DataFolder } from '../../store/data-folder';
import { addProgress } from '../../store/progress';
import { RecordingFile } from '../../store/recording-file';
import { deleteSavedGame, newGameId, savedGamePath } from '../../store/saved-games';
import { DEFAULT_NAME, type SettingsStore } from '../../store/settings';
import { isDailySeed } from '../progress/daily';
import { Session } from '../session';
import { accountForCopies, objectionTo, rankGame, spoilCopies, UNRANKED } from './ranking';
import { Stopwatch } from './stopwatch';

export interface NewGame {
  setup: Setup;
  player: string;
  seed: string;
  /** A player who chose the seed could know the board. */
  isSeedChosen: boolean;
  /** A try at a daily board, with why it is only practice, if it is. */
  daily?: { date: string; practice?: string };
  /** In place of the seed's deal. */
  board?: unknown;
  /** In place of a new file in the data folder. */
  recordTo?: string;
}

/** Plays the turns of a live game that are not the person's. */
export interface OtherSeat {
  readonly isDue: boolean;
  /** What `play --resume` needs in order to seat it again. */
  readonly resumeFlags: string;
  /** Plays one turn, which may be several moves, and returns its events. Throws Cancelled if the game was closed meanwhile. */
  move(): Promise<GameEvent[]>;
  close(): Promise<void>;
}

/** A name that is given is remembered. */
export function playerAndSeed(
  settings: SettingsStore,
  name?: string,
  seed?: string,
): Pick<NewGame, 'player' | 'seed' | 'isSeedChosen'> {
  if (name) settings.remember({ name });
  return {
    player: settings.current.name || DEFAULT_NAME,
    seed: seed ?? freshSeed(),
    isSeedChosen: seed !== undefined,
  };
}

/** A person's game: a session with its stopwatch, its file and its score. The dashboard and plain mode share it. */
export class LiveGame {
  readonly recording: Recording;
  readonly stopwatch: Stopwatch;
  /** Why the game is unranked, if it is. */
  objection: string | undefined;
  /** Where the game stands in the score tables, once it is over. */
  standing: string | undefined;
  isClosed = false;
  private session: Session;
  private isRunning = false;

  private hasWarned = false;

  private constructor(
    readonly folder: DataFolder,
    private readonly clock: Clock,
    readonly file: RecordingFile,
  ) {
    const recording = (this.recording = file.recording);
    this.stopwatch = new Stopwatch(recording.elapsed, clock);
    this.session = this.openSession();
    this.objection = objectionTo(folder, recording, this.state);
    this.afterChange();
  }

  static start(
    folder: DataFolder,
    clock: Clock,
    { setup, player, seed, isSeedChosen, daily, board, recordTo }: NewGame,
  ): LiveGame {
    const unranked = (daily ? daily.practice : isSeedChosen ? UNRANKED.seeded : undefined) ?? null;
    const recording = Recording.begin(
      setup,
      {
        ...identity(setup.game),
        seed,
        gameNumber: 1,
        player,
        unranked,
        ...(daily && { daily: daily.date }),
      },
      board,
    );
    const { id } = recording.header;
    if (isDailySeed(seed))
      addProgress(folder, [{ entry: 'start', id, game: setup.game.name, seed, path: recordTo }]);
    const path = recordTo ?? savedGamePath(folder, id);
    return new LiveGame(folder, clock, RecordingFile.create(folder.storage, path, recording));
  }

  /** With `game`, it refuses a recording of any other. */
  static *resuming(folder: DataFolder, clock: Clock, path: string, game?: Game): Task<LiveGame> {
    const file = yield* RecordingFile.reopening(folder.storage, path, (recording) => {
      const saved = recording.setup.game;
      if (game && saved.name !== game.name)
        throw new DataError(`it is a game of ${saved.title}, not of ${game.title}`);
      if (recording.findNote('result') || (recording.findNote('fault') && !saved.seats))
        throw new DataError('that game is over: open it as a replay');
      return verifying(recording);
    });
    return new LiveGame(folder, clock, file);
  }

  /** A new game that shares another's first turns. */
  static *takingOver(
    folder: DataFolder,
    clock: Clock,
    source: Recording,
    turns: number,
    player: string,
  ): Task<LiveGame> {
    const { takeOverRefusal } = source.setup.rules;
    if (takeOverRefusal !== undefined) throw new UsageError(takeOverRefusal);
    yield* portion(verifying(source), 0, 0.7);
    const header = { ...source.header, ...identity(source.setup.game), player, unranked: UNRANKED.takenOver };
    const file = RecordingFile.create(
      folder.storage,
      savedGamePath(folder, header.id),
      new Recording(header, source.setup),
    );
    try {
      for (const { turn, move, events, ms } of source.turns.slice(0, turns)) {
        file.addTurn(source.setup.rules.readMove(move), events, ms);
        yield 0.7 + (0.3 * turn) / turns;
      }
      return new LiveGame(folder, clock, file);
    } finally {
      if (file.recording.turns.length < turns) file.close();
    }
  }

  get state(): State {
    return this.session.match.state;
  }

  /** The turns played. */
  get position(): number {
    return this.recording.turns.length;
  }

  get view(): View {
    return this.session.view;
  }

  /** Whether the player is at the board. The stopwatch runs only then. */
  setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    const { setup, turns } = this.recording;
    const isWaiting = setup.game.ranking.clockWaits && turns.length === 0;
    if (isRunning && !isWaiting && !this.isClosed) this.stopwatch.start();
    else this.stopwatch.stop();
  }

  /** Throws a DataError if the game has gone on elsewhere: a move here would not be saved, so it would be a free look at the board. */
  play(move: unknown, told?: readonly GameEvent[]): ReturnType<Session['play']> {
    this.checkIsLatest();
    const played = this.session.play(move, told);
    this.setRunning(this.isRunning);
    this.afterChange();
    return played;
  }

  /**
   * Plays what a person has asked for, which may take several turns, and passes on each turn's public events.
   * Returns why it was refused or stopped short, if it was.
   */
  *entering(plan: Plan, onTurn: (events: GameEvent[]) => void): Task<string | undefined> {
    for (let step = plan.next(); ; step = plan.next()) {
      if (step.done) return step.value;
      const played = this.play(step.value);
      if ('refusal' in played) return played.refusal;
      onTurn(played.events);
      if (!this.view.outcome) yield UNKNOWN_SHARE;
    }
  }

  /** For a board of which part was held elsewhere, and has now been shown. */
  setBoard(board: unknown): void {
    this.file.setBoard(board);
    this.session = this.openSession();
  }

  /** Closes this game, over or not, and opens it again in the same file as it stood before its last turn. */
  withoutLastTurn(): LiveGame {
    const { folder, file, recording } = this;
    if (this.position === 0) throw new UsageError('There is nothing to undo.');
    this.checkIsLatest();
    this.close();
    const { storage } = folder;
    const home = savedGamePath(folder, recording.header.id);
    const hasCopy = this.view.outcome && [home, file.path].every((path) => storage.size(path) !== undefined);
    if (hasCopy && storage.realPath(home) !== storage.realPath(file.path)) deleteSavedGame(folder, home);
    return new LiveGame(
      folder,
      this.clock,
      RecordingFile.replace(storage, file.path, recording.withoutLastTurn()),
    );
  }

  /** Adds a note, unless one of its kind is there already. */
  noteOnce(note: Note): void {
    if (this.isClosed || this.recording.findNote(note.note)) return;
    this.file.addNote(note, this.stopwatch.elapsed);
    this.afterChange();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopwatch.stop();
    if (!this.view.outcome) this.file.addNote({ note: 'closed' }, this.stopwatch.elapsed);
    this.file.close();
  }

  /**
   * Deletes a closed game in which nothing was done, and returns whether it did. A daily board's first try is kept,
   * since there is no second, and so is a file that the player named.
   */
  discardIfUnplayed(): boolean {
    const { folder, file, recording } = this;
    const { id, daily } = recording.header;
    const isUnplayed = recording.turns.length === 0 && file.problem === undefined;
    if (!isUnplayed || daily !== undefined || file.path !== savedGamePath(folder, id)) return false;
    try {
      deleteSavedGame(folder, file.path);
      return true;
    } catch (error) {
      // Another program has just resumed it.
      if (error instanceof DataError) return false;
      throw error;
    }
  }

  private openSession(): Session {
    const { file, recording } = this;
    return new Session(recording.continueMatch(), recording.header, {
      addTurn: (move, events) => file.addTurn(move, events, this.stopwatch.elapsed),
    });
  }

  private checkIsLatest(): void {
    if (this.file.hasGoneOnElsewhere())
      throw new DataError('This game has gone on in another program. Resume it to play on from there.');
  }

  private afterChange(): void {
    if (this.objection === undefined) {
      this.objection = objectionTo(this.folder, this.recording, this.state);
      if (this.objection !== undefined) spoilCopies(this.folder, this.recording, 'revealed');
    }
    if (this.view.outcome && !this.isClosed) this.finish();
    if (this.file.problem === undefined || this.hasWarned) return;
    this.hasWarned = true;
    this.folder.notify(printable(`This game is not being saved: ${this.file.problem} (${this.file.path}).`));
  }

  private finish(): void {
    const { folder, file, recording } = this;
    const { outcome, moves } = this.view;
    this.stopwatch.stop();
    accountForCopies(folder, file, this.state);
    this.standing = rankGame(folder, recording, this.state);
    file.addNote({ note: 'result', outcome: outcome!, moves });
    spoilCopies(folder, recording, 'ended');
    this.close();
    if (file.hasOutgrownLimit) return;
    // A game recorded elsewhere is kept here too, so that its score can always open its replay.
    const home = savedGamePath(folder, recording.header.id);
    if (folder.storage.size(home) === undefined)
      RecordingFile.create(folder.storage, home, recording).close();
  }
}

function identity(game: Game): { id: string; started: string } {
  const started = new Date().toISOString();
  return { id: newGameId(game.name, started), started };
}
