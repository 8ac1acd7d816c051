import * as v from 'valibot';
import { optionsSchema, parseJson } from '../../core/text/schema';
import { setupOf } from '../../replay/parse';
import type { Route } from './route';

type Beginning = Omit<Extract<Route, { screen: 'begin' }>, 'screen'>;

const beginningSchema = v.object({
  game: v.string(),
  mode: v.optional(v.string()),
  options: optionsSchema,
  player: v.string(),
  seed: v.string(),
  isSeedChosen: v.boolean(),
  laid: v.array(v.unknown()),
  draft: v.unknown(),
});

/** A game has no file until it has begun, so until then its bookmark holds all that has been decided. */
export function bookmarkOf({ request: { setup, ...request }, laid, draft }: Beginning): string {
  const { game, options } = setup;
  return JSON.stringify({ ...request, game: game.name, mode: game.mode, options, laid, draft });
}

/** Any other bookmark is the path of a saved game. */
export function routeTo(bookmark: string): Route {
  const { success, output } = v.safeParse(beginningSchema, parseJson(bookmark));
  if (!success) return { screen: 'resume', path: bookmark };
  const { player, seed, isSeedChosen, laid, draft } = output;
  return { screen: 'begin', request: { setup: setupOf(output), player, seed, isSeedChosen }, laid, draft };
}
