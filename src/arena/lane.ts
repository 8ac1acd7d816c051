import type { Match } from '../core/match';
import type { Line } from '../core/picture';
import { publicEvents } from '../core/rules';
import type { GameEvent } from '../core/rules';
import { playChosen } from '../core/strategy';
import type { Heat, Searcher } from '../core/strategy';
import { scoreOf } from '../stats/score';
import { faultScore } from './bots/bot';
import type { Bot } from './bots/bot';

/** A turn with its public events, or something that a bot said. */
export type LaneEntry = { turn: number; move: unknown; events: GameEvent[] } | Line;

const ENTRIES_KEPT = 200;

/** One contender playing one game, a move at a time, for an audience. */
export abstract class Lane {
  readonly moves: unknown[] = [];
  /** The latest entries, oldest first. */
  readonly entries: LaneEntry[] = [];
  hasFaulted = false;
  protected faultScore = 0;

  constructor(
    readonly name: string,
    readonly match: Match,
  ) {}

  get isDone(): boolean {
    return this.hasFaulted || this.match.view.outcome !== null;
  }

  get score(): number {
    return this.hasFaulted ? this.faultScore : scoreOf(this.match.view);
  }

  abstract step(): Promise<void> | void;

  heat(): Heat | undefined {
    return undefined;
  }

  /** The move that it will make next, and why. */
  intention(): { move: unknown; reason?: string } | undefined {
    return undefined;
  }

  protected log(entry: LaneEntry): void {
    if (this.entries.push(entry) > ENTRIES_KEPT) this.entries.shift();
  }

  protected logTurn(move: unknown, events: GameEvent[]): void {
    this.log({ turn: this.moves.push(move), move, events: publicEvents(events) });
  }
}

export class StrategyLane extends Lane {
  private readonly searcher: Searcher | undefined;
  private chosen: { move: unknown } | undefined;

  constructor(name: string, match: Match, begin: () => Searcher) {
    super(name, match);
    this.searcher = this.isDone ? undefined : begin();
  }

  step(): void {
    const events: GameEvent[] = [];
    const move = this.next();
    playChosen(this.match, move, events);
    this.chosen = undefined;
    this.logTurn(move, events);
  }

  override heat(): Heat | undefined {
    return this.isDone ? undefined : this.searcher?.heat?.();
  }

  override intention(): { move: unknown; reason?: string } | undefined {
    return this.isDone ? undefined : { move: this.next(), reason: this.searcher?.explain?.(this.next()) };
  }

  /** Chosen once, so that being asked for a reason never draws a second random number. */
  private next(): unknown {
    return (this.chosen ??= { move: this.searcher!.choose() }).move;
  }
}

export class BotLane extends Lane {
  constructor(
    private readonly bot: Bot,
    match: Match,
    private readonly gameNumber: number,
  ) {
    super(bot.name, match);
    bot.onDebug = (text) => this.log({ text, tone: 'special' });
  }

  async step(): Promise<void> {
    const result = await this.bot.step(this.match, this.gameNumber);
    if ('move' in result) return this.logTurn(result.move, result.events);
    this.hasFaulted = true;
    this.faultScore = faultScore(result.fault);
    this.log({ text: `Fault: ${result.fault.summary}`, tone: 'bad' });
  }
}
