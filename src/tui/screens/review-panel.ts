import { coachOf } from '../../core/game';
import type { Line } from '../../core/picture';
import { capitalise, grouped } from '../../core/text';
import type { Tone } from '../../core/tone';
import type { GameReview } from '../../play/game-review';
import type { Recording } from '../../replay/recording';
import { describeReview } from '../../replay/review';
import type { Verdict } from '../../replay/review';
import type { Style } from '../terminal/canvas';

export const VERDICT_LOOKS: Record<Verdict, { tone: Tone; sign: string }> = {
  best: { tone: 'good', sign: '' },
  good: { tone: 'plain', sign: '' },
  mistake: { tone: 'warn', sign: '?' },
  blunder: { tone: 'bad', sign: '??' },
};

/** The verdict on one turn, then the summary or how far the grading has come. */
export function verdictLines(
  review: GameReview,
  { setup, turns }: Recording,
  turn: number,
): (Line & Style)[] {
  const summary = review.summary
    ? describeReview(review.summary)
    : [`Grading turn ${grouped(review.turnsGraded)} of ${grouped(turns.length)}…`];
  const footing = summary.map((text) => ({ text, tone: 'dim' }) as const);
  const graded = review.gradeOf(turn);
  if (!graded) return footing;

  const { move, best, loss, reason, verdict } = graded;
  const { tone, sign } = VERDICT_LOOKS[verdict];
  const { lossUnit } = coachOf(setup.game).measure(setup.options);
  return [
    { text: `${turn}. ${move}${sign} · ${capitalise(verdict)}`, tone, bold: true },
    ...(verdict === 'best' ? [] : [{ text: `Better: ${best}. Lost ${loss} ${lossUnit}.` }]),
    { text: reason },
    ...footing,
  ];
}
