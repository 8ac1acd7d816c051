import { printable } from '../../core/text';
import { indented } from '../marks';
import type { Program } from '../program/program';
import { afterReading } from '../program/run';
import type { Run } from '../program/run';
import { excerpt } from '../program/trouble';
import type { Trouble } from '../program/trouble';
import { partingQuestion, readReply } from './reply';
import type { Reply } from './reply';

/**
 * Nothing tells us that a program is waiting for input, so silence has to. A little will do once the reply holds what
 * was expected and ends in a prompt. Before a reply is judged to lack something, it takes much more.
 */
const QUIET_MS = { expectedAndPrompted: 10, expected: 120, prompted: 1500 };
const PROMPT = /([:>?] *|\b(enter|choose|select|type|choice)\b.*)\s*$/i;
const CRASH = /Exception in thread|Traceback \(|^\s+at .*:\d+/m;
const PROMPT_LENGTH = 200;
const LINES_QUOTED = 4;

/** A program did what it should not. Its lines are for the student. */
export class Mistake extends Error {
  constructor(readonly lines: readonly string[]) {
    super(lines.join('\n'));
  }
}

/** One run of a program, typed at a line at a time. */
export class Conversation {
  readonly typed: string[] = [];
  reply: Reply = readReply('', '');
  /** Whether any reply took all the time allowed. */
  hasStalled = false;
  private readonly run: Run;
  private heard = { screen: 0, stdout: 0 };

  constructor(private readonly program: Program) {
    this.run = program.start();
  }

  get hasEnded(): boolean {
    return this.run.ending !== undefined;
  }

  get trouble(): Trouble | undefined {
    return this.program.troubleIn(this.run);
  }

  /** Waits for its next reply. `isExpected` only ends the wait sooner: the caller judges the reply. */
  async listen(isExpected: (reply: Reply) => boolean): Promise<Reply> {
    const { timeoutMs } = this.program;
    let isLate = false;
    const cancelDeadline = afterReading(timeoutMs, () => {
      isLate = this.hasStalled = true;
      this.run.onChange?.();
    });
    while (!this.hasEnded && !isLate) {
      // Reading waits for a pause, so that a flood is not read again for every piece of it.
      if (!(await this.isQuietFor(QUIET_MS.expectedAndPrompted))) continue;
      const { reply, isPrompted, isCrashing } = this.unheard();
      if (isExpected(reply) && !isCrashing) {
        if (isPrompted || (await this.isQuietFor(QUIET_MS.expected))) break;
      } else if (await this.isQuietFor(isPrompted ? QUIET_MS.prompted : timeoutMs)) break;
    }
    cancelDeadline();
    this.reply = this.unheard().reply;
    this.heard = { screen: this.run.screen.length, stdout: this.run.stdout.length };
    return this.reply;
  }

  say(line: string, isExpected: (reply: Reply) => boolean): Promise<Reply> {
    this.typed.push(line);
    this.run.type(line);
    return this.listen(isExpected);
  }

  /** Lets a finished game end, and declines another if one is offered. */
  async leave(): Promise<void> {
    const question = partingQuestion(this.reply);
    if (question !== undefined) this.run.type(/\bno\b/i.test(question) ? 'no' : 'n');
    const { kind } = await this.run.finish(this.program.timeoutMs);
    this.hasStalled ||= kind === 'timeout';
  }

  async hangUp(): Promise<void> {
    await this.run.stop('dismissed');
  }

  /** What was expected, what came instead, and how to get there. Without `got`, the reply speaks for itself. */
  mistake(expected: string, got?: string): Mistake {
    const { trouble, reply, hasEnded, hasStalled } = this;
    const printed = trouble?.evidence ?? excerpt(reply.lines.slice(0, LINES_QUOTED));
    const silence = hasStalled
      ? `printed nothing within ${this.program.timeoutMs / 1000} s`
      : 'printed nothing new';
    const instead = hasEnded ? 'it ended' : printed.length > 0 ? 'got something else' : `it ${silence}`;
    const outcome = trouble ? `it ${trouble.summary}` : (got ?? instead);
    return new Mistake([
      `Expected ${expected}, but ${outcome}.${printed.length > 0 ? ' It printed:' : ''}`,
      ...indented(printed),
      ...(this.typed.length > 0 ? [`Typed, a line each: ${printable(this.typed.join(', '))}`] : []),
    ]);
  }

  /** What it has printed since its last reply. */
  private unheard(): { reply: Reply; isPrompted: boolean; isCrashing: boolean } {
    const text = this.program.scratch.withoutPath(this.run.screen.slice(this.heard.screen));
    return {
      reply: readReply(text, this.typed.at(-1) ?? ''),
      isPrompted: PROMPT.test(this.run.stdout.slice(this.heard.stdout).slice(-PROMPT_LENGTH)),
      isCrashing: CRASH.test(text),
    };
  }

  private isQuietFor(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const cancel = afterReading(ms, () => resolve(true));
      this.run.onChange = () => {
        cancel();
        resolve(false);
      };
    });
  }
}
