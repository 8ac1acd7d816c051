import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { commandOf } from '../node/program/bot-command';
import { CapturedRun } from '../node/program/captured-run';
import type { Program } from '../node/program/program';
import type { Command } from '../node/program/run';
import { isSource } from '../node/program/sources';
import { MOST_FILE_BYTES, troubleOf, type Trouble } from './trouble';

const FILE_WATCH_MS = 200;

/** The files directly inside a folder, or none if a program has removed it. */
export function filesIn(folder: string): { path: string; size: number }[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ path: join(folder, name), size: statSync(join(folder, name)).size }));
  } catch {
    return [];
  }
}

/** A built program under examination, which can be started any number of times. */
export class Subject {
  /** The folders that it is likely to read and write in: its own, and those of its sources. */
  readonly folders: readonly string[];

  constructor(
    readonly program: Program,
    private readonly command: Command,
    readonly timeoutMs: number,
  ) {
    const { folder, sources } = program;
    const homes = sources.filter(({ path }) => isSource(path)).map(({ path }) => dirname(join(folder, path)));
    this.folders = [...new Set([folder, ...homes])];
  }

  start(args: readonly string[] = []): CapturedRun {
    const { command } = this;
    const bytesOnDisk = () => this.folders.flatMap(filesIn).reduce((sum, { size }) => sum + size, 0);
    const limit = bytesOnDisk() + MOST_FILE_BYTES;
    const whole = typeof command === 'string' ? `${command} ${commandOf(args)}` : [...command, ...args];
    const run = new CapturedRun(whole, this.program.folder);
    const watch = setInterval(() => bytesOnDisk() > limit && void run.stop('file flood'), FILE_WATCH_MS);
    void run.ended.then(() => clearInterval(watch));
    return run;
  }

  /** Undefined if the run has ended cleanly, or not yet. */
  troubleIn({ ending, screen }: CapturedRun): Trouble | undefined {
    return ending && troubleOf(ending, this.program.withoutPath(screen), this.timeoutMs);
  }
}
