import { portion, type Task } from '../../core/host/task';
import { printable } from '../../core/text';
import { withProgress } from '../../plain/io/progress-bar';
import type { Account } from '../../play/coach/game-review';
import { gameOf, type Rival } from '../../play/coach/rival';
import { Pairing } from '../../replay/pairing';
import type { Recording } from '../../replay/recording';
import { reviewing } from '../../replay/review';
import { storyOf } from '../../replay/story';
import { drawingGif } from '../../tui/gif';
import type { Context } from '../context';
import { writeGif } from '../output';
import { loadRevealed } from '../reveal';

function* picturing(recording: Recording, rival: Rival): Task<Uint8Array> {
  const pairing = new Pairing(recording, yield* portion(gameOf(recording, rival), 0, 0.1));
  const accounts: Account[] = [];
  for (const [place, { track, seat }] of pairing.sides.entries()) {
    const review = yield* portion(reviewing(track.recording, seat), 0.1 + 0.3 * place, 0.4 + 0.3 * place);
    accounts.push({ ...review, story: storyOf(review) });
  }
  return yield* portion(drawingGif(pairing, accounts), 0.7, 1);
}

/** The picture shows the board, so making one is revealing it. */
export async function exportGif(context: Context, path: string, rival: Rival, output: string): Promise<void> {
  const recording = await loadRevealed(context, path, 'exported');
  if (!recording) return;
  writeGif(output, await withProgress(context.console, picturing(recording, rival)));
  context.console.note(printable(`Wrote ${output}.`));
}
