import { mapHeat } from '../../core/display/heat-map';
import type { Painter } from '../../core/display/painter';
import type { Setup } from '../../core/game';
import { searcherFor, type Searcher, type StartSearch, type Strategy } from '../../core/game/strategy';
import { Session } from '../session';
import type { Contender, Thoughts } from '.';

/** A strategy as a contender. */
export class BuiltIn implements Contender {
  readonly name: string;
  private prepared: StartSearch | undefined;
  private painter: Painter | undefined;
  private game: { session: Session; searcher: Searcher; chosen?: { move: unknown } } | undefined;

  constructor(
    readonly strategy: Strategy,
    private readonly setup: Pick<Setup, 'game' | 'options'>,
  ) {
    this.name = strategy.name;
  }

  /** Its tables are built for its first game, and so never on a thread where it plays none. */
  get start(): StartSearch {
    return (this.prepared ??= this.strategy.prepare(this.setup.options));
  }

  takeTurn(session: Session): undefined {
    session.playChosen(this.nextMove(session));
    this.game!.chosen = undefined;
  }

  thoughts(session: Session): Thoughts {
    if (session.view.outcome) return {};
    const move = this.nextMove(session);
    const { searcher } = this.game!;
    const heat = this.strategy.hasBelief ? searcher.heat?.() : undefined;
    this.painter ??= this.setup.game.present(this.setup.options).painter;
    return {
      heat: heat && mapHeat(heat, this.painter.picture(session.view)),
      next: { move, reason: searcher.explain?.(move) },
    };
  }

  /** Chosen once, so that being asked for a reason never draws a second random number. */
  private nextMove(session: Session): unknown {
    if (this.game?.session !== session)
      this.game = { session, searcher: searcherFor(session.match, this.name, this.start) };
    return (this.game.chosen ??= { move: this.game.searcher.choose() }).move;
  }
}

export const builtIns = (strategies: readonly Strategy[], setup: Setup): BuiltIn[] =>
  strategies.map((strategy) => new BuiltIn(strategy, setup));
