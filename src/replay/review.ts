import type { Judge, Measure } from '../core/coach';
import { coachOf } from '../core/game';
import type { State } from '../core/rules';
import type { Setup } from '../core/setup';
import type { Task } from '../core/task';
import { count, percent } from '../core/text';
import type { Recording, TurnLine } from './recording';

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

/** Follows a game from its deal, and grades each move from the view before it. */
export class Reviewer {
  readonly state: State;
  readonly judge: Judge;
  private readonly measure: Measure;
  private readonly moves: ReviewedMove[] = [];
  private loss = 0;
  private luck = 0;

  constructor(
    private readonly setup: Setup,
    board: unknown,
  ) {
    const coach = coachOf(setup.game);
    this.state = setup.rules.start(board);
    this.judge = coach.follow(setup.options, this.state.view);
    this.measure = coach.measure(setup.options);
  }

  /** Takes in the next turn without grading it. */
  follow({ events }: TurnLine): void {
    for (const event of events) this.setup.rules.apply(this.state, event);
  }

  /** Takes in the next turn. A button such as Hint has no grade. */
  grade(line: TurnLine): ReviewedMove | undefined {
    const { rules } = this.setup;
    const { turn, move } = line;
    const grade = this.judge.grade(rules.readMove(move));
    this.follow(line);
    if (!grade) return undefined;
    const { loss, reason } = grade;
    const luck = grade.luck();
    this.loss += loss;
    this.luck += luck;
    const [best, verdict] = [rules.writeMove(grade.best), verdictOf(loss, this.measure)];
    this.moves.push({ turn, move, best, loss: rounded(loss), reason, verdict, luck: rounded(luck) });
    return this.moves.at(-1);
  }

  get review(): Review {
    const { moves, measure } = this;
    const withVerdict = (verdict: Verdict) => moves.filter((move) => move.verdict === verdict).length;
    const summary = {
      accuracy: moves.length > 0 ? 1 - moves.filter(isError).length / moves.length : null,
      mistakes: withVerdict('mistake'),
      blunders: withVerdict('blunder'),
      loss: rounded(this.loss),
      lossUnit: measure.lossUnit,
      luck: rounded(this.luck),
      luckUnit: measure.luckUnit,
    };
    return { moves, summary };
  }
}

export function* reviewing({ setup, header, turns }: Recording): Task<Review> {
  const reviewer = new Reviewer(setup, header.board);
  for (const line of turns) {
    reviewer.grade(line);
    yield line.turn / turns.length;
  }
  return reviewer.review;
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
