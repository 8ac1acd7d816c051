import { existsSync } from 'node:fs';
import { normalise } from '../../core/text';
import { checkRival, NO_RIVAL, rivalNames, usualRival, type Rival } from '../../play/coach/rival';
import type { Recording } from '../../replay/recording';
import type { Context } from '../context';
import { loadRevealed } from '../reveal';

/** What --beside names. Undefined if that is an unfinished game whose player would rather keep its rank. */
export async function rivalOf(
  context: Context,
  recording: Recording,
  typed?: string,
): Promise<Rival | undefined> {
  if (typed === undefined) return usualRival(recording);
  const isName = [...rivalNames(recording), NO_RIVAL].includes(normalise(typed));
  if (isName || !(/[./\\]/.test(typed) || existsSync(typed))) return checkRival(recording, typed);
  return loadRevealed(context, typed, 'reviewed', (rival) => checkRival(recording, rival));
}
