import { Option } from 'commander';
import { UsageError } from '../../core/errors';
import { taskOnFile } from '../../core/host/storage';
import { count } from '../../core/text';
import { games } from '../../games';
import { printReplay, printSavedGames } from '../../plain/dialogue/replay';
import { withProgress } from '../../plain/io/progress-bar';
import { verdictLines } from '../../plain/reports/hand-ins';
import { gameOf, NO_RIVAL } from '../../play/coach/rival';
import { endingOf, judgingAll, verifyingWhole } from '../../play/hand-in';
import { hasOptions, optionsSet, type SetTask } from '../../play/hand-in/task';
import { loadingRecording } from '../../store/recording-file';
import type { Context, Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { choiceFlag, seedFlag } from '../flags';
import { addGameFlags, anyTypedOptions } from '../flags/game-flags';
import { recordingPaths } from '../flags/recording-paths';
import { openDashboard } from '../open-dashboard';
import { checkExport, outputFlag, reportWriter } from '../output';
import { OUTPUTS } from '../output/kinds';
import { rivalOf } from '../replay/rival';
import { loadRevealed } from '../reveal';

interface ReplayFlags {
  verify?: boolean;
  seed?: string;
  preset?: string;
  format?: string;
  output?: string;
  beside?: string;
}

/** Any flag beside --verify asks for a row for each file, even of one. */
const tableFlagIn = (flags: ReplayFlags) => Object.keys(flags).find((key) => key !== 'verify');

/** Throws a UsageError if no game takes its options, which would otherwise fail the whole class. */
function setTaskOf(flags: ReplayFlags): SetTask {
  const task = { seed: flags.seed, preset: flags.preset, typed: anyTypedOptions(flags) };
  if (!hasOptions(task)) return task;
  const refusals = games.flatMap((game) => {
    try {
      optionsSet(game, task);
      return [];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return error.message;
    }
  });
  if (refusals.length === games.length) throw new UsageError([...new Set(refusals)].join('\n'));
  return task;
}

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
  const task = setTaskOf(flags);
  const { files, isSeveral } = recordingPaths(paths);
  if (files.length === 0) throw new UsageError('--verify needs the FILE to check.');
  if (!isSeveral && tableFlagIn(flags) === undefined) return verifyOne(context, files[0]!);
  const { format = 'text', output } = flags;
  const write = reportWriter(context, OUTPUTS.verify, { format, output }, files);
  const verdicts = await withProgress(
    context.console,
    judgingAll(dataFolderOf(context).storage, files, task),
  );
  if (verdicts.some(({ ok }) => !ok)) context.exitStatus = 1;
  write(verdictLines(verdicts, format));
}

function checkReplayFlags(paths: readonly string[], { beside, output, ...others }: ReplayFlags): void {
  const stray = tableFlagIn(others);
  if (stray) throw new UsageError(`--${stray} goes with --verify.`);
  if (paths.length > 1) throw new UsageError('A replay shows one FILE. Only --verify takes several.');
  if (paths.length === 0 && (beside ?? output) !== undefined)
    throw new UsageError(`--${beside === undefined ? 'output' : 'beside'} needs the FILE to replay.`);
  if (output === undefined) return;
  if (!/\.gif$/i.test(output))
    throw new UsageError('A replay is written as a GIF, so give --output a name that ends in .gif.');
  checkExport(output, OUTPUTS.gif, paths);
}

async function runReplay(context: Context, paths: readonly string[], flags: ReplayFlags): Promise<void> {
  checkReplayFlags(paths, flags);
  const [{ console, isPlain }, folder, [path]] = [context, dataFolderOf(context), paths];
  const { beside, output } = flags;
  if (path === undefined)
    return isPlain ? printSavedGames(console, folder) : openDashboard(context, { screen: 'library' });
  if (!isPlain && (beside ?? output) === undefined) return openDashboard(context, { screen: 'replay', path });

  const { recording, tornLine } = await withProgress(console, loadingRecording(folder.storage, path));
  if (tornLine) console.note(`Line ${tornLine} is cut short, so the replay ends before it.`);
  if ((beside ?? output) === undefined) return printReplay(console, folder, recording);
  const rival = await rivalOf(context, recording, beside);
  if (rival === undefined) return;
  if (output !== undefined) return (await import('../replay/gif.js')).exportGif(context, path, rival, output);
  if (!isPlain) return openDashboard(context, { screen: 'replay', path, rival });
  // A rival gives the board away.
  const shown = rival === NO_RIVAL ? recording : await loadRevealed(context, path, 'revealed');
  if (shown) await printReplay(console, folder, shown, await withProgress(console, gameOf(shown, rival)));
}

export const register: Register = (program, context) => {
  const command = program
    .command('replay')
    .description('step through a saved game, or verify many')
    .argument('[FILE...]', 'a recording; without it, the list of saved games')
    .addOption(
      new Option(
        '--beside <RIVAL>',
        'a strategy, another recording of the same board, or none (default: the best strategy)',
      ).conflicts('verify'),
    )
    .option('--verify', 'check each recording, or each in a folder, against the rules')
    .addOption(seedFlag('with --verify: fail a game that this seed did not deal, or that is unfinished'))
    .addOption(choiceFlag('--format <FORMAT>', ['text', 'json', 'csv'], 'with --verify: text, json or csv'))
    .addOption(outputFlag('write the game as a looping .gif; with --verify, write the rows to this file'))
    .addHelpText('after', "\nWith --verify, a preset or a game's options fail a game played under others.");
  addGameFlags(command).action((paths: string[], flags: ReplayFlags) =>
    (flags.verify ? runVerify : runReplay)(context, paths, flags),
  );
};
