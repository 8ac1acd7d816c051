import type { Match } from '../core/match';
import type { Line } from '../core/picture';
import { publicEvents } from '../core/rules';
import type { GameEvent } from '../core/rules';
import { Session } from '../play/session';
import type { Recorder } from '../play/session';
import type { Thoughts } from '../play/strategy-player';
import { scoreOf } from '../stats/score';
import type { GameDetails } from '../stats/scoreboard';
import { faultScore } from './fault';
import type { Fault } from './fault';

/** A turn with its public events, or something that a bot said. */
export type LaneEntry = { turn: number; move: unknown; events: GameEvent[] } | Line;

const ENTRIES_KEPT = 200;

/** One contender's game, as an audience sees it. */
export class Lane implements Recorder {
  readonly session: Session;
  readonly moves: unknown[] = [];
  /** The latest entries, oldest first. */
  readonly entries: LaneEntry[] = [];
  thoughts: Thoughts = {};
  fault: Fault | undefined;

  constructor(
    readonly name: string,
    match: Match,
    gameNumber: number,
  ) {
    this.session = new Session(match, gameNumber, this);
  }

  get isDone(): boolean {
    return this.fault !== undefined || this.session.view.outcome !== null;
  }

  get score(): number {
    return this.fault ? faultScore(this.fault) : scoreOf(this.session.view);
  }

  get details(): GameDetails {
    return { moves: this.moves, fault: this.fault };
  }

  addTurn(move: unknown, events: GameEvent[]): void {
    this.log({ turn: this.moves.push(move), move, events: publicEvents(events) });
  }

  log(entry: LaneEntry): void {
    if (this.entries.push(entry) > ENTRIES_KEPT) this.entries.shift();
  }
}
