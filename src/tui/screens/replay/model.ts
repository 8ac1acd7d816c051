import { moveName } from '../../../core/display/presentation';
import { Cancelled, DataError } from '../../../core/errors';
import type { Seats } from '../../../core/game';
import { chanceOf } from '../../../core/game/random';
import { withFile } from '../../../core/host/storage';
import { runInSlices, type Task } from '../../../core/host/task';
import { meanOf } from '../../../core/numbers';
import { printable } from '../../../core/text';
import type { Background } from '../../../play/background';
import { GameReview, type Account } from '../../../play/coach/game-review';
import { NO_RIVAL, rivalNames, rivalStart, usualRival, type Rival } from '../../../play/coach/rival';
import { LiveGame } from '../../../play/live/live-game';
import { keepsSecrets, noteSeen, UNRANKED, unranking, type Reveal } from '../../../play/live/ranking';
import { Pairing, type Side } from '../../../replay/pairing';
import type { Recording } from '../../../replay/recording';
import { isError, type ReviewedMove } from '../../../replay/review';
import { verifying } from '../../../replay/verify';
import type { DataFolder } from '../../../store/data-folder';
import { loadingRecording } from '../../../store/recording-file';
import { savedGamePath } from '../../../store/saved-games';

/** What the replay screen shows and does. The review and the rival arrive behind it. */
export class ReplayModel {
  pairing: Pairing;
  /** What opening it has cost the game, to be told to the player. */
  readonly caution: string | undefined;
  isRevealed: boolean;
  /** Set for a race's game, which is in no file until it is asked for. */
  isUnsaved: boolean;
  review: GameReview | undefined;
  /** Why there will be no review, if there will be none. */
  problem: string | undefined;
  belief: ReturnType<Seats['belief']> | undefined;
  /** Those that the key goes through, with the one on show first. */
  private rivals: Rival[];
  private rivalReview: GameReview | undefined;
  /** The file of an unfinished, ranked game, whose secrets cost it its rank. */
  private guardedPath: string | undefined;
  private isClosed = false;

  /** Without a path, the game is over. A rival that is a recording must have been verified. */
  constructor(
    private readonly background: Background,
    private readonly folder: DataFolder,
    readonly recording: Recording,
    path?: string,
    rival: Rival = usualRival(recording),
  ) {
    this.pairing = new Pairing(recording);
    this.rivals = [...new Set([rival, ...rivalNames(recording), NO_RIVAL])];
    this.caution = path === undefined ? undefined : noteSeen(folder, recording);
    this.guardedPath = this.caution === undefined ? undefined : path;
    this.isRevealed = !this.keepsSecrets;
    this.isUnsaved = path === undefined && recording.unranked === UNRANKED.byBot;
    if (!this.keepsSecrets) background.track(this.startReview());
  }

  /** Whether revealing, reviewing or taking over would cost the game its rank. */
  get keepsSecrets(): boolean {
    return this.guardedPath !== undefined;
  }

  get own(): Side {
    return this.pairing.own;
  }

  /** How much of what is on show has been graded. It is 1 where nothing is being graded. */
  get progress(): number {
    const reviews = [this.review, this.rivalReview].filter((review) => review !== undefined);
    if (reviews.length === 0) return this.keepsSecrets || this.problem !== undefined ? 1 : 0;
    return meanOf(reviews.map((review) => review.progress));
  }

  reviewOf({ track }: Side): GameReview | undefined {
    return track.recording === this.recording ? this.review : this.rivalReview;
  }

  accountOf(side: Side): Account {
    return this.reviewOf(side)?.accountOf(side.seat) ?? { moves: [] };
  }

  /** The side whose move has led to this position. */
  get mover(): Side {
    const { track } = this.own;
    const seat = this.recording.seatOf(track.position);
    return this.pairing.sides.find((side) => side.track === track && side.seat === seat) ?? this.own;
  }

  /** The grade of that move. There is none past the game's end, where only the rival moves. */
  get graded(): ReviewedMove | undefined {
    return this.review?.gradeOf(this.pairing.position);
  }

