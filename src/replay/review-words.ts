import { grouped, percent } from '../core/text';
import type { CostlyHabit, ReviewedMove, ReviewSummary, Verdict } from './review';

const COSTLIEST_SHOWN = 3;
/** A habit that cost less than this in a game is not worth a lesson. */
const LEAST_HABIT_LOSS = 0.5;
const SINGULARS: Record<string, string> = { probes: 'probe', guesses: 'guess', moves: 'move', hits: 'hit' };

/** A move that lost a little is no mistake, but to call it good would teach nothing. */
export const verdictWord = (verdict: Verdict): string => (verdict === 'good' ? 'slip' : verdict);

/** Such as "1 move", "2.5 guesses" or "0.4 of a probe". */
export function amountOf(value: number, unit: string): string {
  const [shown, one] = [+value.toFixed(value < 0.095 ? 2 : value < 20 ? 1 : 0), SINGULARS[unit] ?? unit];
  if (shown > 0 && shown < 1) return `${shown} of a ${one}`;
  return `${shown} ${shown === 1 ? one : unit}`;
}

export function costliestMoves(moves: readonly ReviewedMove[]): ReviewedMove[] {
  return moves
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST_SHOWN);
}

export function costliestHabit({ habits: [habit] }: Pick<ReviewSummary, 'habits'>): CostlyHabit | undefined {
  return habit && habit.loss >= LEAST_HABIT_LOSS ? habit : undefined;
}

export function describeSkill({ skill, loss, lossUnit, unplayed }: ReviewSummary): string {
  if (skill === null) return 'There is no move to grade.';
  const lost =
    loss > 0
      ? `better choices would have saved about ${amountOf(loss, lossUnit)}`
      : 'no choice could have been better';
  const left = `the game was left with about ${amountOf(Math.ceil(unplayed), lossUnit)} to go`;
  return `Skill ${percent(skill)}: ${unplayed === 0 ? lost : loss > 0 ? `${lost}, and ${left}` : left}.`;
}

export function describeLuck({ luck, luckUnit }: ReviewSummary): string {
  if (Math.abs(luck) < 0.05) return 'Luck: none either way.';
  const amount = amountOf(Math.abs(luck), luckUnit);
  // Hits are good to have, and moves and guesses good to be spared.
  const how =
    luckUnit === 'hits'
      ? `${amount} ${luck > 0 ? 'more' : 'fewer'} than your probes could expect`
      : `it ${luck > 0 ? 'saved' : 'cost'} you about ${amount}`;
  return `Luck was ${luck > 0 ? 'good' : 'bad'}: ${how}.`;
}

export function describeHabit({ name, loss, moves, advice }: CostlyHabit, unit: string): string {
  return `Costliest habit: ${name}, ${moves === 1 ? 'once' : `${grouped(moves)} times`}, for ${amountOf(loss, unit)}. ${advice}`;
}
