import { causeOf } from '../../core/errors';
import { LineDecoder } from '../../core/lines';
import { printable, quote } from '../../core/text';
import { spawnLeashed } from '../leash';
import type { Leashed } from '../leash';

export type Trouble = { kind: 'exit' | 'stall' | 'flood'; summary: string };

const LONGEST_REPLY = 200;
const STDERR = { linesKept: 8, lineLength: 200, bytesAtOnce: 4096 };
/** How long a bot has to exit by itself, and its last words on stderr to arrive. */
const GRACE_MS = 300;

/** One run of a bot's program, asked one question at a time. Whatever it prints, memory stays bounded. */
export class BotProcess {
  readonly stderrTail: string[] = [];
  hasAnswered = false;

  private readonly leashed: Leashed;
  private readonly closed: Promise<void>;
  private waiting: ((reply: string | Trouble) => void) | undefined;
  private trouble: Trouble | undefined;

  constructor(command: string, onDebug: (line: string) => void) {
    this.leashed = spawnLeashed(command);
    const { child } = this.leashed;

    const replies = new LineDecoder(LONGEST_REPLY);
    child.stdout.on('data', (chunk: Buffer) => replies.push(chunk).forEach((line) => this.hear(line)));

    const debug = new LineDecoder(STDERR.lineLength);
    const keep = (lines: string[]) => {
      for (const line of lines.map((text) => printable(text.replaceAll('\t', '  ')))) {
        if (this.stderrTail.push(line) > STDERR.linesKept) this.stderrTail.shift();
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
        this.fail({ kind: 'exit', summary: `it ${how} without answering` });
        resolve();
      });
    });
  }

  tell(lines: readonly string[]): void {
    this.leashed.child.stdin.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Sends the lines, and waits for one in reply. */
  ask(lines: readonly string[], timeoutMs: number): Promise<string | Trouble> {
    if (this.trouble) return Promise.resolve(this.trouble);
    return new Promise((resolve) => {
      const stall: Trouble = { kind: 'stall', summary: `it sent no line within ${timeoutMs} ms` };
      // A reply that arrived while this thread was busy is read before the verdict.
      const timer = setTimeout(
        () => setImmediate(() => this.waiting === deliver && this.fail(stall)),
        timeoutMs,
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

  /** Ends its input, and kills it if it lingers. */
  close(): Promise<void> {
    this.leashed.child.stdin.end();
    return this.awaitEnd();
  }

  /** Resolves once its last words on stderr have been read. */
  kill(): Promise<void> {
    this.leashed.kill();
    return this.awaitEnd();
  }

  private async awaitEnd(): Promise<void> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      void this.closed.then(() => resolve(clearTimeout(timer)));
    });
    this.leashed.kill();
    // A descendant that left the process group could otherwise hold these open, and us with them.
    for (const stream of this.leashed.child.stdio) stream?.destroy();
  }

  private hear(line: string): void {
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
    this.leashed.kill();
    this.leashed.child.stdout.destroy();
    this.waiting?.(trouble);
  }
}
