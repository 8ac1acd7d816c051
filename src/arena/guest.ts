import type { Session } from '../play/session';
import type { Thoughts } from '../play/strategy-player';
import type { ThinkingTime } from '../stats/thinking';
import type { Deal } from './deals';
import type { Fault } from './fault';

/**
 * A contender that someone else wrote: a bot, or a strategy module. It plays its games in order, it may fault,
 * and it cannot be relied on to play a game the same way twice. A session that it has not seen begins a new game.
 */
export interface Guest {
  readonly name: string;
  /** For `search`, in place of the name. */
  readonly title?: string;
  readonly thinking: ThinkingTime;
  /** Told each line that it prints for debugging. */
  onDebug: ((line: string) => void) | undefined;
  /** Told of each fault, apart from the games that it forfeits once retired. */
  onFault: ((fault: Fault) => void) | undefined;

  takeTurn(session: Session, deal: Deal): Promise<Fault | undefined>;
  playToEnd(session: Session, deal: Deal): Promise<Fault | undefined>;
  thoughts?(session: Session, deal: Deal): Promise<Thoughts>;
  /** It forfeits every game from then on. */
  close(): Promise<void>;
}
