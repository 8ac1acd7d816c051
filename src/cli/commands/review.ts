import { DataError } from '../../core/errors';
import { expandWildcards } from '../../node/wildcards';
import { ProgressBar, withProgress } from '../../plain/progress';
import { playerLines, reviewLines } from '../../plain/review';
import { sumUp, type ReviewedFile } from '../../replay/players';
import { reviewing, type Review } from '../../replay/review';
import type { Context, Register } from '../context';
import { formatFlag } from '../flags';
import { loadRevealed } from '../reveal';

async function reviewFile(
  context: Context,
  path: string,
): Promise<({ game: string; player: string } & Review) | undefined> {
  const recording = await loadRevealed(context, path, 'reviewed');
  if (!recording) return undefined;
  const { game, player } = recording.header;
  return { game, player, ...(await withProgress(context.console, reviewing(recording))) };
}

/** A file that cannot be read costs only itself. */
async function reviewMany(context: Context, paths: readonly string[], format: string): Promise<string[]> {
  const files: ReviewedFile[] = [];
  const bar = new ProgressBar(context.console.streams.stderr);
  for (const [index, file] of paths.entries()) {
    try {
      const review = await reviewFile(context, file);
      if (review) files.push({ file, game: review.game, player: review.player, summary: review.summary });
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      bar.clear();
      context.console.note(`gridseek: ${error.message}`);
      context.exitStatus = 1;
    }
    bar.update((index + 1) / paths.length);
    await context.console.pause();
  }
  bar.clear();
  const players = sumUp(files);
  return format === 'json' ? [JSON.stringify({ players, files }, null, 2)] : playerLines(players);
}

async function runReview(context: Context, paths: string[], { format }: { format: string }): Promise<void> {
  if (paths.length > 1) return context.console.print(await reviewMany(context, paths, format));
  const review = await reviewFile(context, paths[0]!);
  if (review)
    context.console.print(format === 'json' ? [JSON.stringify(review, null, 2)] : reviewLines(review));
}

export const register: Register = (program, context) => {
  program
    .command('review')
    .description('grade each move of a saved game, or sum up many')
    .argument('<FILE...>', 'one recording or several')
    .addOption(formatFlag('text', 'json'))
    .action((paths: string[], flags: { format: string }) =>
      runReview(context, paths.flatMap(expandWildcards), flags),
    );
};
