import type { Presentation } from '../core/presentation';
import type { View } from '../core/rules';
import { withFile } from '../core/storage';
import type { Heat } from '../core/strategy';
import type { Task } from '../core/task';
import { printable } from '../core/text';
import type { DuelView } from '../games/battleship/duel/types';
import type { Recording } from '../replay/recording';
import { Timeline } from '../replay/timeline';
import { verifying } from '../replay/verify';
import type { DataFolder } from '../store/data-folder';
import { loadingRecording } from '../store/recording-file';
import { savedGamePath } from '../store/saved-games';
import type { Background } from './background';
import { opponentsBelief } from './duel';
import { GameReview } from './game-review';
import { LiveGame } from './live-game';
import { keepsSecrets, noteSeen, UNRANKED, unranking } from './ranking';
import type { Reveal } from './ranking';

/** What the replay screen shows and does. */
export class ReplayModel {
  readonly timeline: Timeline;
  readonly presentation: Presentation;
  /** What opening it has cost the game, to be told to the player. */
  readonly caution: string | undefined;
  isRevealed: boolean;
  /** Set for a race's game, which is in no file until it is asked for. */
  isUnsaved: boolean;
  review: GameReview | undefined;
  belief: ((view: View) => Heat | undefined) | undefined;
  /** The file of an unfinished, ranked game, whose secrets cost it its rank. */
  private guardedPath: string | undefined;

  /** Without a path, the game is over. */
  constructor(
    private readonly background: Background,
    private readonly folder: DataFolder,
    readonly recording: Recording,
    path?: string,
  ) {
    this.timeline = new Timeline(recording);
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

  /** As it is shown. */
  get view(): View {
    const { view } = this.timeline.state;
    return this.belief ? ({ ...view, facing: 1 } as DuelView) : view;
  }

  get secret(): unknown {
    return this.isRevealed ? this.timeline.state.secret : undefined;
  }

  /** Turns a duel round, to show what the opponent believed about the player's fleet. */
  toggleBelief(): void {
    this.belief = this.belief ? undefined : opponentsBelief(this.recording);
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
      this.timeline.position,
      player,
    );
  }

  /** The position just before the next or the previous mistake, among those graded so far. */
  mistakeFromHere(direction: 1 | -1): number | undefined {
    const stops = this.review?.errors.map(({ turn }) => turn - 1) ?? [];
    const { position } = this.timeline;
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
