import { normalise } from '../../core/text';
import { reviewLines } from '../../plain/review';
import { review } from '../../replay/review';
import { verify } from '../../replay/verify';
import { withFile } from '../../store/files';
import { loadRecording, unrankSavedGame } from '../../store/recording-file';
import type { Context, Register } from '../context';
import { formatFlag } from '../flags';

/** Warns, and at a terminal also asks. */
async function mayUnrank({ console }: Context): Promise<boolean> {
  console.note('Warning: this game is unfinished, and reviewing it makes it unranked.');
  if (!console.streams.stdin.isTTY) return true;
  for (;;) {
    console.note('Review it anyway? [y/N]');
    const answer = normalise((await console.readLine()) ?? '');
    if (answer !== 'help' && answer !== '?') return answer === 'y' || answer === 'yes';
    console.note('The review shows the best moves, so the game could no longer enter the score tables.');
  }
}

async function runReview(context: Context, path: string, { format }: { format: string }): Promise<void> {
  const { recording } = loadRecording(path);
  withFile(path, () => verify(recording));
  if (recording.keepsSecrets) {
    if (!(await mayUnrank(context))) return context.console.note('Not reviewed, so it keeps its rank.');
    unrankSavedGame(path, 'it was reviewed before its end');
  }
  const result = review(recording);
  const { game, player } = recording.header;
  context.console.print(
    format === 'json' ? [JSON.stringify({ game, player, ...result }, null, 2)] : reviewLines(result),
  );
}

export const register: Register = (program, context) => {
  program
    .command('review')
    .description('grade each move of a saved game')
    .argument('<FILE>', 'a recording')
    .addOption(formatFlag('text', 'json'))
    .action((path: string, flags: { format: string }) => runReview(context, path, flags));
};
