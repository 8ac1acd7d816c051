import { UsageError } from '../core/errors';
import type { Protocol } from '../core/game';
import type { GameEvent } from '../core/rules';
import type { Setup } from '../core/setup';
import { normalise, quote } from '../core/text';
import type { Player, Session } from '../play/session';
import { FAULT, NOT_PLAYED } from '../stats/score';
import type { BotSpec, Program, Programs, Trouble } from './programs';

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
export class Bot implements Player<Fault> {
  readonly name: string;
  readonly protocol: Protocol;
  /** Told each line of its stderr. */
  onDebug: ((line: string) => void) | undefined;
  /** Told of each fault, apart from the games that it forfeits once retired. */
  onFault: ((fault: Fault) => void) | undefined;

  private program: Program | undefined;
  private current: Session | undefined;
  private unsent: string[] = [];
  private faultsInARow = 0;
  private isClosed = false;

  constructor(
    private readonly spec: BotSpec,
    private readonly setup: Setup,
    private readonly programs: Programs,
  ) {
    this.name = spec.name;
    const protocol = setup.game.protocol?.(setup.options);
    if (!protocol) throw new UsageError(`${setup.game.title} has no protocol for bots.`);
    this.protocol = protocol;
  }

  /** A session that it has not seen begins a new game. */
  async takeTurn(session: Session): Promise<Fault | undefined> {
    const { view, gameNumber } = session;
    if (this.isClosed || this.faultsInARow >= FAULTS_IN_A_ROW) {
      const summary = `it is not started again after ${FAULTS_IN_A_ROW} faults in a row`;
      return { kind: 'retired', summary, gameNumber, expected: '', stderr: [], isLast: true };
    }
    const program = this.program ?? this.start();
    if (session !== this.current) this.unsent.push('new', ...this.protocol.intro(view));
    this.current = session;

    const limit = program.hasAnswered
      ? { ms: this.spec.moveTimeoutMs, flag: '--move-timeout' }
      : { ms: this.spec.startTimeoutMs, flag: '--start-timeout' };
    const reply = await program.ask([...this.unsent.splice(0), 'move'], limit);
    const result = typeof reply === 'string' ? this.playReply(session, reply) : reply;
    if ('kind' in result) return this.fault(program, result, gameNumber);

    const { outcome, moves } = view;
    this.unsent = this.protocol.report(result.events, view);
    if (outcome) {
      this.faultsInARow = 0;
      program.tell([...this.unsent.splice(0), `end ${outcome.won ? 'won' : 'lost'} ${moves}`]);
    }
    return undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.program?.close();
  }

  private start(): Program {
    this.unsent = [`gridseek ${PROTOCOL_VERSION} ${this.setup.game.name}`];
    return (this.program = this.programs.start(this.spec.command, (line) => this.onDebug?.(line)));
  }

  private playReply(session: Session, reply: string): { events: GameEvent[] } | Cause {
    const move = this.setup.rules.readMove(normalise(reply));
    if (move === undefined || !this.protocol.allows(move)) {
      const misread = this.protocol.misread?.(normalise(reply));
      return {
        kind: misread ? 'illegal' : 'unreadable',
        summary: `it sent ${quote(reply)}, which ${misread ?? 'is not a move'}`,
      };
    }
    const played = session.play(move);
    if ('events' in played) return played;
    return {
      kind: 'illegal',
      summary: `it sent ${quote(reply)}, which is not legal. ${played.refusal.replace(/\.$/, '')}`,
      refused: move,
    };
  }

  private async fault(program: Program, cause: Cause, gameNumber: number): Promise<Fault> {
    await program.kill();
    this.program = undefined;
    const isLast = ++this.faultsInARow >= FAULTS_IN_A_ROW;
    const fault = {
      ...cause,
      gameNumber,
      expected: this.protocol.expected,
      stderr: program.stderrTail,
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
