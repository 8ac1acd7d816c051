import type { Line } from '../../core/display/picture';
import type { Fault } from '../../play/contender/fault';

/** A contender's game, for a lane to show. It fills as the game is played. */
export interface Script {
  moves: unknown[];
  /** What the contender printed, each line with the number of moves that it had made by then. */
  remarks: { turn: number; line: Line }[];
  fault?: Fault;
  isComplete: boolean;
}

export const emptyScript = (): Script => ({ moves: [], remarks: [], isComplete: false });