  /** How many of the seats, from the first, people played at this keyboard. */
  get people(): number {
    const { game, options } = this.recording.setup;
    return game.seats?.people(options) ?? 1;
  }

  /** Their mistakes that are graded so far. */
  get mistakes(): ReviewedMove[] {
    return Array.from(
      { length: this.people },
      (_, seat) => this.review?.accountOf(seat).moves.filter(isError) ?? [],
    )
      .flat()
      .sort((a, b) => a.turn - b.turn);
  }

  /** Giving up is no puzzle, and nor is a shot in mid-salvo, where the board would show too much. */
  get puzzles(): ReviewedMove[] {
    return this.mistakes.filter(({ habit, blind }) => habit !== undefined && blind === undefined);
  }

  /** A move of the recording, as the board labels it. */
  nameOf(written: string): string {
    const { rules } = this.recording.setup;
    return moveName(this.own.presentation, rules, rules.readMove(written));
  }

  nextRival(): void {
    this.rivals.push(this.rivals.shift()!);
    this.showRival();
  }

  /** Shows what the opponent believed, on the board that it fired at. */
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

  /** Puts it among the saved games, and says where. Throws a DataError if it cannot. */
  save(): string {
    const path = savedGamePath(this.folder, this.recording.header.id);
    withFile(path, () => this.folder.storage.replace(path, this.recording.toText()));
    this.isUnsaved = false;
    return printable(`Saved in Replays, as ${path}.`);
  }

  *takingOver(player: string): Task<LiveGame> {
    yield* this.givingUpRank('taken over');
    const { folder, background, recording, own } = this;
    return yield* LiveGame.takingOver(folder, background.clock, recording, own.track.position, player);
  }

  /** A game that has no rank left to lose has its review and its rival. */
  *givingUpRank(how: Reveal): Task<void> {
    if (this.guardedPath === undefined) return;
    const { unranked } = yield* unranking(this.folder, this.guardedPath, how);
    this.recording.addNote({ note: 'unranked', reason: unranked! });
    this.guardedPath = undefined;
    this.background.track(this.startReview());
  }

  close(): void {
    this.isClosed = true;
    this.review?.close();
    this.rivalReview?.close();
  }

  private async startReview(): Promise<void> {
    this.problem = await this.objectionToReview();
    if (this.problem !== undefined || this.isClosed) return;
    this.review = new GameReview(this.background, this.recording);
    this.showRival();
  }

  /** The coach trusts the events, so they must be the rules' own. */
  private async objectionToReview(): Promise<string | undefined> {
    const { coach, title } = this.recording.setup.game;
    if (!coach) return `${title} has no reviews.`;
    try {
      const isSound = await runInSlices(verifying(this.recording), this.background.clock, () => {
        if (this.isClosed) throw new Cancelled();
      });
      return isSound ? undefined : 'It cannot be graded: it was played under another version of the rules.';
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      return `It cannot be graded: ${error.message}.`;
    }
  }

  private showRival(): void {
    const rival = this.rivals[0]!;
    this.rivalReview?.close();
    this.rivalReview = undefined;
    if (rival === NO_RIVAL) return this.pairWith(undefined);
    if (typeof rival !== 'string') {
      this.rivalReview = new GameReview(this.background, rival);
      return this.pairWith(rival);
    }
    const game = rivalStart(this.recording, rival);
    // Its empty board is there at once, so that nothing moves when its game arrives.
    this.pairWith(game);
    this.rivalReview = new GameReview(this.background, game, () => this.pairWith(game));
  }

  private pairWith(rival: Recording | undefined): void {
    const { position } = this.pairing;
    this.pairing = new Pairing(this.recording, rival);
    this.pairing.seek(position);
  }
}

/** A saved game, for a list. A ranked game in progress is not shown: a glance would cost it the fastest. */
export function* previewing(folder: DataFolder, path: string): Task<Recording | undefined> {
  const { recording } = yield* loadingRecording(folder.storage, path);
  return keepsSecrets(folder, recording) ? undefined : recording;
}
