import * as v from 'valibot';
import { integerSchema, optionsSchema, parseJson } from '../../core/schema';
import { setUp } from '../../core/setup';
import { duel } from '../../games/battleship/duel';
import type { DuelOptions } from '../../games/battleship/duel/types';
import type { Route } from '../shell/route';

type Placing = Extract<Route, { screen: 'duel' }>;

const layoutSchema = v.array(v.object({ start: integerSchema(), step: integerSchema(1) }));
const bookmarkSchema = v.object({
  options: optionsSchema,
  player: v.string(),
  seed: v.string(),
  isSeedChosen: v.boolean(),
  fleets: v.array(layoutSchema),
  draft: layoutSchema,
});

/** A duel has no file until its fleets are laid, so its bookmark holds all that has been decided. */
export function placingBookmark({
  request: { setup, ...request },
  fleets,
  draft,
}: Omit<Placing, 'screen'>): string {
  return JSON.stringify({ ...request, options: setup.options, fleets, draft });
}

/** Undefined for any other bookmark. */
export function placingAt(bookmark: string): Placing | undefined {
  const { success, output } = v.safeParse(bookmarkSchema, parseJson(bookmark));
  if (!success) return undefined;
  const { options, fleets, draft, ...request } = output;
  return {
    screen: 'duel',
    request: { ...request, setup: setUp(duel, options as DuelOptions) },
    fleets,
    draft,
  };
}
