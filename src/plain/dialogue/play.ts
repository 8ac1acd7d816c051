import { viewFrom } from '../../core/display/presentation';
import type { GameEvent } from '../../core/game/rules';
import { runInSlices } from '../../core/host/task';
import { normalise, printable } from '../../core/text';
import { systemClock } from '../../node/clock';
import type { LiveGame, OtherSeat } from '../../play/live/live-game';
import { catchingUp } from '../../play/progress/backlog';
import type { Console } from '../io/console';
import { Prompter } from '../io/prompter';
import { endingLines } from './ending';
import { drawBoards } from './map';

const MOST_WORK_GRADED = 300_000;

export const NOT_BEGUN = 'The game had not begun, so there is nothing to save.';

/** Plays line by line, until the game is over, the player quits or the input ends. */
export async function playPlain(
  console: Console,
  live: LiveGame,
  { hasShownOpening = false, opponent }: { hasShownOpening?: boolean; opponent?: OtherSeat },
): Promise<void> {
  const close = () => live.close();
  process.on('exit', close);
  try {
    await converse(console, live, opponent, hasShownOpening);
  } finally {
    process.off('exit', close);
    close();
    await opponent?.close();
  }
}

async function converse(
  console: Console,
  live: LiveGame,
  opponent: OtherSeat | undefined,
  hasShownOpening: boolean,
): Promise<void> {
  const { recording, view, stopwatch } = live;
  const { game, options, rules } = recording.setup;
  const presentation = game.present(options, 'plain');
  const { narrator, controls } = presentation;
  const player = () => ({ name: recording.header.player, elapsed: stopwatch.elapsed });
  const printMap = (panes: 'focus' | 'all') =>
    console.print(drawBoards(presentation, view, player().name, panes));
  const tell = (events: GameEvent[]) => console.print(narrator.tell(events, view, player()));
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
    if (opponent?.isDue) {
      tell(await opponent.move());
      await console.pause();
      continue;
    }
    const text = await prompter.ask(narrator.prompt(view, player().name), help, normalise);
    if (text === undefined) return leave(console, live, opponent?.resumeFlags);
    if (text === 'map') {
      printMap('all');
      continue;
    }
    const before = view.moves;
    const walk = live.entering(controls.plan(text, viewFrom(presentation, view, rules.mover?.(view))), tell);
    const message = await runInSlices(walk, systemClock);
    if (message !== undefined) console.print([message]);
    if (game.drawsMap && view.moves > before && !view.outcome) printMap('focus');
  }

  console.print([...endingLines(recording, presentation, live.state), live.standing!]);
  if (!isSeedShown) console.note(seedNote);
  // A longer game's grade would keep the player waiting, so it is left until the record is asked for.
  if (recording.turns.length * rules.mostMoves(view) <= MOST_WORK_GRADED)
    await runInSlices(catchingUp(live.folder, { grades: true, ids: [recording.header.id] }), systemClock);
}

function leave(console: Console, live: LiveGame, flags = ''): void {
  live.close();
  // A script may begin a game in one run, and play it in the next.
  if (console.streams.stdin.isTTY && live.discardIfUnplayed())
    return console.note('No move was made, so there is nothing to save.');
  const { problem, path } = live.file;
  if (problem !== undefined) return;
  console.note(
    printable(`Saved. Go on with: gridseek play ${live.recording.header.game} --resume "${path}"${flags}`),
  );
}
