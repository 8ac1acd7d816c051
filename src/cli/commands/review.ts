import { DataError } from '../../core/errors';
import { printable } from '../../core/text';
import { ProgressBar, withProgress } from '../../plain/io/progress-bar';
import { playerLines, reviewLines } from '../../plain/reports/review';
import { Pairing } from '../../replay/pairing';
import { sumUp, type ReviewedFile } from '../../replay/players';
import type { Recording } from '../../replay/recording';
import { reviewing, type Review } from '../../replay/review';
import type { Context, Register } from '../context';
import { formatFlag } from '../flags';
import { recordingPaths } from '../flags/recording-paths';
import { loadRevealed } from '../reveal';

/** Part of a game would flatter a mean over whole ones. */
class CutShort extends Error {}

function checkWhole(recording: Recording): void {
  if (!recording.stateAfter().view.outcome) throw new CutShort();
}

type PlayerReview = { player: string } & Review;

/** One for each seat. */
async function reviewSeats({ console }: Context, recording: Recording): Promise<PlayerReview[]> {
  const reviews: PlayerReview[] = [];
  for (const { name, seat } of new Pairing(recording).sides)
    reviews.push({ player: name, ...(await withProgress(console, reviewing(recording, seat))) });
  return reviews;
}

async function reviewOne(context: Context, path: string, format: string): Promise<string[]> {
  const recording = await loadRevealed(context, path, 'reviewed');
  if (!recording) return [];
  const { game, player } = recording.header;
  const reviews = await reviewSeats(context, recording);
  const [own, opponent] = reviews;
  if (format === 'json') return [JSON.stringify({ game, ...own, player, opponent }, null, 2)];
  if (!opponent) return reviewLines(own!);
  return reviews.flatMap((review, seat) => [
    ...(seat > 0 ? [''] : []),
    `${review.player}:`,
    ...reviewLines(review),
  ]);
}

/** A file that cannot be read costs only itself. */
async function reviewMany(context: Context, paths: readonly string[], format: string): Promise<string[]> {
  const files: ReviewedFile[] = [];
  const unfinished: string[] = [];
  const bar = new ProgressBar(context.console.streams.stderr);
  for (const [index, file] of paths.entries()) {
    try {
      const recording = await loadRevealed(context, file, 'reviewed', checkWhole);
      if (!recording) continue;
      const { summary } = await withProgress(context.console, reviewing(recording));
      files.push({ file, game: recording.header.game, player: recording.header.player, summary });
    } catch (error) {
      bar.clear();
      if (error instanceof CutShort) unfinished.push(file);
      else if (error instanceof DataError) {
        context.console.note(`gridseek: ${error.message}`);
        context.exitStatus = 1;
      } else throw error;
    }
    bar.update((index + 1) / paths.length);
    await context.console.pause();
  }
  bar.clear();
  const players = sumUp(files);
  if (format === 'json') return [JSON.stringify({ players, files, unfinished }, null, 2)];
  const leftOut = unfinished.map((file) => printable(`${file} is unfinished, and is left out of the means.`));
  return [...playerLines(players), ...(players.length > 0 && leftOut.length > 0 ? [''] : []), ...leftOut];
}

async function runReview(context: Context, typed: string[], { format }: { format: string }): Promise<void> {
  const { files: paths, isSeveral } = recordingPaths(typed);
  context.console.print(
    await (isSeveral ? reviewMany(context, paths, format) : reviewOne(context, paths[0]!, format)),
  );
}

export const register: Register = (program, context) => {
  program
    .command('review')
    .description('grade each move of a saved game, or sum up many')
    .argument('<FILE...>', 'one recording, several, or a folder of them')
    .addOption(formatFlag('text', 'json'))
    .action((paths: string[], flags: { format: string }) => runReview(context, paths, flags));
};
