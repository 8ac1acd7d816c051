// The account of a game. Every position has an expected finish, and each move changes it by its loss, which was the
// player's choice, and by its luck, which was the answer. So finish = expected at the start + loss - luck.
import { viewFrom, type Medium } from '../core/display/presentation';
import { coachOf, type Setup } from '../core/game';
import type { BadHabit, Grade, Judge, Measure } from '../core/game/coach';
import type { State, View } from '../core/game/rules';
import { soloSetup } from '../core/game/setup';
import type { Task } from '../core/host/task';
import type { Recording, TurnLine } from './recording';

export type Verdict = 'best' | 'good' | 'mistake' | 'blunder';

export interface ReviewedMove {
  /** As the recording numbers it. */
  turn: number;
  /** As the player counts, without the other players' turns. */
  ownTurn: number;
  move: string;
  /** The coach's move, or this one if it lost nothing. */
  best: string;
  /** The expected finish before it, and the same without the chance of losing the game. */
  expected: number;
  expectedIfWon: number;
  loss: number;
  /** The part of the loss that comes of risking the game. */
  danger: number;
  /** In a salvo, the part that comes of not having heard its earlier shots' answers. */
  blind?: number;
  luck: number;
  reason: string;
  verdict: Verdict;
  /** The name of the habit that its loss is put down to. */
  habit?: string;
}

export type CostlyHabit = BadHabit & { loss: number; moves: number };

export interface ReviewSummary {
  /** The headline, from 0 to 1: the work that the moves did, over that and all that was lost. Null before any move. */
  skill: number | null;
  /** The share of moves that were neither a mistake nor a blunder. Null without any. */
  accuracy: number | null;
  mistakes: number;
  blunders: number;
  /** The expected finish at the start. */
  expected: number;
  loss: number;
  lossUnit: string;
  luck: number;
  luckUnit: string;
  /** A won game's moves, a lost game's cost, or else the last expected finish. */
  finish: number;
  /** The same without the cost of losing the game, or the chance of that. */
  finishIfWon: number;
  /** A search is `open` if the game is unfinished, or if another player ended it. */
  result: 'won' | 'lost' | 'open';
  /** About how many moves were left to make when the player gave up. */
  unplayed: number;
  /** Those that cost more than the estimate's noise, the costliest first. */
  habits: CostlyHabit[];
}

export interface Review {
  moves: ReviewedMove[];
  summary: ReviewSummary;
}

interface Outlook {
  expected: number;
  expectedIfWon: number;
}

/** Slips that were no mistake count as a habit once they add up to this many mistakes. */
const SLIPS_FOR_HABIT = 2;

const rounded = (value: number) => Math.round(value * 100) / 100 + 0;

export const isError = ({ verdict }: ReviewedMove): boolean => verdict === 'mistake' || verdict === 'blunder';

