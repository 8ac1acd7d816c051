import type { Setup } from '../../../core/game';
import { startMatch } from '../../../core/game/match';
import { chanceOf } from '../../../core/game/random';
import type { BoardView } from '.';
import { boardView } from './boards';

/** A board to show what a set-up looks like. It comes from a seed of its own, so its secrets give no game away. */
export function exampleBoard({ game, options, rules }: Setup): BoardView {
  const { state } = startMatch(rules, chanceOf('preview', 1));
  const caption = [{ text: 'An example, with what is hidden.', tone: 'dim' } as const];
  return { ...boardView(game.present(options), state), legend: [], mayShrink: true, caption };
}
