import { heatOf, type HeatMap } from '../../core/display/heat-map';
import type { Heat } from '../../core/game/strategy';
import { Thread } from '../../core/host/thread';
import type { Recording } from '../../replay/recording';
import type { Review, ReviewedMove, ReviewSummary } from '../../replay/review';
import { storyOf, type Story } from '../../replay/story';
import type { Background } from '../background';
import type { CoachService } from './service';

/** Past this, later turns of a very long game on a very large board are graded without their heat. */
const MOST_HEAT_BYTES = 250_000_000;

/** One seat's account. It grows as its turns are graded, and the rest of it comes with the last. */
export interface Account {
  moves: ReviewedMove[];
  summary?: ReviewSummary;
  story?: Story;
}

/** A recording's review, worked out in one pass in the background. Stepping through it then costs nothing. */
export class GameReview {
  /** Told of the first seat's review, once every turn is graded. */
  onGraded: ((review: Review) => void) | undefined;
  private accounts: Account[] = [];
  private readonly grades = new Map<number, ReviewedMove>();
  private readonly heats: (HeatMap | undefined)[] = [];
  private readonly thread: Thread<CoachService>;

  /** The recording must have been verified. With `onPlayed`, it is a rival's, whose strategy is still to play it. */
  constructor(
    private readonly background: Background,
    readonly recording: Recording,
    onPlayed?: () => void,
  ) {
    this.thread = new Thread(background.threads);
    background.track(onPlayed ? this.playAndGrade(onPlayed) : this.gradeAll());
  }

  /** The share of the work that is done. The summaries count as one more turn. */
  get progress(): number {
    return this.accountOf(0).summary ? 1 : this.heats.length / (this.recording.turns.length + 1);
  }

  accountOf(seat: number): Account {
    return (this.accounts[seat] ??= { moves: [] });
  }

  gradeOf(turn: number): ReviewedMove | undefined {
    return this.grades.get(turn);
  }

  /** What a turn's player could believe just before it. */
  heatBefore(turn: number): Heat | undefined {
    const map = this.heats[turn - 1];
    return map && heatOf(map);
  }

  close(): void {
    this.thread.close();
  }

  private async playAndGrade(onPlayed: () => void): Promise<void> {
    for (const turn of await this.thread.call('playRival', this.recording.header)) this.recording.add(turn);
    onPlayed();
    await this.gradeAll();
  }

  private async gradeAll(): Promise<void> {
    const { recording, thread } = this;
    await thread.call('review', recording.header);
    let bytes = 0;
    for (const line of recording.turns) {
      const { grade, heat } = await thread.call('grade', line);
      bytes += heat.levels.length;
      this.heats.push(bytes <= MOST_HEAT_BYTES ? heat : undefined);
      if (grade) {
        this.accountOf(recording.seatOf(line.turn)).moves.push(grade);
        this.grades.set(line.turn, grade);
      }
      this.background.redraw();
    }
    const summaries = await thread.call('conclude');
    const reviews = summaries.map((summary, seat) => ({ moves: this.accountOf(seat).moves, summary }));
    this.accounts = reviews.map((review) => ({ ...review, story: storyOf(review) }));
    this.close();
    this.onGraded?.(reviews[0]!);
  }
}
