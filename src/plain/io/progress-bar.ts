import { runInSlices, type Task } from '../../core/host/task';
import { clockTime, percent } from '../../core/text';
import { systemClock } from '../../node/clock';
import type { Console, Streams } from './console';

const BAR_WIDTH = 30;
/** A log file gets a line now and then, where a terminal gets one line redrawn. */
const INTERVAL_MS = { terminal: 100, log: 5000 };

export class ProgressBar {
  private readonly began: number;
  private drawnAt: number;
  private drawnWidth = 0;

  constructor(
    private readonly stream: Streams['stderr'],
    private readonly now: () => number = () => performance.now(),
  ) {
    this.began = this.drawnAt = now();
  }

  update(share: number): void {
    const now = this.now();
    const { isTTY, columns } = this.stream;
    if (now - this.drawnAt < (isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log)) return;
    this.drawnAt = now;
    const spent = now - this.began;
    const time =
      share > 0 ? `${clockTime((spent * (1 - share)) / share + 999)} left` : `${clockTime(spent)} so far`;
    const line = `[${'#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '.')}] ${percent(share)}, ${time}`;
    if (!isTTY) return void this.stream.write(`${line}\n`);
    const fitted = line.padEnd(this.drawnWidth).slice(-((columns || 80) - 1));
    this.stream.write(`\r${fitted}`);
    this.drawnWidth = fitted.length;
  }

  clear(): void {
    if (this.drawnWidth > 0) this.stream.write(`\r${' '.repeat(this.drawnWidth)}\r`);
    this.drawnWidth = 0;
  }
}

/** Runs long work with a bar on stderr, and lets signals through. */
export async function withProgress<T>({ streams }: Console, task: Task<T>): Promise<T> {
  const bar = new ProgressBar(streams.stderr);
  try {
    return await runInSlices(task, systemClock, (share) => bar.update(share));
  } finally {
    bar.clear();
  }
}
