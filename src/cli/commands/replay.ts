import { UsageError } from '../../core/errors';
import { taskOnFile } from '../../core/storage';
import { count } from '../../core/text';
import { expandWildcards } from '../../node/wildcards';
import { verdictLines } from '../../plain/hand-ins';
import { withProgress } from '../../plain/progress';
import { printReplay, printSavedGames } from '../../plain/replay';
import { endingOf, judgingAll, verifyingWhole } from '../../play/hand-in';
import { loadingRecording } from '../../store/recording-file';
import type { Context, Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { choiceFlag, seedFlag } from '../flags';
import { openDashboard } from '../open-dashboard';
import { outputFlag, reportWriter } from '../output';
import { OUTPUTS } from '../output-kinds';

/** Any of these asks for a row for each file, even of one. */
const TABLE_FLAGS = ['seed', 'format', 'output'] as const;

type ReplayFlags = { verify?: boolean } & Partial<Record<(typeof TABLE_FLAGS)[number], string>>;

async function verifyOne(context: Context, path: string): Promise<void> {
  const { console } = context;
  const parsed = await withProgress(console, loadingRecording(dataFolderOf(context).storage, path));
  const wasDecided = await withProgress(console, taskOnFile(path, verifyingWhole(parsed)));
  const { recording } = parsed;
  const turns = count(recording.turns.length, 'turn');
  const ending = endingOf(recording, recording.stateAfter().view);
  console.print([
    wasDecided
      ? `Verified against the rules: ${turns}, ${ending}.`
      : `Only the structure is checked, because it was played under version ${recording.header.rules} of the rules: ${turns}, ${ending}.`,
  ]);
}

async function runVerify(context: Context, paths: readonly string[], flags: ReplayFlags): Promise<void> {
  const files = paths.flatMap(expandWildcards);
  if (files.length === 0) throw new UsageError('--verify needs the FILE to check.');
  if (files.length === 1 && TABLE_FLAGS.every((flag) => flags[flag] === undefined))
    return verifyOne(context, files[0]!);
  const { seed, format = 'text', output } = flags;
  const write = reportWriter(context, OUTPUTS.verify, { format, output }, files);
  const verdicts = await withProgress(
    context.console,
    judgingAll(dataFolderOf(context).storage, files, seed),
  );
  if (verdicts.some(({ ok }) => !ok)) context.exitStatus = 1;
  write(verdictLines(verdicts, format));
}

async function runReplay(
  context: Context,
  [path, ...more]: readonly string[],
  flags: ReplayFlags,
): Promise<void> {
  const stray = TABLE_FLAGS.find((flag) => flags[flag] !== undefined);
  if (stray) throw new UsageError(`--${stray} goes with --verify.`);
  if (more.length > 0) throw new UsageError('A replay shows one FILE. Only --verify takes several.');
  const { console } = context;
  const folder = dataFolderOf(context);
  if (path === undefined) {
    return context.isPlain ? printSavedGames(console, folder) : openDashboard(context, { screen: 'library' });
  }
  if (!context.isPlain) return openDashboard(context, { screen: 'replay', path });
  const parsed = await withProgress(console, loadingRecording(folder.storage, path));
  if (parsed.tornLine) console.note(`Line ${parsed.tornLine} is cut short, so the replay ends before it.`);
  await printReplay(console, folder, parsed.recording);
}

export const register: Register = (program, context) => {
  program
    .command('replay')
    .description('step through a saved game, or verify many')
    .argument('[FILE...]', 'a recording; without it, the list of saved games')
    .option('--verify', 'check each recording against the rules')
    .addOption(seedFlag('with --verify: fail a game that this seed did not deal'))
    .addOption(choiceFlag('--format <FORMAT>', ['text', 'json', 'csv'], 'with --verify: text, json or csv'))
    .addOption(outputFlag())
    .action((paths: string[], flags: ReplayFlags) =>
      (flags.verify ? runVerify : runReplay)(context, paths, flags),
    );
};
