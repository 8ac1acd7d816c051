import type { Measure } from '../core/coach';
import { count, percent } from '../core/text';
import type { Recording } from './recording';
import { Timeline } from './timeline';

export type Verdict = 'best' | 'good' | 'mistake' | 'blunder';

export interface ReviewedMove {
  turn: number;
  move: string;
  best: string;
  loss: number;
  reason: string;
  verdict: Verdict;
  luck: number;
}

export interface ReviewSummary {
  /** The share of graded moves that were neither a mistake nor a blunder. Null without any. */
  accuracy: number | null;
  mistakes: number;
  blunders: number;
  loss: number;
  lossUnit: string;
  luck: number;
  luckUnit: string;
}

export interface Review {
  moves: ReviewedMove[];
  summary: ReviewSummary;
}

const rounded = (value: number) => Math.round(value * 100) / 100 + 0;

export const isError = ({ verdict }: ReviewedMove): boolean => verdict === 'mistake' || verdict === 'blunder';

function verdictOf(loss: number, { mistake, blunder }: Measure): Verdict {
  if (loss >= blunder) return 'blunder';
  if (loss >= mistake) return 'mistake';
  return rounded(loss) > 0 ? 'good' : 'best';
}

/** Grades each move from the view before it. It yields after every turn, so that a screen can stay responsive. */
export function* reviewing(recording: Recording): Generator<number, Review> {
  const { game, options, rules } = recording.setup;
  const measure = game.coach.measure(options);
  const timeline = new Timeline(recording);
  const judge = game.coach.follow(options, timeline.state.view);
  const moves: ReviewedMove[] = [];
  let [loss, luck] = [0, 0];

  for (const { turn, move } of recording.turns) {
    const grade = judge.grade(rules.readMove(move));
    timeline.seek(turn);
    if (grade) {
      const fortune = grade.luck();
      loss += grade.loss;
      luck += fortune;
      const { reason } = grade;
      const [best, verdict] = [rules.writeMove(grade.best), verdictOf(grade.loss, measure)];
      moves.push({ turn, move, best, loss: rounded(grade.loss), reason, verdict, luck: rounded(fortune) });
    }
    yield turn;
  }

  const withVerdict = (verdict: Verdict) => moves.filter((move) => move.verdict === verdict).length;
  const summary = {
    accuracy: moves.length > 0 ? 1 - moves.filter(isError).length / moves.length : null,
    mistakes: withVerdict('mistake'),
    blunders: withVerdict('blunder'),
    loss: rounded(loss),
    lossUnit: measure.lossUnit,
    luck: rounded(luck),
    luckUnit: measure.luckUnit,
  };
  return { moves, summary };
}

export function review(recording: Recording): Review {
  const steps = reviewing(recording);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Skill and luck, a sentence each. */
export function describeReview({
  accuracy,
  mistakes,
  blunders,
  loss,
  lossUnit,
  luck,
  luckUnit,
}: ReviewSummary): string[] {
  if (accuracy === null) return ['There is no move to grade.'];
  const fortune = `${Math.abs(luck).toFixed(1)} ${luckUnit} ${luck > 0 ? 'better' : 'worse'} than expected`;
  return [
    `Skill: ${percent(accuracy)} sound, ${count(mistakes, 'mistake')}, ${count(blunders, 'blunder')}. Lost: ${+loss.toFixed(1)} ${lossUnit}.`,
    `Luck: ${Math.abs(luck) < 0.05 ? 'none either way' : fortune}.`,
  ];
}
