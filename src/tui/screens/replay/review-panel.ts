import type { Line } from '../../../core/display/picture';
import type { Tone } from '../../../core/display/tone';
import { coachOf } from '../../../core/game';
import { capitalise, percent } from '../../../core/text';
import type { GameReview } from '../../../play/coach/game-review';
import { retrying } from '../../../play/lessons/attempt';
import type { Recording } from '../../../replay/recording';
import type { ReviewedMove, Verdict } from '../../../replay/review';
import { amountOf, verdictWord } from '../../../replay/review-words';
import type { Shell } from '../../shell/shell';
import type { Style } from '../../terminal/canvas';
import type { BoardView } from '../../widgets/board';
import { BEST_MOVE, pointerAt } from '../../widgets/board/advice';
import { gameHeading } from '../game/parts';
import type { ReplayModel } from './model';

export const VERDICT_LOOKS: Record<Verdict, { tone: Tone; sign: string }> = {
  best: { tone: 'good', sign: '' },
  good: { tone: 'plain', sign: '' },
  mistake: { tone: 'warn', sign: '?' },
  blunder: { tone: 'bad', sign: '??' },
};

export function gradingLine(review: GameReview, { turns }: Recording): Line & Style {
  return { text: `Grading… ${percent(review.turnsGraded / Math.max(1, turns.length))}`, tone: 'dim' };
}

/** The verdict on one turn, or how far the grading has come. */
export function verdictLines(review: GameReview, model: ReplayModel, turn: number): (Line & Style)[] {
  const { recording } = model;
  const graded = review.gradeOf(turn);
  if (!graded)
    return [
      review.summary ? { text: 'This turn has no grade.', tone: 'dim' } : gradingLine(review, recording),
    ];
  const { move, best, loss, reason, verdict } = graded;
  const { tone, sign } = VERDICT_LOOKS[verdict];
  const { game, options } = recording.setup;
  const cost = amountOf(loss, coachOf(game).measure(options).lossUnit);
  return [
    { text: `${model.nameOf(move)}${sign} · ${capitalise(verdictWord(verdict))}`, tone, bold: true },
    { text: reason },
    ...(verdict === 'best' ? [] : [{ text: `Better: ${model.nameOf(best)}, by ${cost}.` }]),
  ];
}

export const ABOUT_REVIEW = [
  'Each move is graded by what you could know at the time. Skill is the work that your moves did, over that and all that they lost. Luck is kept apart, and never changes it.',
  'The board stands as it was before the move, under the heat map of that moment. The move made is highlighted, and a star marks a better one.',
];

/** What the review adds to the board: the heat, the move about to be made, and a better one. */
export function coaching(
  { track, recording, presentation, view }: ReplayModel,
  review: GameReview,
): Partial<BoardView> {
  const spotOf = (move: string) => presentation.painter.spotOf(recording.setup.rules.readMove(move), view);
  const graded = review.gradeOf(track.position + 1);
  return {
    legend: [BEST_MOVE],
    heat: review.heatAfter(track.position),
    cursor: graded && spotOf(graded.move),
    pointer: graded && graded.verdict !== 'best' ? pointerAt(spotOf(graded.best)) : undefined,
  };
}

export function retry(shell: Shell, model: ReplayModel, { turn, ownTurn, move, loss }: ReviewedMove): void {
  const { recording } = model;
  const task = `At turn ${ownTurn} you chose ${model.nameOf(move)}. What would have been better?`;
  shell.wait('Going back', retrying(recording, turn, loss), (exercise) =>
    shell.go({ screen: 'retry', exercise, task, title: `Retry · ${gameHeading(recording)}` }),
  );
}