function verdictOf(loss: number, { slip, mistake, blunder }: Measure): Verdict {
  if (loss >= blunder) return 'blunder';
  if (loss >= mistake) return 'mistake';
  return loss >= slip ? 'good' : 'best';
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

/** Follows a game from its deal, and keeps the account of one seat. Each seat plays an ordinary game by itself. */
export class Reviewer {
  readonly judge: Judge;
  /** Live. */
  readonly view: View;
  private readonly state: State;
  private readonly solo: Setup;
  private readonly measure: Measure;
  private readonly costOfLosing: number;
  /** Here or on a table. To give up then only cuts the search short. */
  private readonly hasOpponent: boolean;
  private readonly start: Outlook;
  private now: Outlook;
  private readonly moves: ReviewedMove[] = [];
  private readonly habits: CostlyHabit[] = [];
  private ownTurns = 0;
  private work = 0;
  private loss = 0;
  private avoidable = 0;
  private unplayed = 0;

  constructor(
    private readonly setup: Setup,
    board: unknown,
    private readonly seat = 0,
    medium?: Medium,
  ) {
    const { game, options, rules } = (this.solo = soloSetup(setup));
    this.state = setup.rules.start(board);
    this.view = viewFrom(setup.game.present(setup.options), this.state.view, seat);
    this.judge =
      setup.game.seats?.judge(setup.options, this.state.view, seat, medium) ??
      coachOf(game).follow(options, this.view, medium);
    this.hasOpponent = setup.game.seats !== undefined || board === null;
    this.measure = coachOf(game).measure(options);
    this.costOfLosing = 2 * rules.mostMoves(this.view);
    this.start = this.now = this.outlook();
  }

  /** Takes in the next turn, whoever made it. It returns the account of a turn that was this seat's. */
  grade({ turn, move, events }: TurnLine): ReviewedMove | undefined {
    const { judge, now: before } = this;
    const isOwn = (this.setup.rules.seatOf?.(events) ?? 0) === this.seat;
    const read = isOwn ? this.solo.rules.readMove(move) : undefined;
    judge.watch?.();
    const judged = read === undefined ? undefined : judge.grade(read);
    const advice = isOwn && !judged && !this.hasOpponent ? judge.advise().move : undefined;
    for (const event of events) this.setup.rules.apply(this.state, event);
    if (!isOwn) return undefined;
    this.ownTurns++;
    if (!judged && this.hasOpponent) return undefined;

    this.now = this.outlook();
    const { loss, danger = 0, blind, best, merit, fault } = judged ?? this.gradeButton(advice, before);
    const avoidable = loss - (blind ?? 0);
    // What the coach cannot explain may be its own error, so the loss counts but the move is not faulted.
    const verdict = judged && !fault ? 'best' : verdictOf(avoidable, this.measure);
    this.loss += loss;
    this.avoidable += avoidable;
    if (judged) this.work += Math.max(0, 1 - avoidable);
    if (fault) this.habits.push({ ...fault.habit, loss: avoidable, moves: Number(verdict !== 'best') });
    this.moves.push({
      turn,
      ownTurn: this.ownTurns,
      move,
      best: rounded(loss) === 0 ? move : this.solo.rules.writeMove(best),
      expected: rounded(before.expected),
      expectedIfWon: rounded(before.expectedIfWon),
      loss: rounded(loss),
      danger: rounded(danger),
      blind: blind && rounded(blind),
      luck: rounded(before.expected + loss - this.now.expected),
      reason: fault && verdict !== 'best' ? `${fault.flaw} ${fault.remedy}` : merit,
      verdict,
      habit: fault?.habit.name,
    });
    return this.moves.at(-1);
  }

  get review(): Review {
    const { moves, start, now, loss, avoidable } = this;
    const withVerdict = (verdict: Verdict) => moves.filter((move) => move.verdict === verdict).length;
    // No game does more work than good play needs, however long it wanders.
    const work = Math.min(this.work, start.expectedIfWon);
    const unit = this.setup.game.unit.many;
    const summary: ReviewSummary = {
      skill: moves.length === 0 ? null : avoidable <= 0 ? 1 : work / (work + avoidable),
      accuracy: moves.length > 0 ? 1 - moves.filter(isError).length / moves.length : null,
      mistakes: withVerdict('mistake'),
      blunders: withVerdict('blunder'),
      expected: rounded(start.expected),
      loss: rounded(loss),
      lossUnit: unit,
      luck: rounded(start.expected + loss - now.expected),
      luckUnit: unit,
      finish: rounded(now.expected),
      finishIfWon: rounded(now.expectedIfWon),
      result: this.result,
      unplayed: rounded(this.unplayed),
      habits: sumHabits(this.habits).filter((habit) => this.isBeyondNoise(habit)),
    };
    return { moves, summary };
  }

  private get result(): ReviewSummary['result'] {
    const { outcome } = this.view;
    // Sugar's Win button ends a game with the winning message, but nobody has won.
    if (outcome?.won && outcome.ending !== 'declared') return 'won';
    if (outcome) return this.hasOpponent ? 'open' : 'lost';
    // A seat's own game has no ending, since the players share one.
    return this.state.view.outcome && this.judge.movesLeft() === 0 ? 'won' : 'open';
  }

  private outlook(): Outlook {
    const { view, judge } = this;
    if (view.outcome)
      return { expected: this.result === 'won' ? view.moves : this.costOfLosing, expectedIfWon: view.moves };
    const expectedIfWon = view.moves + judge.movesLeft();
    return { expected: expectedIfWon + (judge.danger?.() ?? 0), expectedIfWon };
  }

  /** For a button that has just been pressed. One that ends the game loses all that was still to be had. */
  private gradeButton(best: unknown, before: Outlook): Grade {
    if (!this.view.outcome) return { best, loss: 0, merit: 'What it told you counts as luck.' };
    const loss = this.costOfLosing - before.expected;
    if (loss < this.measure.slip) return { best, loss, merit: 'The game could not be won.' };
    this.unplayed = before.expectedIfWon - this.view.moves;
    return { best, loss, danger: loss, merit: 'It gave up a game that could still be won.' };
  }

  private isBeyondNoise({ name, loss, moves }: CostlyHabit): boolean {
    const { mistake } = this.measure;
    const hasError = this.moves.some((move) => move.habit === name && isError(move));
    return moves > 0 && loss >= mistake * (hasError ? 1 : SLIPS_FOR_HABIT);
  }
}

export function* reviewing({ setup, header, turns }: Recording, seat = 0): Task<Review> {
  const reviewer = new Reviewer(setup, header.board, seat, 'plain');
  for (const line of turns) {
    reviewer.grade(line);
    yield line.turn / turns.length;
  }
  return reviewer.review;
}
