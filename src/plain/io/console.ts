import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { pacer } from '../../core/host/task';
import { LIMITS } from '../../core/limits';
import { linesOf } from '../../core/text/lines';
import { systemClock } from '../../node/clock';

export interface Streams {
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: Writable & { isTTY?: boolean };
  readonly stderr: Writable & { isTTY?: boolean; columns?: number };
}

const joined = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');

/** Line-by-line input and output: results go to stdout, and notes to stderr. */
export class Console {
  /** To be awaited in any long loop, so that signals get their turn. */
  readonly pause = pacer(systemClock);
  private typed: AsyncGenerator<string> | undefined;
  private next: Promise<string | undefined> | undefined;
  private isAwaitingLine = false;

  constructor(readonly streams: Streams) {}

  print(lines: readonly string[]): void {
    if (lines.length > 0) this.streams.stdout.write(joined(lines));
  }

  note(...lines: string[]): void {
    this.streams.stderr.write(joined(lines));
  }

  /** For long output: waits for a slow reader, so that nothing piles up in memory. */
  async stream(text: string): Promise<void> {
    if (!this.streams.stdout.write(text)) await once(this.streams.stdout, 'drain');
    await this.pause();
  }

  /** The next line of input, or undefined at its end. */
  async readLine(): Promise<string | undefined> {
    const line = await this.peekLine();
    this.next = undefined;
    return line;
  }

  /** The same, but the line is still there to be read. So it is safe to stop waiting for it. */
  peekLine(): Promise<string | undefined> {
    return (this.next ??= this.pullLine());
  }

  /** Lets the program end, though its input is still open. */
  async stopReading(): Promise<void> {
    if (this.isAwaitingLine) {
      // A generator cannot be stopped while it waits, so its stream is ended under it, which it takes for an error.
      this.streams.stdin.destroy();
      await this.next?.catch(() => undefined);
    }
    await this.typed?.return(undefined);
  }

  private async pullLine(): Promise<string | undefined> {
    this.typed ??= linesOf(this.streams.stdin, LIMITS.typedLineLength);
    this.isAwaitingLine = true;
    const line = await this.typed.next();
    this.isAwaitingLine = false;
    return line.done ? undefined : line.value;
  }
}
