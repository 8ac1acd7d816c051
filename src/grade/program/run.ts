import { spawnChild } from '../../node/child-process';
import type { Child } from '../../node/child-process';

export const MOST_OUTPUT_BYTES = 5_000_000;
/** How long a program's last words have to arrive, once it has ended. */
const GRACE_MS = 300;
const TICK_MS = 100;

/** The ways in which the grader ends a program. */
type Stop = 'timeout' | 'flood' | 'file flood' | 'dismissed';

/** `status` is an exit status, or the name of a signal or a system error. */
export type Ending = { kind: 'exit'; status: number | string } | { kind: Stop };

/**
 * Like `setTimeout`, but a program is not charged for time in which this thread was too busy to read its output,
 * as it may be with another submission's flood. Returns what cancels it.
 */
export function afterReading(ms: number, action: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let immediate: NodeJS.Immediate | undefined;
  const wait = (left: number) => {
    if (left > 0) timer = setTimeout(wait, Math.min(left, TICK_MS), left - TICK_MS);
    else immediate = setImmediate(action);
  };
  wait(ms);
  return () => {
    clearTimeout(timer);
    clearImmediate(immediate);
  };
}

/** One run of a command line. Whatever it prints, memory stays bounded, and its children end with it. */
export class Run {
  stdout = '';
  /** Stdout and stderr together, as a terminal would show them. */
  screen = '';
  /** Set once all of its output has been read. */
  ending: Ending | undefined;
  readonly ended: Promise<Ending>;
  /** Called when it prints or ends. */
  onChange: (() => void) | undefined;

  private readonly running: Child;
  private cause: Ending | undefined;
  private bytes = 0;
  private end!: (ending: Ending) => void;
  private cancelGrace: (() => void) | undefined;

  constructor(folder: string, command: string) {
    this.ended = new Promise((resolve) => (this.end = resolve));
    this.running = spawnChild(command, undefined, folder);
    const { child } = this.running;
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text, true));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.hear(text, false));
    child.on('error', ({ message }) => this.windUp({ kind: 'exit', status: message }));
    child.on('exit', (status, signal) => this.windUp({ kind: 'exit', status: status ?? signal! }));
    child.on('close', () => this.release());
  }

  type(line: string): void {
    this.running.child.stdin.write(`${line}\n`);
  }

  stop(kind: Stop): Promise<Ending> {
    this.windUp({ kind });
    return this.ended;
  }

  /** Closes its input, so that it cannot wait for any, and gives it this long to end. */
  finish(timeoutMs: number): Promise<Ending> {
    this.running.child.stdin.end();
    return this.ended.finally(afterReading(timeoutMs, () => void this.stop('timeout')));
  }

  private hear(text: string, isStdout: boolean): void {
    this.bytes += Buffer.byteLength(text);
    if (this.bytes > MOST_OUTPUT_BYTES) return this.windUp({ kind: 'flood' });
    if (isStdout) this.stdout += text;
    this.screen += text;
    this.onChange?.();
  }

  private windUp(cause: Ending): void {
    if (this.cause) return;
    this.cause = cause;
    this.running.kill();
    this.cancelGrace = afterReading(GRACE_MS, () => this.release());
  }

  private release(): void {
    if (this.ending || !this.cause) return;
    this.cancelGrace?.();
    // A descendant that left the process group could otherwise hold these open, and us with them.
    this.running.child.stdio.forEach((stream) => stream?.destroy());
    this.running.child.unref();
    this.ending = this.cause;
    this.end(this.ending);
    this.onChange?.();
  }
}
