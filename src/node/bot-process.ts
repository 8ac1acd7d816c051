import { causeOf } from '../core/errors';
import { LineDecoder } from '../core/lines';
import { printable, quote } from '../core/text';
import type { LineListener, Program, ProgramOptions, Programs, Trouble } from '../play/programs';
import { PYTHON_BOT } from './bot-command';
import { spawnChild, type Child } from './child-process';

const LONGEST_REPLY = 200;
const STDERR = { linesKept: 10, framesKept: 3, lineLength: 200, bytesAtOnce: 16_384 };
// Node and Java print an error's message first, so a long stack would push it out of the lines that are kept.
const STACK_FRAME = /^\s+at /;
const RUNTIME_LINE = /^\s+at .*\bnode:|^Node\.js v/;
/** How long a bot has to exit by itself, and its last words on stderr to arrive. */
const GRACE_MS = 300;

/** Whatever it prints, memory stays bounded. */
class BotProcess implements Program {
  readonly stderrTail: string[] = [];
  hasAnswered = false;

  private readonly running: Child;
  private readonly closed: Promise<void>;
  private readonly onLine: LineListener | undefined;
  private waiting: ((reply: string | Trouble) => void) | undefined;
  private trouble: Trouble | undefined;

  constructor(command: string, onDebug: (line: string) => void, { folder, onLine }: ProgramOptions = {}) {
    this.running = spawnChild(command, undefined, folder);
    this.onLine = onLine;
    const { child } = this.running;

    const replies = new LineDecoder(LONGEST_REPLY);
    child.stdout.on('data', (chunk: Buffer) => replies.push(chunk).forEach((line) => this.hear(line)));

    const debug = new LineDecoder(STDERR.lineLength);
    let frames = 0;
    const keep = (lines: string[]) => {
      for (const line of lines.map((text) => printable(text.replaceAll('\t', '  ')))) {
        frames = STACK_FRAME.test(line) ? frames + 1 : 0;
        const isNoise = line.trim() === '' || frames > STDERR.framesKept || RUNTIME_LINE.test(line);
        if (!isNoise && this.stderrTail.push(line) > STDERR.linesKept) this.stderrTail.shift();
        onDebug(line);
      }
    };
    child.stderr.on('data', (chunk: Buffer) => keep(debug.push(chunk.subarray(-STDERR.bytesAtOnce))));
    child.stderr.on('end', () => keep(debug.end()));

    child.on('error', (error) =>
      this.fail({ kind: 'exit', summary: `it could not be started: ${causeOf(error)}` }),
    );
    this.closed = new Promise((resolve) => {
      child.on('close', (status, signal) => {
        const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
        this.fail({ kind: status === 0 ? 'exit' : 'crash', summary: `it ${how} without answering` });
        resolve();
      });
    });
  }

  tell(lines: readonly string[]): void {
    for (const line of lines) this.onLine?.('sent', line);
    this.running.child.stdin.write(lines.map((line) => `${line}\n`).join(''));
  }

  ask(lines: readonly string[], limit: { ms: number; flag: string }): Promise<string | Trouble> {
    if (this.trouble) return Promise.resolve(this.trouble);
    return new Promise((resolve) => {
      const stall: Trouble = {
        kind: 'stall',
        summary: `it sent no line within ${limit.ms} ms, which ${limit.flag} sets`,
      };
      // A reply that arrived while this thread was busy is read before the verdict.
      const timer = setTimeout(
        () => setImmediate(() => this.waiting === deliver && this.fail(stall)),
        limit.ms,
      );
      const deliver = (reply: string | Trouble) => {
        clearTimeout(timer);
        this.waiting = undefined;
        resolve(reply);
      };
      this.waiting = deliver;
      this.tell(lines);
    });
  }

  close(): Promise<void> {
    this.running.child.stdin.end();
    return this.awaitEnd();
  }

  kill(): Promise<void> {
    this.running.kill();
    return this.awaitEnd();
  }

  private async awaitEnd(): Promise<void> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      void this.closed.then(() => resolve(clearTimeout(timer)));
    });
    this.running.kill();
    // A descendant that left the process group could otherwise hold these open, and us with them.
    for (const stream of this.running.child.stdio) stream?.destroy();
    this.running.child.unref();
  }

  private hear(line: string): void {
    if (this.trouble) return;
    this.onLine?.('received', line);
    if (line.length > LONGEST_REPLY) {
      this.fail({
        kind: 'flood',
        summary: `it sent a line of over ${LONGEST_REPLY} characters: ${quote(line)}`,
      });
    } else if (this.waiting) {
      this.hasAnswered = true;
      this.waiting(line);
    } else {
      this.fail({ kind: 'flood', summary: `it sent ${quote(line)} without being asked for a move` });
    }
  }

  private fail(trouble: Trouble): void {
    if (this.trouble) return;
    this.trouble = trouble;
    this.running.kill();
    this.running.child.stdout.destroy();
    this.waiting?.(trouble);
  }
}

export const childPrograms: Programs = {
  example: PYTHON_BOT,
  start: (command, onDebug, options) => new BotProcess(command, onDebug, options),
};
