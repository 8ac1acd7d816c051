import { startMatch } from '../../core/match';
import { chanceOf } from '../../core/random';
import type { Setup } from '../../core/setup';
import type { BoardView } from './board';

/** One deal with its secrets, which is no game's. */
export function exampleBoard({ game, options, rules }: Setup): BoardView {
  const { view, secret } = startMatch(rules, chanceOf('preview', 1)).state;
  const caption = [{ text: ' an example, with what is hidden ', tone: 'dim' } as const];
  return { picture: game.present(options).painter.picture(view, secret), isWatched: true, caption };
}
