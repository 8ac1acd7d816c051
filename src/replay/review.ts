import type { Medium } from '../core/display/presentation';
import { coachOf, type Setup } from '../core/game';
import type { BadHabit, Judge, Measure } from '../core/game/coach';
import type { State } from '../core/game/rules';
import type { Task } from '../core/host/task';
import type { Recording, TurnLine } from './recording';

export type Verdict = 'best' | 'good' | 'mistake' | 'blunder';

export interface ReviewedMove {
  /** As the recording numbers it. */
  turn: number;
  /** As the player counts, without the other players' turns. */
  ownTurn: number;
  move: string;
  best: string;
  loss: number;
  reason: string;
  verdict: Verdict;
  luck: number;
  /** The name of the habit that its loss is put down to. */
  habit?: string;
}

export type CostlyHabit = BadHabit & { loss: number; moves: number };

export interface ReviewSummary {
  /** The headline, from 0 to 1: the work that the moves did, over that and all that was lost. Null before any move. */
  skill: number | null;
  /** The share of graded moves that were neither a mistake nor a blunder. Null without any. */
  accuracy: number | null;
  mistakes: number;
  blunders: number;
  loss: number;
  lossUnit: string;
  luck: number;
  luckUnit: string;
  /** About how many moves were left to make when the player gave up. They count as lost. */
  unplayed: number;
  /** The costliest first. */
  habits: CostlyHabit[];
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

/** Adds up those of one name, and puts the costliest first. */
export function sumHabits(habits: readonly CostlyHabit[]): CostlyHabit[] {
  const sums = new Map<string, CostlyHabit>();
  for (const habit of habits) {
    const { loss = 0, moves = 0 } = sums.get(habit.name) ?? {};
    sums.set(habit.name, { ...habit, loss: loss + habit.loss, moves: moves + habit.moves });
  }
  return [...sums.values()]
    .map((sum) => ({ ...sum, loss: rounded(sum.loss) }))
    .sort((a, b) => b.loss - a.loss);
}

/** Follows a game from its deal, and grades each move from the view before it. */
export class Reviewer {
  readonly state: State;
  readonly judge: Judge;
  private readonly measure: Measure;
  private readonly moves: ReviewedMove[] = [];
  private readonly habits: CostlyHabit[] = [];
  /** What good play would need. No game does more work than that, however long it wanders. */
  private readonly mostWork: number;
  private ownTurns = 0;
  private work = 0;
  private unplayed: number | undefined;
  private loss = 0;
  private luck = 0;

  constructor(
    private readonly setup: Setup,
    board: unknown,
    medium?: Medium,
  ) {
    const coach = coachOf(setup.game);
    this.state = setup.rules.start(board);
    this.judge = coach.follow(setup.options, this.state.view, medium);
    this.measure = coach.measure(setup.options);
    this.mostWork = this.state.view.outcome ? 0 : this.judge.movesLeft();
  }

  /** Takes in the next turn without grading it. */
  follow({ events }: TurnLine): void {
    if (!this.setup.rules.seatOf?.(events)) this.ownTurns++;
    this.judge.watch?.();
    for (const event of events) this.setup.rules.apply(this.state, event);
  }

  /** Takes in the next turn. A button such as Hint has no grade. */
  grade(line: TurnLine): ReviewedMove | undefined {
    const { rules } = this.setup;
    const { turn, move } = line;
    const grade = this.judge.grade(rules.readMove(move));
    if (!grade && line.events[0]!.type === 'end') this.unplayed = this.judge.movesLeft();
    this.follow(line);
    if (!grade) return undefined;
    const { loss, reason, habit } = grade;
    this.work += Math.max(0, 1 - loss);
    if (habit) this.habits.push({ ...habit, loss, moves: 1 });
    const luck = grade.luck();
    this.loss += loss;
    this.luck += luck;
    const [best, verdict] = [rules.writeMove(grade.best), verdictOf(loss, this.measure)];
    this.moves.push({
      turn,
      ownTurn: this.ownTurns,
      move,
      best,
      loss: rounded(loss),
      reason,
      verdict,
      luck: rounded(luck),
      habit: habit?.name,
    });
    return this.moves.at(-1);
  }

  get review(): Review {
    const { moves, measure } = this;
    const withVerdict = (verdict: Verdict) => moves.filter((move) => move.verdict === verdict).length;
    const { loss, unplayed } = this;
    const work = Math.min(this.work, this.mostWork);
    const effort = work + loss + (unplayed ?? 0);
    const summary = {
      skill: moves.length === 0 && unplayed === undefined ? null : effort === 0 ? 1 : work / effort,
      accuracy: moves.length > 0 ? 1 - moves.filter(isError).length / moves.length : null,
      mistakes: withVerdict('mistake'),
      blunders: withVerdict('blunder'),
      loss: rounded(this.loss),
      lossUnit: measure.lossUnit,
      luck: rounded(this.luck),
      luckUnit: measure.luckUnit,
      unplayed: rounded(unplayed ?? 0),
      habits: sumHabits(this.habits),
    };
    return { moves, summary };
  }
}

export function* reviewing({ setup, header, turns }: Recording): Task<Review> {
  const reviewer = new Reviewer(setup, header.board, 'plain');
  for (const line of turns) {
    reviewer.grade(line);
    yield line.turn / turns.length;
  }
  return reviewer.review;
}
