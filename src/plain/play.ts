import { runInSlices } from '../core/task';
import { normalise, printable } from '../core/text';
import { systemClock } from '../node/clock';
import type { LiveGame } from '../play/live-game';
import type { Console } from './console';
import { endingLines } from './ending';
import { drawMap } from './map';
import { Prompter } from './prompter';

/** Plays line by line, until the game is over, the player quits or the input ends. */
export async function playPlain(console: Console, live: LiveGame, hasShownOpening: boolean): Promise<void> {
  const close = () => live.close();
  process.on('exit', close);
  try {
    await converse(console, live, hasShownOpening);
  } finally {
    process.off('exit', close);
    close();
  }
}

async function converse(console: Console, live: LiveGame, hasShownOpening: boolean): Promise<void> {
  const { recording, view, stopwatch } = live;
  const { game, options } = recording.setup;
  const presentation = game.present(options, 'plain');
  const { narrator, painter, controls } = presentation;
  const player = () => ({ name: recording.header.player, elapsed: stopwatch.elapsed });
  const printMap = (panes: 'focus' | 'all') =>
    console.print(drawMap(painter.picture(view), painter.legend(false), panes));
  const help = () => [
    ...narrator.manual().flatMap(({ paragraphs }) => paragraphs),
    `Type a move, such as ${controls.example}. "map" draws the board, and "quit" saves and leaves.`,
  ];
  const seedNote = `Seed: ${printable(recording.header.seed)}`;

  const isSeedShown = live.objection !== undefined;
  if (isSeedShown) console.note(seedNote);
  if (!console.streams.stdin.isTTY) live.noteOnce({ note: 'piped' });
  if (!hasShownOpening) console.print(narrator.opening(view, player()));
  if (game.drawsMap && !view.outcome) printMap('focus');
  live.setRunning(true);

  const prompter = new Prompter(console);
  while (!view.outcome) {
    const text = await prompter.ask(narrator.prompt(view), help, normalise);
    if (text === undefined) return leave(console, live);
    if (text === 'map') {
      printMap('all');
      continue;
    }
    const before = view.moves;
    const walk = live.entering(controls.plan(text, view), (events) =>
      console.print(narrator.tell(events, view, player())),
    );
    const message = await runInSlices(walk, systemClock);
    if (message !== undefined) console.print([message]);
    if (game.drawsMap && view.moves > before && !view.outcome) printMap('focus');
  }

  console.print([...endingLines(recording, presentation, live.state), live.standing!]);
  if (!isSeedShown) console.note(seedNote);
}

function leave(console: Console, live: LiveGame): void {
  live.close();
  const { problem, path } = live.file;
  if (problem !== undefined) return;
  console.note(
    printable(`Saved. Go on with: gridseek play ${live.recording.header.game} --resume "${path}"`),
  );
}
