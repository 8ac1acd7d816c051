import type { Options } from '../core/options';
import { setUp } from '../core/setup';
import type { Setup } from '../core/setup';
import { pickByName } from '../core/text';
import { findGame } from '../games';
import { BatchPlayer } from './batch';
import type { BatchResult } from './batch';
import { Deals } from './deals';
import type { DealSource } from './deals';

export interface BatchRequest {
  contest: { game: string; options: Options; strategies: string[] };
  seed: string;
  source: DealSource;
  from: number;
  to: number;
}

/** Kept between requests, so that a thread builds its tables once. */
let current: { key: string; setup: Setup; player: BatchPlayer } | undefined;

/** What a worker thread runs. */
export default function playRequest({ contest, seed, source, from, to }: BatchRequest): BatchResult[] {
  const key = JSON.stringify(contest);
  if (current?.key !== key) {
    const game = findGame(contest.game);
    const strategies = contest.strategies.map((name) => pickByName('strategy', name, game.strategies));
    current = { key, setup: setUp(game, contest.options), player: new BatchPlayer(strategies) };
  }
  return current.player.play(new Deals(current.setup, seed, source), from, to);
}
