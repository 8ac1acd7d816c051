import { DataError, UsageError } from '../../core/errors';
import { count } from '../../core/text';
import { printReplay, printSavedGames } from '../../plain/replay';
import { verify } from '../../replay/verify';
import { withFile } from '../../store/files';
import { loadRecording } from '../../store/recording-file';
import type { Context, Register } from '../context';

function runVerify({ console }: Context, path: string): void {
  const { recording, tornLine } = loadRecording(path);
  const wasDecided = withFile(path, () => {
    if (tornLine) throw new DataError(`line ${tornLine} is cut short; resuming the game drops that line`);
    return verify(recording);
  });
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
  if (path === undefined) {
    if (flags.verify) throw new UsageError('--verify needs the FILE to check.');
    return context.isPlain
      ? printSavedGames(console, context.folder)
      : context.openDashboard({ screen: 'library' });
  }
  if (flags.verify) return runVerify(context, path);
  if (!context.isPlain) return context.openDashboard({ screen: 'replay', path });
  const { recording, tornLine } = loadRecording(path);
  if (tornLine) console.note(`Line ${tornLine} is cut short, so the replay ends before it.`);
  await printReplay(console, recording);
}

export const register: Register = (program, context) => {
  program
    .command('replay')
    .description('step through a saved game')
    .argument('[FILE]', 'a recording; without it, the list of saved games')
    .option('--verify', 'check the recording against the rules')
    .action((path: string | undefined, flags: { verify?: boolean }) => runReplay(context, path, flags));
};
