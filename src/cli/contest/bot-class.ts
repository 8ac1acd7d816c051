import { eachAtOnce } from '../../arena/slots';
import { DataError } from '../../core/errors';
import type { FreeNames } from '../../core/game/lineup';
import { aboutFile } from '../../core/host/storage';
import { buildBot } from '../../node/program/bot-build';
import { Program } from '../../node/program/program';
import { Downloads, type Submission } from '../../node/program/submissions';
import type { ProgressBar } from '../../plain/io/progress-bar';
import type { BotSpec } from '../../play/contender/programs';
import { botSpec, type TimeoutFlags } from '../flags';

/** Every pair is compared, and a folder with more was surely named by mistake. */
const MOST_BOTS = 1000;
const AWAITS_MOVE = /['"]move['"]/;

/** The bots of `--bots`: one for each student in a folder or a course site's download. */
export class BotClass {
  private readonly programs: Program[] = [];

  private constructor(
    readonly members: readonly Submission[],
    private readonly downloads: Downloads,
  ) {}

  static async open(path: string, names: FreeNames, warn: (message: string) => void): Promise<BotClass> {
    const downloads = new Downloads(AWAITS_MOVE, (file) =>
      warn(`${file} is skipped: it is neither a folder nor a program.`),
    );
    const found = await downloads.classAt(path);
    if (found.length === 0) throw aboutFile(path, new DataError('there is no bot in it'));
    if (found.length > MOST_BOTS)
      throw aboutFile(path, new DataError(`it holds more than the limit of ${MOST_BOTS} bots`));
    // Namesakes from a course site are told apart by a count, because their ids must not be published.
    const nameOf = ({ name, id, parts }: Submission) =>
      names.claim(name, id === undefined ? parts[0]!.name : name);
    return new BotClass(
      found.map((member) => ({ ...member, name: nameOf(member) })),
      downloads,
    );
  }

  /** Builds so many at a time. One that cannot be built is entered with the reason. */
  async build(flags: TimeoutFlags, jobs: number, progress: ProgressBar): Promise<BotSpec[]> {
    const specs: BotSpec[] = [];
    let built = 0;
    try {
      await eachAtOnce(this.members, jobs, async (member, index) => {
        const bot = await buildBot(member, (this.programs[index] = new Program()));
        specs[index] = { ...botSpec(member.name, bot.command, flags), ...bot };
        progress.update(++built / this.members.length);
      });
    } finally {
      progress.clear();
    }
    return specs;
  }

  cleanUp(): void {
    for (const program of this.programs) program.close();
    this.downloads.close();
  }
}
