import type { HeatMap } from '../../core/display/heat-map';
import type { Strategy } from '../../core/game/strategy';
import { ThinkingTime } from '../../stats/thinking';
import { Session } from '../session';
import type { Fault } from './fault';

/** What a contender shows an audience. */
export interface Thoughts {
  heat?: HeatMap;
  /** The move that it will make next, and why. */
  next?: { move: unknown; reason?: string };
}

/**
 * Anything that plays a game by itself: a built-in strategy, a strategy module or a bot. It plays one game at a time,
 * and a session that it has not seen begins a new one.
 */
export interface Contender {
  readonly name: string;
  /** For `search`, in place of the name. */
  readonly title?: string;
  /**
   * Set for a built-in one. That never faults and always plays a deal the same way, so any worker can play its games,
   * in any order. A contender from outside plays them all itself, in order.
   */
  readonly strategy?: Strategy;
  readonly thinking?: ThinkingTime;
  /** Told each line that it prints for debugging. */
  onDebug?: (line: string) => void;
  /** Told of each fault, apart from the games that it forfeits once retired. */
  onFault?: (fault: Fault) => void;
  /** Makes a move, or returns why it could not. It may make up to `most`, where that saves time. */
  takeTurn(session: Session, most?: number): Fault | undefined | Promise<Fault | undefined>;
  /** Asking never changes how it plays. */
  thoughts?(session: Session): Thoughts | Promise<Thoughts>;
  /** For an outside contender that has thoughts: a second one, to be asked for them while the first plays on. */
  understudy?(): Contender;
  /** It forfeits every game from then on. */
  close?(): Promise<void>;
}

/** Until the game is over, or the contender faults. */
export async function playToEnd(contender: Contender, session: Session): Promise<Fault | undefined> {
  let fault: Fault | undefined;
  while (!session.view.outcome && !fault) fault = await contender.takeTurn(session, Infinity);
  return fault;
}
