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
    this.typed ??= linesOf(this.streams.stdin, LIMITS.typedLineLength);
    const line = await this.typed.next();
    return line.done ? undefined : line.value;
  }

  /** Lets the program end, though its input is still open. */
  async stopReading(): Promise<void> {
    await this.typed?.return(undefined);
  }
}
