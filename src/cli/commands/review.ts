import { withProgress } from '../../plain/progress';
import { reviewLines } from '../../plain/review';
import { reviewing } from '../../replay/review';
import type { Context, Register } from '../context';
import { formatFlag } from '../flags';
import { loadRevealed } from '../reveal';

async function runReview(context: Context, path: string, { format }: { format: string }): Promise<void> {
  const recording = await loadRevealed(context, path, 'reviewed');
  if (!recording) return;
  const result = await withProgress(context.console, reviewing(recording));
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
