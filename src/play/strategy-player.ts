import { mapHeat } from '../core/heat-map';
import type { HeatMap } from '../core/heat-map';
import type { Match } from '../core/match';
import type { Painter } from '../core/presentation';
import { searcherFor } from '../core/strategy';
import type { Searcher, StartSearch } from '../core/strategy';
import type { Player, Session } from './session';

/** What a strategy shows an audience. */
export interface Thoughts {
  heat?: HeatMap;
  /** The move that it will make next, and why. */
  next?: { move: unknown; reason?: string };
}

/** A strategy playing one game, a move at a time. */
export class StrategyPlayer implements Player {
  private readonly searcher: Searcher | undefined;
  private chosen: { move: unknown } | undefined;

  constructor(
    readonly name: string,
    start: StartSearch,
    private readonly match: Match,
  ) {
    this.searcher = match.view.outcome ? undefined : searcherFor(match, name, start);
  }

  takeTurn(session: Session): undefined {
    session.playChosen(this.nextMove());
    this.chosen = undefined;
  }

  /** Asking never changes how it plays. */
  thoughts(painter: Painter): Thoughts {
    const { searcher, match } = this;
    if (!searcher || match.view.outcome) return {};
    const move = this.nextMove();
    const heat = searcher.heat?.();
    return {
      heat: heat && mapHeat(heat, painter.picture(match.view)),
      next: { move, reason: searcher.explain?.(move) },
    };
  }

  /** Chosen once, so that being asked for a reason never draws a second random number. */
  private nextMove(): unknown {
    return (this.chosen ??= { move: this.searcher!.choose() }).move;
  }
}
