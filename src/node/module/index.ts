import { causeOf, DataError } from '../../core/errors';
import { Thread } from '../../core/host/thread';
import type { Contender, Thoughts } from '../../play/contender';
import { FAULTS_IN_A_ROW, retirement, type Cause, type Fault } from '../../play/contender/fault';
import type { Session } from '../../play/session';
import { ThinkingTime } from '../../stats/thinking';
import { threadsRunning } from '../threads';
import type { Answer, ModuleService, ModuleSpec } from './service';

const LINES_KEPT = 10;
const TAMPERED: Cause = { kind: 'illegal', summary: 'it changed the view, which is only for reading' };

const threadFor = (spec: ModuleSpec) => new Thread<ModuleService>(threadsRunning('module-worker.js', spec));

/** The thread times each move itself. This is for what it cannot stop, such as a loop that runs while it loads. */
async function patiently<T>(spec: ModuleSpec, work: Promise<T>): Promise<T> {
  const ms = 2 * (spec.startTimeoutMs + spec.moveTimeoutMs);
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DataError(`it was still busy after ${ms} ms`)), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** What a module calls its strategy. Throws a DataError if it has none. */
export async function describeModule(spec: ModuleSpec): Promise<{ name?: string; title?: string }> {
  const thread = threadFor(spec);
  const { problem, ...names } = await patiently(spec, thread.call('describe')).finally(() => thread.close());
  if (problem !== undefined) throw new DataError(problem);
  return names;
}

/**
 * The library's kind of strategy, from a file. It plays on a thread of its own, and its moves are played again
 * here, so that nothing it does to its own copy of the game counts.
 */
export class StrategyModule implements Contender {
  readonly thinking = new ThinkingTime();
  onDebug: Contender['onDebug'];
  onFault: Contender['onFault'];

  private thread: Thread<ModuleService> | undefined;
  private current: Session | undefined;
  private printed: string[] = [];
  /** What lost the thread, until it has cost a game. */
  private breakdown: Cause | undefined;
  private stallsInARow = 0;
  private isRetired = false;

  constructor(
    readonly name: string,
    readonly title: string,
    private readonly spec: ModuleSpec,
    private readonly seed: string,
  ) {}

  async thoughts(session: Session): Promise<Thoughts> {
    return (await this.ask(session, (thread) => thread.call('think')))?.thoughts ?? {};
  }

  understudy(): Contender {
    return new StrategyModule(this.name, this.title, this.spec, this.seed);
  }

  close(): Promise<void> {
    this.isRetired = true;
    return Promise.resolve(this.thread?.close());
  }

  async takeTurn(session: Session, most = 1): Promise<Fault | undefined> {
    const answer = await this.ask(session, (thread) => thread.call('play', most));
    if (this.isRetired) return retirement(session.deal.gameNumber);
    const { moves = [], trouble = this.breakdown } = answer ?? {};
    let isFaithful = moves.length > 0 || trouble !== undefined;
    for (const { move, ms } of moves) {
      if (session.view.outcome || !isFaithful) break;
      this.thinking.add(ms);
      isFaithful = 'events' in session.play(move);
    }
    if (session.view.outcome) return void (this.stallsInARow = 0);
    const cause = isFaithful ? trouble : TAMPERED;
    return cause && this.fault(cause, session.deal.gameNumber);
  }

  private async ask(
    session: Session,
    call: (thread: Thread<ModuleService>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.isRetired || this.breakdown) return undefined;
    const thread = (this.thread ??= threadFor(this.spec));
    const isNewGame = session !== this.current;
    this.current = session;
    if (isNewGame) this.printed = [];
    try {
      const calls = [...(isNewGame ? [thread.call('begin', this.seed, session.deal)] : []), call(thread)];
      const answers = await patiently(this.spec, Promise.all(calls));
      const lines = answers.flatMap(({ printed }) => printed);
      lines.forEach((line) => this.onDebug?.(line));
      this.printed = [...this.printed, ...lines].slice(-LINES_KEPT);
      return answers.at(-1);
    } catch (error) {
      thread.close();
      this.thread = undefined;
      this.breakdown = { kind: 'stall', summary: `its thread was ended: ${causeOf(error)}` };
      return undefined;
    }
  }

  /** Only stalls can drop it: a throw costs no time, and only its own game. */
  private fault(cause: Cause, gameNumber: number): Fault {
    this.breakdown = undefined;
    this.stallsInARow = cause.kind === 'stall' ? this.stallsInARow + 1 : 0;
    const isLast = this.stallsInARow >= FAULTS_IN_A_ROW;
    if (isLast) void this.close();
    const fault = { ...cause, gameNumber, expected: '', stderr: this.printed, isLast };
    this.onFault?.(fault);
    return fault;
  }
}
