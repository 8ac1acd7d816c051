import { UsageError } from '../../core/errors';
import type { Protocol, Setup } from '../../core/game';
import type { GameEvent } from '../../core/game/rules';
import { normalise, quote } from '../../core/text';
import { ThinkingTime } from '../../stats/thinking';
import type { Session } from '../session';
import type { Contender } from '.';
import { FAULTS_IN_A_ROW, retirement, type Cause, type Fault } from './fault';
import type { BotSpec, BuildFailure, LineListener, Program, Programs } from './programs';

const PROTOCOL_VERSION = 1;

/** An outside program that plays through the line protocol. A fault costs it one game and its process. */
export class Bot implements Contender {
  readonly name: string;
  readonly protocol: Protocol;
  readonly thinking = new ThinkingTime();
  onDebug: Contender['onDebug'];
  onFault: Contender['onFault'];
  /** For a transcript. It must be set before the first game. */
  onLine: LineListener | undefined;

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

  async takeTurn(session: Session): Promise<Fault | undefined> {
    const { view } = session;
    const { gameNumber } = session.deal;
    if (this.isClosed || this.faultsInARow >= FAULTS_IN_A_ROW) return retirement(gameNumber);
    if (this.spec.failure) return this.withdraw(this.spec.failure, gameNumber);
    const program = this.program ?? this.start();
    if (session !== this.current) this.unsent.push('new', ...this.protocol.intro(view));
    this.current = session;

    const { hasAnswered } = program;
    const limit = hasAnswered
      ? { ms: this.spec.moveTimeoutMs, flag: '--move-timeout' }
      : { ms: this.spec.startTimeoutMs, flag: '--start-timeout' };
    const asked = performance.now();
    const reply = await program.ask([...this.unsent.splice(0), 'move'], limit);
    // The first reply includes starting up, which would count against a language and not against a bot.
    if (hasAnswered && typeof reply === 'string') this.thinking.add(performance.now() - asked);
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
    const { command, folder } = this.spec;
    const options = { folder, onLine: this.onLine };
    return (this.program = this.programs.start(command, (line) => this.onDebug?.(line), options));
  }

  private withdraw(failure: BuildFailure, gameNumber: number): Fault {
    this.isClosed = true;
    const fault: Fault = { ...failure, kind: 'build', gameNumber, expected: '', isLast: true };
    this.onFault?.(fault);
    return fault;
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
