import { spawnChild, type Child } from './child-process';

/** How long a program's last words have to arrive, once it has ended. */
export const GRACE_MS = 300;
const TICK_MS = 100;

/** A line for the system's shell, or the words of a command. */
export type Command = string | readonly string[];

/** The ways in which gridseek ends a program. */
type Stop = 'timeout' | 'flood' | 'file flood' | 'dismissed';

/** `status` is an exit status, or the name of a signal. */
export type Ending =
  { kind: 'exit'; status: number | string } | { kind: 'unstarted'; error: Error } | { kind: Stop };

/**
 * Like `setTimeout`, but a program is not charged for time in which this thread was too busy to read its output,
 * as it may be with another program's flood. Returns what cancels it.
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

/** One run of a student's program, or of its compiler. It always comes to an end, and its children end with it. */
export class Run {
  /** Set once all of its output has been read. */
  ending: Ending | undefined;
  readonly ended: Promise<Ending>;

  private readonly running: Child;
  private cause: Ending | undefined;
  private end!: (ending: Ending) => void;
  private cancelGrace: (() => void) | undefined;

  constructor(command: Command, folder: string | undefined) {
    this.ended = new Promise((resolve) => (this.end = resolve));
    this.running =
      typeof command === 'string'
        ? spawnChild(command, undefined, folder)
        : spawnChild(command[0]!, command.slice(1), folder);
    this.running.child
      .on('error', (error) => this.windUp({ kind: 'unstarted', error }))
      .on('exit', (status, signal) => this.windUp({ kind: 'exit', status: status ?? signal! }))
      .on('close', () => this.release());
  }

  get output(): Pick<Child['child'], 'stdout' | 'stderr'> {
    return this.running.child;
  }

  type(lines: readonly string[]): void {
    this.running.child.stdin.write(lines.map((line) => `${line}\n`).join(''));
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
  }
}
