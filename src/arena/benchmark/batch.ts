import { playOut, searcherFor } from '../../core/game/strategy';
import { BuiltIn } from '../../play/contender/built-in';
import { scoreOf } from '../../stats/score';
import type { GameDetails } from '../../stats/scoreboard';
import type { Deals } from './deals';

/** In an exact run, some indices hold no legal deal. */
export const NO_DEAL = 0;

/** One contender's games over a run of deals. */
export interface BatchResult {
  scores: Int32Array;
  /** The most moves that each game could have lasted, or NO_DEAL. */
  limits: Int32Array;
  /** The moves made in each game, won or not. */
  lengths: Int32Array;
  busyMs: number;
  /** Only for a contender from outside, which cannot be asked to play a game again. */
  details?: GameDetails[];
}

export function emptyBatch(length: number): BatchResult {
  const column = () => new Int32Array(length);
  return { scores: column(), limits: column(), lengths: column(), busyMs: 0 };
}

/** The hot loop of every benchmark. Each strategy deals for itself, so that its time includes the dealing. */
export function playBatch(contender: BuiltIn, deals: Deals, from: number, to: number): BatchResult {
  const began = performance.now();
  const { name, start } = contender;
  const { scores, limits, lengths } = emptyBatch(to - from);
  for (let index = from; index < to; index++) {
    const deal = deals.at(index);
    if (!deal) continue;
    const match = deals.start(deal);
    limits[index - from] = deals.setup.rules.mostMoves(match.view);
    if (!match.view.outcome) playOut(match, searcherFor(match, name, start));
    scores[index - from] = scoreOf(match.view);
    lengths[index - from] = match.view.moves;
  }
  return { scores, limits, lengths, busyMs: performance.now() - began };
}
