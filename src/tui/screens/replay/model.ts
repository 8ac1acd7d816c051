import { moveName, viewFrom, type Presentation } from '../../../core/display/presentation';
import type { Seats } from '../../../core/game';
import { chanceOf } from '../../../core/game/random';
import type { View } from '../../../core/game/rules';
import { withFile } from '../../../core/host/storage';
import type { Task } from '../../../core/host/task';
import { printable } from '../../../core/text';
import type { Background } from '../../../play/background';
import { GameReview } from '../../../play/coach/game-review';
import { LiveGame } from '../../../play/live/live-game';
import { keepsSecrets, noteSeen, UNRANKED, unranking, type Reveal } from '../../../play/live/ranking';
import type { Recording } from '../../../replay/recording';
import { Track } from '../../../replay/track';
import { verifying } from '../../../replay/verify';
import type { DataFolder } from '../../../store/data-folder';
import { loadingRecording } from '../../../store/recording-file';
import { savedGamePath } from '../../../store/saved-games';

/** What the replay screen shows and does. */
export class ReplayModel {
  readonly track: Track;
  readonly presentation: Presentation;
  /** What opening it has cost the game, to be told to the player. */
  readonly caution: string | undefined;
  isRevealed: boolean;
  /** Set for a race's game, which is in no file until it is asked for. */
  isUnsaved: boolean;
  review: GameReview | undefined;
  belief: ReturnType<Seats['belief']> | undefined;
  /** The file of an unfinished, ranked game, whose secrets cost it its rank. */
  private guardedPath: string | undefined;

  /** Without a path, the game is over. */
  constructor(
    private readonly background: Background,
    private readonly folder: DataFolder,
    readonly recording: Recording,
    path?: string,
  ) {
    this.track = new Track(recording);
    this.presentation = recording.setup.game.present(recording.setup.options);
    this.caution = path === undefined ? undefined : noteSeen(folder, recording);
    this.guardedPath = this.caution === undefined ? undefined : path;
    this.isRevealed = !this.keepsSecrets;
    this.isUnsaved = path === undefined && recording.unranked === UNRANKED.byBot;
  }

  /** Whether revealing, reviewing or taking over would cost the game its rank. */
  get keepsSecrets(): boolean {
    return this.guardedPath !== undefined;
  }

  /** The seat whose board is the large one. */
  get front(): number {
    return this.belief ? 1 : 0;
  }

  /** As the first player's controls and painter take it. */
  get view(): View {
    return viewFrom(this.presentation, this.track.state.view);
  }

  /** A move of the recording, as the board labels it. */
  nameOf(written: string): string {
    const { rules } = this.recording.setup;
    return moveName(this.presentation, rules, rules.readMove(written));
  }

  get secret(): unknown {
    return this.isRevealed ? this.track.state.secret : undefined;
  }

  /** Turns the boards round, to show what the opponent believed. */
  toggleBelief(): void {
    const { setup, header } = this.recording;
    this.belief = this.belief
      ? undefined
      : setup.game.seats!.belief(setup.options, chanceOf(header.seed, header.gameNumber));
  }

  *togglingSecrets(): Task<void> {
    yield* this.givingUpRank('revealed');
    this.isRevealed = !this.isRevealed;
  }

  *startingReview(): Task<void> {
    yield* verifying(this.recording);
    yield* this.givingUpRank('reviewed');
    // The review is about what the player could know.
    this.isRevealed = false;
    this.review = new GameReview(this.background, this.recording);
  }

  /** Puts it among the saved games, and says where. Throws a DataError if it cannot. */
  save(): string {
    const path = savedGamePath(this.folder, this.recording.header.id);
    withFile(path, () => this.folder.storage.replace(path, this.recording.toText()));
    this.isUnsaved = false;
    return printable(`Saved in Replays, as ${path}.`);
  }

  stopReview(): void {
    this.review?.close();
    this.review = undefined;
  }

  *takingOver(player: string): Task<LiveGame> {
    yield* this.givingUpRank('taken over');
    return yield* LiveGame.takingOver(
      this.folder,
      this.background.clock,
      this.recording,
      this.track.position,
      player,
    );
  }

  /** The position just before the next or the previous mistake, among those graded so far. */
  mistakeFromHere(direction: 1 | -1): number | undefined {
    const stops = this.review?.errors.map(({ turn }) => turn - 1) ?? [];
    const { position } = this.track;
    return direction > 0 ? stops.find((at) => at > position) : stops.findLast((at) => at < position);
  }

  *givingUpRank(how: Reveal): Task<void> {
    if (this.guardedPath === undefined) return;
    const { unranked } = yield* unranking(this.folder, this.guardedPath, how);
    this.recording.addNote({ note: 'unranked', reason: unranked! });
    this.guardedPath = undefined;
  }
}

/** A saved game, for a list. A ranked game in progress is not shown: a glance would cost it the fastest. */
export function* previewing(folder: DataFolder, path: string): Task<Recording | undefined> {
  const { recording } = yield* loadingRecording(folder.storage, path);
  return keepsSecrets(folder, recording) ? undefined : recording;
}
