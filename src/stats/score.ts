import type { View } from '../core/game/rules';

/** A game's score is its moves if it was won, or else one of these. */
export const LOST = -1;
export const FAULT = -2;
/** Skipped, because the bot had been dropped. */
export const NOT_PLAYED = -3;

export function scoreOf(view: View): number {
  return view.outcome?.won ? view.moves : LOST;
}

/** What contenders are ranked by. Anything but a win costs twice the longest game, so stopping early never pays. */
export function costOf(score: number, mostMoves: number): number {
  return score >= 0 ? score : 2 * mostMoves;
}
