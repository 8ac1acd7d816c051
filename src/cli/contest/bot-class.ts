import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { Slots } from '../../arena/slots';
import { DataError } from '../../core/errors';
import type { FreeNames } from '../../core/lineup';
import { withFile } from '../../core/storage';
import { printable } from '../../core/text';
import { buildBot, isFolder, isProgram, pathsIn } from '../../node/bot-build';
import type { ProgressBar } from '../../plain/progress';
import type { BotSpec } from '../../play/programs';
import { botSpec, type TimeoutFlags } from '../flags';

/** Every pair is compared, and a folder with more was surely named by mistake. */
const MOST_BOTS = 1000;

/** The bots of `--bots DIR`: one for each program or folder there. */
export class BotClass {
  readonly members: { name: string; path: string }[];
  private scratch: string | undefined;

  constructor(folder: string, names: FreeNames, warn: (message: string) => void) {
    const paths = withFile(folder, () => {
      const found = pathsIn(folder).filter((path) => {
        const isBot = isFolder(path) || isProgram(path);
        if (!isBot) warn(printable(`${path} is skipped: it is neither a folder nor a program.`));
        return isBot;
      });
      if (found.length === 0) throw new DataError('there is no bot in it');
      if (found.length > MOST_BOTS) throw new DataError(`it holds more than the limit of ${MOST_BOTS} bots`);
      return found;
    });
    this.members = paths.map((path) => {
      const { name, base } = parse(path);
      return { name: isFolder(path) ? names.claim(base) : names.claim(name, base), path };
    });
  }

  /** Compiles those that need it, so many at a time. One that cannot be built is entered with the reason. */
  async build(flags: TimeoutFlags, jobs: number, progress: ProgressBar): Promise<BotSpec[]> {
    const scratch = (this.scratch = withFile(tmpdir(), () => mkdtempSync(join(tmpdir(), 'gridseek-bots-'))));
    process.on('exit', this.cleanUp);
    const slots = new Slots(jobs);
    let built = 0;
    const specs = this.members.map(async ({ name, path }, index) => {
      const bot = await slots.hold(() => buildBot(path, join(scratch, String(index))));
      progress.update(++built / this.members.length);
      return { ...botSpec(name, bot.command, flags), ...bot };
    });
    return Promise.all(specs).finally(() => progress.clear());
  }

  readonly cleanUp = (): void => {
    process.off('exit', this.cleanUp);
    try {
      if (this.scratch) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // Windows holds a file while its bot is dying, and clears its temporary folder by itself.
    }
  };
}
