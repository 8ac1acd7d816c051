import { playToEnd, type Contender } from '../../play/contender';
import { faultScore, type Fault } from '../../play/contender/fault';
import { movesInto } from '../../play/session';
import { costOf, scoreOf } from '../../stats/score';
import { emptyScript, type Script } from '../race/script';
import { emptyBatch, NO_DEAL, type BatchResult } from './batch';
import type { Deals } from './deals';
import type { PlayedGame } from './played-game';

interface GameResult {
  score: number;
  limit: number;
  length: number;
  busyMs: number;
  moves?: readonly unknown[];
  fault?: Fault;
}

/** An outside contender's way through a benchmark's deals: a batch at a time, or all of them ahead of everyone else. */
export class OutsideRun {
  /** Told of each game as it ends, apart from those that are forfeited. */
  onGame: ((game: PlayedGame, cost: number) => void) | undefined;
  /** Asked as each game begins, for somewhere to keep it. */
  scriptFor: ((index: number) => Script | undefined) | undefined;
  isDropped = false;

  private readonly ahead: GameResult[] = [];
  private isStopped = false;

  constructor(
    readonly contender: Contender,
    private readonly deals: Deals,
  ) {}

  /** How many deals can be counted without running it again. */
  get reach(): number {
    return this.isDropped ? this.deals.span : this.ahead.length;
  }

  /** Plays every deal now, and then ends the contender, which makes room for another. */
  async playAhead(): Promise<void> {
    while (this.reach < this.deals.span && !this.isStopped) {
      const result = await this.playAt(this.ahead.length);
      // Without the moves, which for a whole class would fill the memory.
      if (!this.isStopped) this.ahead.push({ ...result, moves: undefined });
    }
    await this.contender.close?.();
  }

  async play(from: number, to: number): Promise<BatchResult> {
    const batch = { ...emptyBatch(to - from), details: [] as GameResult[] };
    for (let offset = 0; offset < to - from; offset++) {
      const result = this.ahead[from + offset] ?? (await this.playAt(from + offset));
      batch.scores[offset] = result.score;
      batch.limits[offset] = result.limit;
      batch.lengths[offset] = result.length;
      batch.busyMs += result.busyMs;
      batch.details.push(result);
    }
    return batch;
  }

  /** A game under way is dropped, and is no fault. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await this.contender.close?.();
  }

  private async playAt(index: number): Promise<GameResult> {
    const { deals, contender } = this;
    const began = performance.now();
    const deal = deals.at(index);
    if (!deal) return { score: 0, limit: NO_DEAL, length: 0, busyMs: 0 };
    const script = this.scriptFor?.(index) ?? emptyScript();
    const { moves } = script;
    const session = deals.session(deal, movesInto(moves));
    const limit = deals.setup.rules.mostMoves(session.view);
    const fault = await playToEnd(contender, session);
    const busyMs = performance.now() - began;
    Object.assign(script, { fault, isComplete: true });
    const score = fault ? faultScore(fault) : scoreOf(session.view);
    if (!this.isStopped && fault?.kind !== 'retired') {
      this.isDropped ||= fault?.isLast === true;
      this.onGame?.({ player: contender.name, deal, moves, fault }, costOf(score, limit));
    }
    return { score, limit, length: session.view.moves, busyMs, moves, fault };
  }
}
