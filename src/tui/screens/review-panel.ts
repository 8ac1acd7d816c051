import type { Judge } from '../../core/coach';
import type { Line, Tone } from '../../core/picture';
import type { View } from '../../core/rules';
import type { Heat } from '../../core/strategy';
import { capitalise } from '../../core/text';
import type { Recording } from '../../replay/recording';
import { describeReview, isError, reviewing } from '../../replay/review';
import type { Review, ReviewedMove, Verdict } from '../../replay/review';
import type { Timeline } from '../../replay/timeline';
import type { Style } from '../canvas';

export const VERDICT_LOOKS: Record<Verdict, { tone: Tone; sign: string }> = {
  best: { tone: 'good', sign: '' },
  good: { tone: 'plain', sign: '' },
  mistake: { tone: 'warn', sign: '?' },
  blunder: { tone: 'bad', sign: '??' },
};

const SLICE_MS = 15;

/** The coach's side of the replay viewer: the grades, worked out in the background, and the heat map at each turn. */
export class ReviewPanel {
  private review: Review | undefined;
  private byTurn = new Map<number, ReviewedMove>();
  private turnsGraded = 0;
  private isAbandoned = false;
  private judged: { view: View; judge: Judge; position: number; heat?: Heat } | undefined;

  constructor(private readonly recording: Recording) {}

  get errors(): ReviewedMove[] {
    return this.review?.moves.filter(isError) ?? [];
  }

  async grade(onProgress: () => void): Promise<void> {
    const steps = reviewing(this.recording);
    for (let sliceEnd = 0; !this.isAbandoned;) {
      const step = steps.next();
      if (step.done) {
        this.review = step.value;
        this.byTurn = new Map(step.value.moves.map((move) => [move.turn, move]));
        return;
      }
      this.turnsGraded = step.value;
      if (performance.now() < sliceEnd) continue;
      onProgress();
      await new Promise(setImmediate);
      sliceEnd = performance.now() + SLICE_MS;
    }
  }

  abandon(): void {
    this.isAbandoned = true;
  }

  gradeOf(turn: number): ReviewedMove | undefined {
    return this.byTurn.get(turn);
  }

  /** What the player could believe at the timeline's position. */
  heatAt({ state: { view }, position }: Timeline): Heat | undefined {
    if (view.outcome) return undefined;
    const { game, options } = this.recording.setup;
    if (this.judged?.view !== view) this.judged = { view, judge: game.coach.follow(options, view), position };
    if (this.judged.position !== position) Object.assign(this.judged, { position, heat: undefined });
    return (this.judged.heat ??= this.judged.judge.heat());
  }

  /** The verdict on one turn, and the summary. */
  lines(turn: number): (Line & Style)[] {
    if (!this.review)
      return [{ text: `Grading turn ${this.turnsGraded} of ${this.recording.turns.length}…`, tone: 'dim' }];
    const summary = describeReview(this.review.summary).map((text) => ({ text, tone: 'dim' }) as const);
    const graded = this.gradeOf(turn);
    if (!graded) return summary;
    const { move, best, loss, reason, verdict } = graded;
    const { tone, sign } = VERDICT_LOOKS[verdict];
    return [
      { text: `${turn}. ${move}${sign} · ${capitalise(verdict)}`, tone, bold: true },
      ...(verdict === 'best'
        ? []
        : [{ text: `Better: ${best}. Lost ${loss} ${this.review.summary.lossUnit}.` }]),
      { text: reason },
      ...summary,
    ];
  }
}
