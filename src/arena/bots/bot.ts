import type { Protocol } from '../../core/game';
import type { Match } from '../../core/match';
import { publicEvents } from '../../core/rules';
import type { GameEvent } from '../../core/rules';
import type { Setup } from '../../core/setup';
import { normalise, quote } from '../../core/text';
import { FAULT, NOT_PLAYED } from '../../stats/score';
import { BotProcess } from './process';
import type { Trouble } from './process';
import type { BotSpec } from './spec';

export const PROTOCOL_VERSION = 1;
export const FAULTS_IN_A_ROW = 3;

export interface Fault {
  kind: Trouble['kind'] | 'unreadable' | 'illegal' | 'retired';
  summary: string;
  gameNumber: number;
  expected: string;
  stderr: readonly string[];
  /** The move, where it could be read but was not legal. */
  refused?: unknown;
  /** The bot will not be started again. */
  isLast: boolean;
}

type Cause = Pick<Fault, 'kind' | 'summary' | 'refused'>;

/** An outside program that plays through the line protocol. A fault costs it one game and its process. */
export class Bot {
  readonly name: string;
  readonly protocol: Protocol;
  /** Told each line of its stderr. */
  onDebug: ((line: string) => void) | undefined;
  /** Told of each fault, apart from the games that it forfeits once retired. */
  onFault: ((fault: Fault) => void) | undefined;

  private process: BotProcess | undefined;
  private current: Match | undefined;
  private unsent: string[] = [];
  private faultsInARow = 0;
  private isClosed = false;

  constructor(
    private readonly spec: BotSpec,
    private readonly setup: Setup,
  ) {
    this.name = spec.name;
    this.protocol = setup.game.protocol(setup.options);
  }

  async play(match: Match, gameNumber: number): Promise<{ moves: unknown[]; fault?: Fault }> {
    const moves: unknown[] = [];
    while (!match.view.outcome) {
      const result = await this.step(match, gameNumber);
      if ('fault' in result) return { moves, fault: result.fault };
      moves.push(result.move);
    }
    return { moves };
  }

  /** Asks for one move and plays it. A match that it has not seen begins a new game. */
  async step(
    match: Match,
    gameNumber: number,
  ): Promise<{ move: unknown; events: GameEvent[] } | { fault: Fault }> {
    if (this.isClosed || this.faultsInARow >= FAULTS_IN_A_ROW) {
      const summary = `it is not started again after ${FAULTS_IN_A_ROW} faults in a row`;
      return { fault: { kind: 'retired', summary, gameNumber, expected: '', stderr: [], isLast: true } };
    }
    const process = this.process ?? this.start();
    if (match !== this.current) this.unsent.push('new', ...this.protocol.intro(match.view));
    this.current = match;

    const timeoutMs = process.hasAnswered ? this.spec.moveTimeoutMs : this.spec.startTimeoutMs;
    const reply = await process.ask([...this.unsent.splice(0), 'move'], timeoutMs);
    const result = typeof reply === 'string' ? this.playReply(match, reply) : reply;
    if ('kind' in result) return { fault: await this.fault(process, result, gameNumber) };

    const { outcome, moves } = match.view;
    this.unsent = this.protocol.report(publicEvents(result.events), match.view);
    if (outcome) {
      this.faultsInARow = 0;
      process.tell([...this.unsent.splice(0), `end ${outcome.won ? 'won' : 'lost'} ${moves}`]);
    }
    return result;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.process?.close();
  }

  private start(): BotProcess {
    this.unsent = [`gridseek ${PROTOCOL_VERSION} ${this.setup.game.name}`];
    return (this.process = new BotProcess(this.spec.command, (line) => this.onDebug?.(line)));
  }

  private playReply(match: Match, reply: string): { move: unknown; events: GameEvent[] } | Cause {
    const move = this.setup.rules.readMove(normalise(reply));
    if (move === undefined || !this.protocol.allows(move)) {
      return { kind: 'unreadable', summary: `it sent ${quote(reply)}, which is not a move` };
    }
    const events: GameEvent[] = [];
    const refusal = match.play(move, events);
    if (refusal === undefined) return { move, events };
    return {
      kind: 'illegal',
      summary: `it sent ${quote(reply)}, which is not legal. ${refusal.replace(/\.$/, '')}`,
      refused: move,
    };
  }

  private async fault(process: BotProcess, cause: Cause, gameNumber: number): Promise<Fault> {
    await process.kill();
    this.process = undefined;
    const isLast = ++this.faultsInARow >= FAULTS_IN_A_ROW;
    const fault = {
      ...cause,
      gameNumber,
      expected: this.protocol.expected,
      stderr: process.stderrTail,
      isLast,
    };
    if (!this.isClosed) this.onFault?.(fault);
    return fault;
  }
}

export const faultScore = ({ kind }: Fault): number => (kind === 'retired' ? NOT_PLAYED : FAULT);

export function describeFault(name: string, fault: Fault): string[] {
  return [
    `${name}, game ${fault.gameNumber}: ${fault.summary}.`,
    `  Expected one line after each "move": ${fault.expected}.`,
    ...(fault.stderr.length > 0
      ? ['  The end of its stderr:', ...fault.stderr.map((line) => `    ${line}`)]
      : []),
    ...(fault.isLast
      ? [
          `  After ${FAULTS_IN_A_ROW} faults in a row, it is dropped: its remaining games are not played, and cost as losses.`,
        ]
      : []),
  ];
}
