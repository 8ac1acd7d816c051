import { playOut, searcherFor } from '../core/strategy';
import type { StartSearch, Strategy } from '../core/strategy';
import { scoreOf } from '../stats/score';
import type { GameDetails } from '../stats/scoreboard';
import type { Deals } from './deals';

/** In an exact run, some positions hold no legal deal. */
export const NO_DEAL = 0;

/** One contender's games over a run of positions. */
export interface BatchResult {
  scores: Int32Array;
  /** The most moves that each game could have lasted, or NO_DEAL. */
  limits: Int32Array;
  /** The moves made in each game, won or not. */
  lengths: Int32Array;
  busyMs: number;
  /** Only a guest's. */
  details?: GameDetails[];
}

export function emptyBatch(positions: number): BatchResult {
  const column = () => new Int32Array(positions);
  return { scores: column(), limits: column(), lengths: column(), busyMs: 0 };
}

/** Plays runs of games with a set of strategies, whose tables it builds once. */
export class BatchPlayer {
  private readonly starts = new Map<Strategy, StartSearch>();

  constructor(readonly strategies: readonly Strategy[]) {}

  startOf(strategy: Strategy, deals: Deals): StartSearch {
    const start = this.starts.get(strategy) ?? strategy.prepare(deals.setup.options);
    this.starts.set(strategy, start);
    return start;
  }

  /** Each strategy deals for itself, so that its time includes the dealing. */
  play(deals: Deals, from: number, to: number): BatchResult[] {
    return this.strategies.map((strategy) => {
      const began = performance.now();
      const start = this.startOf(strategy, deals);
      const { scores, limits, lengths } = emptyBatch(to - from);
      for (let position = from; position < to; position++) {
        const deal = deals.at(position);
        if (!deal) continue;
        const match = deals.start(deal);
        limits[position - from] = deals.setup.rules.mostMoves(match.view);
        if (!match.view.outcome) playOut(match, searcherFor(match, strategy.name, start));
        scores[position - from] = scoreOf(match.view);
        lengths[position - from] = match.view.moves;
      }
      return { scores, limits, lengths, busyMs: performance.now() - began };
    });
  }
}
