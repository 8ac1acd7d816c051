import type { Command } from 'commander';
import { Console, type Streams } from '../plain/io/console';

export interface Environment extends Streams {
  env: NodeJS.ProcessEnv;
}

interface GlobalFlags {
  dataDir?: string;
  plain?: boolean;
  ascii?: boolean;
  color: boolean;
  mouse: boolean;
  animation: boolean;
  sound?: boolean;
}

/** What every command is given: the streams, and the flags that they all take. */
export class Context {
  readonly console: Console;
  exitStatus = 0;
  /** Takes the place of exiting, for the first Ctrl-C. */
  onInterrupt: (() => void) | undefined;

  constructor(
    readonly environment: Environment,
    private readonly program: Command,
  ) {
    this.console = new Console(environment);
  }

  get isPlain(): boolean {
    const { stdin, stdout, env } = this.environment;
    return this.flags.plain === true || env.TERM === 'dumb' || !stdout.isTTY || !stdin.isTTY;
  }

  /** The Linux console's fonts lack most of our glyphs, and a locale without UTF-8 lacks them all. */
  get isAscii(): boolean {
    const { env } = this.environment;
    const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
    return this.flags.ascii === true || env.TERM === 'linux' || (!!locale && !/utf-?8/i.test(locale));
  }

  get flags(): GlobalFlags {
    return this.program.opts<GlobalFlags>();
  }
}

export type Register = (program: Command, context: Context) => void;
