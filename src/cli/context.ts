import type { Command } from 'commander';
import { Console } from '../plain/console';
import type { Streams } from '../plain/console';
import { dataFolderPath } from '../store/data-folder';
import type { DataFolder } from '../store/data-folder';
import type { DashboardRequest, Opening } from '../tui';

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

/** What every command is given: the streams, the data folder and the flags that they all take. */
export class Context {
  readonly console: Console;
  exitStatus = 0;
  /** Takes the place of exiting, for the first Ctrl-C. */
  onInterrupt: (() => void) | undefined;
  private chosenFolder: DataFolder | undefined;

  constructor(
    private readonly environment: Environment,
    private readonly program: Command,
  ) {
    this.console = new Console(environment);
  }

  get folder(): DataFolder {
    return (this.chosenFolder ??= {
      path: dataFolderPath(this.flags.dataDir, this.environment.env),
      notify: (message) => this.console.note(message),
    });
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

  async openDashboard(opening: Opening): Promise<void> {
    // Loaded only here, because blessed takes longer to load than `search` takes to run.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { openDashboard } = require('../tui') as typeof import('../tui');
    const { stdin, stdout, env } = this.environment;
    const { color, mouse, animation, sound } = this.flags;
    const colours = !color || env.NO_COLOR ? 0 : env.TERM === 'linux' ? 8 : 256;
    const request: DashboardRequest = {
      terminal: { input: stdin, output: stdout, ascii: this.isAscii, colours, mouse },
      folder: this.folder,
      env,
      animation,
      sound,
    };
    this.exitStatus = (await openDashboard(request, opening)) || this.exitStatus;
  }

  private get flags(): GlobalFlags {
    return this.program.opts<GlobalFlags>();
  }
}

export type Register = (program: Command, context: Context) => void;
