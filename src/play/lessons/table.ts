import type { Setup } from '../../core/game';
import { startMatch, type Match } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import { resolveOptions, setUp } from '../../core/game/setup';
import { playChosen } from '../../core/game/strategy';
import { normalise } from '../../core/text';
import { findGame } from '../../games';
import type { Position } from './types';

export interface Table {
  setup: Setup;
  match: Match;
}

/** Plays a position's opening. `board` takes the place of its own. */
export function tableOf(position: Position, board = position.board): Table {
  const game = findGame(position.game);
  const setup = setUp(game, resolveOptions(game, position.preset, position.options));
  const match = startMatch(setup.rules, chanceOf(position.seed ?? 'lesson', 1), board);
  const { controls } = game.present(setup.options);
  for (const text of position.opening ?? []) {
    for (const move of controls.plan(normalise(text), match.view)) playChosen(match, move);
  }
  return { setup, match };
}
