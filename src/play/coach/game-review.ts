import { heatOf, type HeatMap } from '../../core/display/heat-map';
import type { Heat } from '../../core/game/strategy';
import { Thread } from '../../core/host/thread';
import type { Recording } from '../../replay/recording';
import { isError, type ReviewedMove, type ReviewSummary } from '../../replay/review';
import { costliestMoves } from '../../replay/review-words';
import type { Background } from '../background';
import type { CoachService } from './service';

/** Past this, later turns of a very long game on a very large board are graded without their heat. */
const MOST_HEAT_BYTES = 250_000_000;

/** A recording's review, worked out in one pass in the background. Stepping through it then costs nothing. */
export class GameReview {
  readonly errors: ReviewedMove[] = [];
  readonly moves: ReviewedMove[] = [];
  /** Empty until every turn is graded. */
  costliest: ReviewedMove[] = [];
  onGraded: (() => void) | undefined;
  turnsGraded = 0;
  /** Missing until every turn is graded. */
  summary: ReviewSummary | undefined;
  private readonly grades = new Map<number, ReviewedMove>();
  private readonly heats: (HeatMap | undefined)[] = [];
  private readonly thread: Thread<CoachService>;

  /** The recording must have been verified. */
  constructor(background: Background, recording: Recording) {
    this.thread = new Thread(background.threads);
    background.track(this.gradeAll(background, recording));
  }

  gradeOf(turn: number): ReviewedMove | undefined {
    return this.grades.get(turn);
  }

  /** What the player could believe after so many turns. */
  heatAfter(turns: number): Heat | undefined {
    const map = this.heats[turns];
    return map && heatOf(map);
  }

  close(): void {
    this.thread.close();
  }

  private add(grade: ReviewedMove): void {
    this.moves.push(grade);
    this.grades.set(grade.turn, grade);
    if (isError(grade)) this.errors.push(grade);
  }

  private async gradeAll(background: Background, { header, turns }: Recording): Promise<void> {
    await this.thread.call('coach', header);
    let bytes = 0;
    for (const turn of turns) {
      const { grade, heat } = await this.thread.call('grade', turn);
      bytes += heat.levels.length;
      this.heats.push(bytes <= MOST_HEAT_BYTES ? heat : undefined);
      if (grade) this.add(grade);
      this.turnsGraded++;
      background.redraw();
    }
    const { summary, heat } = await this.thread.call('conclude');
    this.heats.push(heat);
    this.summary = summary;
    this.costliest = costliestMoves(this.moves);
    this.close();
    this.onGraded?.();
  }
}
