import { basename, dirname, posix, resolve } from 'node:path';
import { DataError } from '../../core/errors';
import type { BotSpec } from '../../play/contender/programs';
import { commandOf } from './bot-command';
import { filesUnder, isFolder, isZip, unwrapped } from './folders';
import type { Start } from './languages';
import { CompileError, whatIsWrong, type Program } from './program';
import { zipsToOpen } from './scratch';
import type { Submission } from './submissions';

export type BuiltBot = Pick<BotSpec, 'command' | 'folder' | 'failure'>;

/** Among several programs, the bot has the first of these names, or else is the one that reads its input. */
const USUAL_NAMES = ['run', 'bot', 'main', 'index'];
const READS_INPUT = /\bstdin\b|\binput\(|\bSystem\.in\b/;

function chooseBot(starts: Start[]): Start | undefined {
  const depthOf = ({ path }: Start) => path.split('/').length;
  const [named] = USUAL_NAMES.flatMap((name) =>
    starts
      .filter(({ path }) => posix.parse(path).name.toLowerCase() === name)
      .sort((a, b) => depthOf(a) - depthOf(b)),
  );
  if (named || starts.length <= 1) return named ?? starts[0];
  const readers = starts.filter(({ code }) => READS_INPUT.test(code));
  if (readers.length === 1) return readers[0];
  const some = starts.slice(0, 3).map(({ path }) => posix.basename(path));
  throw new DataError(`it holds several programs (${some.join(', ')}): call the one to run "bot"`);
}

/**
 * A bot runs where it lies, among its own libraries and data, unless it needs a copy: to be unpacked, to keep a course
 * site's ids out of its error messages, or because cmd.exe cannot work in a network folder.
 */
export function needsCopy({ id, parts }: Submission): boolean {
  const { path } = parts[0]!;
  if (id !== undefined || [path, resolve(path)].some((each) => each.startsWith('\\\\'))) return true;
  return isFolder(path) ? zipsToOpen(filesUnder(path)).length > 0 : isZip(path);
}

/** What is wrong with the bot is its `failure`. Only a fault of this machine is thrown. */
export async function buildBot(submission: Submission, program: Program): Promise<BuiltBot> {
  try {
    const { parts } = submission;
    const path = needsCopy(submission) ? await program.scratch.copy(parts) : resolve(parts[0]!.path);
    if (isFolder(path)) program.open(unwrapped(path));
    else program.open(dirname(path), [basename(path)]);
    const { command } = await program.build(chooseBot, { isBrief: false });
    return { command: commandOf(command), folder: program.folder };
  } catch (error) {
    const stderr = error instanceof CompileError ? error.complaint : [];
    return { command: '', failure: { summary: whatIsWrong(error), stderr } };
  }
}
