// A review in three lines: how the game went against what was expected, why, and what to change.
import { sumOf } from '../core/numbers';
import { count } from '../core/text';
import { isError, type CostlyHabit, type Review, type ReviewedMove } from './review';
import { amountOf, describeHabit, figure, signed } from './review-words';

const MOST_HABITS_TOLD = 3;

/** Some of the moves beyond those expected. It is negative for moves that were saved. */
export interface Share {
  name: string;
  label: string;
  moves: number;
  isNoFault?: boolean;
}

export interface Story {
  /** The moves beyond those expected, which the shares add up to. The stake of a lost game is no part of it. */
  excess: number;
  shares: Share[];
  fatal: ReviewedMove | undefined;
  habit: CostlyHabit | undefined;
  lines: [outcome: string, causes: string, advice: string];
}

const tenths = (value: number) => Math.round(10 * value) / 10 + 0;

/** A loss is mostly danger if the move risked the game, and otherwise mostly moves wasted. */
export const isGamble = (move: ReviewedMove): boolean => isError(move) && 2 * move.danger > move.loss;

/** The move after which a lost game could no longer be won. */
export function fatalMove({
  moves,
  summary: { result, expected, finish },
}: Review): ReviewedMove | undefined {
  if (result !== 'lost' || expected >= finish) return undefined;
  return moves.find((_, index) => (moves[index + 1]?.expected ?? finish) >= finish);
}

function sharesOf(moves: readonly ReviewedMove[], habits: readonly CostlyHabit[], excess: number): Share[] {
  const wasted = (some: readonly ReviewedMove[]) =>
    tenths(sumOf(some.map(({ loss, danger, blind = 0 }) => loss - danger - blind)));
  const told = habits
    .map(({ name, label }) => ({ name, label, moves: wasted(moves.filter(({ habit }) => habit === name)) }))
    .filter((share) => share.moves > 0)
    .sort((a, b) => b.moves - a.moves)
    .slice(0, MOST_HABITS_TOLD);
  const rest = tenths(wasted(moves) - sumOf(told.map((share) => share.moves)));
  const other = told.length > 0 ? 'other choices' : 'small choices';
  const blind = tenths(sumOf(moves.map((move) => move.blind ?? 0)));
  const luck = tenths(excess - wasted(moves) - blind);
  const luckName = luck === 0 ? 'luck' : luck > 0 ? 'bad luck' : 'good luck';
  return [
    ...told,
    ...(rest === 0 ? [] : [{ name: other, label: told.length > 0 ? 'the rest' : 'choices', moves: rest }]),
    ...(blind === 0
      ? []
      : [{ name: 'firing blind in salvos', label: 'salvos', moves: blind, isNoFault: true }]),
    { name: luckName, label: luckName, moves: luck, isNoFault: true },
  ];
}

function against(excess: number, expected: number): string {
  if (excess === 0) return 'just as expected';
  return `${figure(Math.abs(excess))} ${excess > 0 ? 'more' : 'fewer'} than the ${figure(expected)} expected`;
}

function describeLoss(fatal: ReviewedMove): string {
  return `Move ${fatal.ownTurn} lost the game${isError(fatal) ? `. ${fatal.reason}` : ', though it was no mistake.'}`;
}

export function storyOf(review: Review): Story {
  const { moves, summary } = review;
  const { result, lossUnit: unit } = summary;
  const fatal = fatalMove(review);
  const [habit] = summary.habits;
  const advice = habit ? describeHabit(habit) : 'No habit cost anything worth changing.';
  if (result === 'lost' && !fatal)
    return {
      excess: 0,
      shares: [],
      fatal,
      habit,
      lines: ['This game could not be won.', 'No move could change that.', advice],
    };

  const start = tenths(moves[0]?.expectedIfWon ?? summary.expected);
  const end = fatal?.expectedIfWon ?? summary.finishIfWon;
  const excess = tenths(tenths(end) - start);
  const told = fatal ? moves.slice(0, moves.indexOf(fatal)) : moves;
  const shares = sharesOf(told, summary.habits, excess);
  const gambles = told.filter(isGamble).length;
  const causes =
    `${shares.map(({ name, moves }) => `${signed(moves)} ${name}`).join(', ')}.` +
    (gambles > 0 ? ` Besides, ${count(gambles, 'move')} risked the whole game.` : '');
  const pace = `${amountOf(end, unit)}, ${against(excess, start)}`;
  const lines: Story['lines'] = fatal
    ? [describeLoss(fatal), `Until then it was on course for ${pace}: ${causes}`, advice]
    : [`${result === 'won' ? 'Won in' : 'On course for'} ${pace}.`, `Why: ${causes}`, advice];
  return { excess, shares, fatal, habit, lines };
}
