import type { EndEvent } from '../../../core/game/rules';
import type { SugarView } from './types';

export const FIND_POINTS = 100;
export const HINT_COST = 50;
export const POINTS_PER_SPARE_GUESS = 10;
/** Night falls after this many guesses for each cell of the jungle. */
export const GUESSES_PER_CELL = 5;

export type Ending = 'home' | 'declared' | 'caught' | 'nightfall' | 'gave up';

export function pointsFor({ everFound, hints }: Pick<SugarView, 'everFound' | 'hints'>, bonus = 0): number {
  return Math.max(0, (everFound ? FIND_POINTS : 0) + bonus - HINT_COST * hints);
}

export function endEvent(ending: Ending, view: SugarView, cells: number): EndEvent {
  const bonus = ending === 'home' ? POINTS_PER_SPARE_GUESS * Math.max(0, cells - view.moves) : 0;
  const won = ending === 'home' || ending === 'declared';
  return { type: 'end', outcome: { won, ending, points: pointsFor(view, bonus) } };
}
