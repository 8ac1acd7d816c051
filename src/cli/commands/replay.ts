import { DataError, UsageError } from '../../core/errors';
import { aboutFile, taskOnFile } from '../../core/storage';
import { count } from '../../core/text';
import { withProgress } from '../../plain/progress';
import { printReplay, printSavedGames } from '../../plain/replay';
import type { Parsed } from '../../replay/parse';
import { verifying } from '../../replay/verify';
import { loadingRecording } from '../../store/recording-file';
import type { Context, Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { openDashboard } from '../open-dashboard';

async function runVerify({ console }: Context, path: string, { recording, tornLine }: Parsed): Promise<void> {
  if (tornLine)
    throw aboutFile(path, new DataError(`line ${tornLine} is cut short; resuming the game drops that line`));
  const wasDecided = await withProgress(console, taskOnFile(path, verifying(recording)));
  const turns = count(recording.turns.length, 'turn');
  const ending = recording.stateAfter().view.outcome?.ending ?? 'unfinished';
  console.print([
    wasDecided
      ? `Verified against the rules: ${turns}, ${ending}.`
      : `Only the structure is checked, because it was played under version ${recording.header.rules} of the rules: ${turns}, ${ending}.`,
  ]);
}

async function runReplay(
  context: Context,
  path: string | undefined,
  flags: { verify?: boolean },
): Promise<void> {
  const { console } = context;
  const folder = dataFolderOf(context);
  if (path === undefined) {
    if (flags.verify) throw new UsageError('--verify needs the FILE to check.');
    return context.isPlain ? printSavedGames(console, folder) : openDashboard(context, { screen: 'library' });
  }
  if (!flags.verify && !context.isPlain) return openDashboard(context, { screen: 'replay', path });
  const parsed = await withProgress(console, loadingRecording(folder.storage, path));
  if (flags.verify) return runVerify(context, path, parsed);
  if (parsed.tornLine) console.note(`Line ${parsed.tornLine} is cut short, so the replay ends before it.`);
  await printReplay(console, folder, parsed.recording);
}

export const register: Register = (program, context) => {
  program
    .command('replay')
    .description('step through a saved game')
    .argument('[FILE]', 'a recording; without it, the list of saved games')
    .option('--verify', 'check the recording against the rules')
    .action((path: string | undefined, flags: { verify?: boolean }) => runReplay(context, path, flags));
};
