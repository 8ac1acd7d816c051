import { printable } from '../../core/text';
import { excerpt, type CapturedRun } from '../../node/program/captured-run';
import { afterReading } from '../../node/program/run';
import { indented, type Exhibit } from '../marks';
import type { Subject } from '../subject';
import { tooSlow, type Trouble } from '../trouble';
import { partingQuestion, readReply, type Reply } from './reply';

/**
 * Nothing tells us that a program is waiting for input, so silence has to. A little will do once the reply holds what
 * was expected and ends in a sure prompt. Before a reply is judged to lack something, it takes much more.
 */
const QUIET_MS = { expectedAndPrompted: 10, expected: 120, prompted: 1500 };
const PROMPT = /([:>?] *|\b(enter|choose|select|type|choice)\b.*)\s*$/i;
const CRASH = /Exception in thread|Traceback \(|^\s+at .*:\d+/m;
const PROMPT_LENGTH = 200;
const LINES_QUOTED = 4;

/** A program did what it should not. Its lines are for the student. */
export class Mistake extends Error {
  /** Set where the program may be right after all: it was too slow, or its words were not understood. */
  byHand: string | undefined;
  isUnreadable = false;
  /** The handout leaves the matter open, so it costs nothing. */
  isAllowed = false;

  constructor(
    readonly lines: readonly string[],
    readonly exhibit?: Exhibit,
  ) {
    super(lines.join('\n'));
  }

  unreadable(): this {
    this.isUnreadable = true;
    this.byHand = 'Its words could not be followed, though they may be right.';
    return this;
  }

  allowed(): this {
    this.isAllowed = true;
    this.byHand = undefined;
    return this;
  }
}

/** How one case went. It is `untried` if no deal suited it. */
export type Result = Mistake | 'passed' | 'untried';

/** One run of a program, typed at a line at a time. */
export class Conversation {
  readonly typed: string[] = [];
  reply: Reply = readReply('', '');
  /** Whether any reply took all the time allowed. */
  hasStalled = false;
  private readonly run: CapturedRun;
  private dialogue = '';
  private heard = { screen: 0, stdout: 0 };

  /** `prompts` gathers, from run to run, the lines at which it has been seen to wait. */
  constructor(
    private readonly subject: Subject,
    private readonly prompts: Set<string>,
  ) {
    this.run = subject.start();
  }

  get hasEnded(): boolean {
    return this.run.ending !== undefined;
  }

  get trouble(): Trouble | undefined {
    return this.subject.troubleIn(this.run);
  }

  /** The game so far, as a terminal would show it. */
  get exhibit(): Exhibit {
    const text = this.subject.program.withoutPath(this.dialogue + this.run.screen.slice(this.heard.screen));
    return { caption: 'A game with it, and what was typed:', text };
  }

  /** Waits for its next reply. `isExpected` only ends the wait sooner: the caller judges the reply. */
  async listen(isExpected: (reply: Reply) => boolean): Promise<Reply> {
    const { timeoutMs } = this.subject;
    let isLate = false;
    const cancelDeadline = afterReading(timeoutMs, () => {
      isLate = this.hasStalled = true;
      this.run.onChange?.();
    });
    while (!this.hasEnded && !isLate) {
      // Reading waits for a pause, so that a flood is not read again for every piece of it.
      if (!(await this.isQuietFor(QUIET_MS.expectedAndPrompted))) continue;
      const { reply, lastLine, isCrashing } = this.unheard();
      const isKnown = this.prompts.has(lastLine);
      const isPrompted = isKnown || PROMPT.test(lastLine);
      // A line that has been ended may only be a heading, with more to come.
      const isSure = isKnown || (isPrompted && !lastLine.endsWith('\n'));
      if (isExpected(reply) && !isCrashing) {
        if (isSure || (await this.isQuietFor(QUIET_MS.expected))) break;
      } else if (await this.isQuietFor(isPrompted ? QUIET_MS.prompted : timeoutMs)) break;
    }
    cancelDeadline();
    const { reply, lastLine } = this.unheard();
    this.reply = reply;
    const isAsking = PROMPT.test(lastLine) || (reply.hasMenu && reply.unlisted.length === 0);
    if (isAsking && lastLine !== '' && !this.hasEnded) this.prompts.add(lastLine);
    this.dialogue += this.run.screen.slice(this.heard.screen);
    this.heard = { screen: this.run.screen.length, stdout: this.run.stdout.length };
    return this.reply;
  }

  say(line: string, isExpected: (reply: Reply) => boolean): Promise<Reply> {
    this.typed.push(line);
    this.dialogue += `${line}\n`;
    this.run.type([line]);
    return this.listen(isExpected);
  }

  /** Lets a finished game end, and declines another if one is offered. */
  async leave(): Promise<void> {
    const question = partingQuestion(this.reply);
    if (question !== undefined) this.run.type([/\bno\b/i.test(question) ? 'no' : 'n']);
    const { kind } = await this.run.finish(this.subject.timeoutMs);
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
      ? `printed nothing within ${this.subject.timeoutMs / 1000} s`
      : 'printed nothing new';
    const instead = hasEnded ? 'it ended' : printed.length > 0 ? 'got something else' : `it ${silence}`;
    const outcome = trouble ? `it ${trouble.summary}` : (got ?? instead);
    const mistake = new Mistake(
      [
        `Expected ${expected}, but ${outcome}.${printed.length > 0 ? ' It printed:' : ''}`,
        ...indented(printed),
        ...(this.typed.length > 0 ? [`Typed, a line each: ${printable(this.typed.join(', '))}`] : []),
      ],
      this.exhibit,
    );
    mistake.byHand = trouble?.byHand ?? (hasStalled ? tooSlow(this.subject.timeoutMs) : undefined);
    return mistake;
  }

  /** What it has printed since its last reply. */
  private unheard(): { reply: Reply; lastLine: string; isCrashing: boolean } {
    const text = this.subject.program.withoutPath(this.run.screen.slice(this.heard.screen));
    const tail = this.run.stdout.slice(this.heard.stdout).slice(-PROMPT_LENGTH);
    return {
      reply: readReply(text, this.typed.at(-1) ?? ''),
      lastLine: /.*\S\s*$/.exec(tail)?.[0].replace(/\d+/g, '') ?? '',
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
