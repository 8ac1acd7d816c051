import { grouped } from '../core/text';
import type { CostlyHabit, Verdict } from './review';

const LEAST_LOSS_A_GAME = 0.5;
const SINGULARS: Record<string, string> = { probes: 'probe', guesses: 'guess', moves: 'move', shots: 'shot' };

/** A move that lost a little is no mistake, but to call it good would teach nothing. */
export const verdictWord = (verdict: Verdict): string => (verdict === 'good' ? 'slip' : verdict);

/** To a tenth, while that means anything. */
export const figure = (value: number): string =>
  Math.abs(value) < 1000 ? String(+value.toFixed(1)) : grouped(value);

export const signed = (value: number): string => `${value < 0 ? '-' : '+'}${Math.abs(value).toFixed(1)}`;

/** Such as "1 move", "2.5 guesses" or "0.4 of a probe". */
export function amountOf(value: number, unit: string): string {
  const [shown, one] = [value < 0.095 ? String(+value.toFixed(2)) : figure(value), SINGULARS[unit] ?? unit];
  if (shown.startsWith('0.')) return `${shown} of a ${one}`;
  return `${shown} ${shown === '1' ? one : unit}`;
}

export function describeHabit({ name, moves, advice }: CostlyHabit): string {
  return `Costliest habit: ${name}, ${moves === 1 ? 'once' : `${grouped(moves)} times`}. ${advice}`;
}

/** Over several games. Those that cost enough to be worth changing. */
export function commonHabits(habits: readonly CostlyHabit[], games: number): CostlyHabit[] {
  return habits.filter(({ loss }) => loss / games >= LEAST_LOSS_A_GAME);
}

export function describeCommonHabit(
  { name, loss, advice }: CostlyHabit,
  games: number,
  unit: string,
): string {
  return `${name}, for ${amountOf(loss / games, unit)} a game. ${advice}`;
}
