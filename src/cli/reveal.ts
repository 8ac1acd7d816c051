import { taskOnFile } from '../core/host/storage';
import { normalise } from '../core/text';
import { withProgress } from '../plain/io/progress-bar';
import { keepsSecrets, unranking, type Reveal } from '../play/live/ranking';
import type { Recording } from '../replay/recording';
import { verifying } from '../replay/verify';
import { loadingRecording } from '../store/recording-file';
import type { Context } from './context';
import { dataFolderOf } from './data-folder';

/** Warns, and at a terminal also asks. */
async function agrees({ console }: Context, how: Reveal): Promise<boolean> {
  console.note(`Warning: this game is unfinished. It will be unranked if it is ${how}.`);
  if (!console.streams.stdin.isTTY) return true;
  for (;;) {
    console.note('Go on anyway? [y/N]');
    const answer = normalise((await console.readLine()) ?? '');
    if (answer !== 'help' && answer !== '?') return answer === 'y' || answer === 'yes';
    console.note('What is hidden could then be known, so the game could no longer enter the score tables.');
  }
}

/**
 * A verified recording whose secrets may be shown. Undefined if the player would rather keep its rank.
 * `check` may refuse it by throwing, before any rank is lost.
 */
export async function loadRevealed(
  context: Context,
  path: string,
  how: Reveal,
  check?: (recording: Recording) => unknown,
): Promise<Recording | undefined> {
  const { console } = context;
  const folder = dataFolderOf(context);
  const { recording } = await withProgress(console, loadingRecording(folder.storage, path));
  await withProgress(console, taskOnFile(path, verifying(recording)));
  check?.(recording);
  if (!keepsSecrets(folder, recording)) return recording;
  if (await agrees(context, how)) return withProgress(console, unranking(folder, path, how));
  console.note(`Not ${how}, so it keeps its rank.`);
  return undefined;
}
