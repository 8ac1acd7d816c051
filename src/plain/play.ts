import { opponentOf } from '../arena/opponent';
import type { BotSpec } from '../arena/programs';
import { relabelled } from '../core/presentation';
import type { GameEvent } from '../core/rules';
import { runInSlices } from '../core/task';
import { normalise, printable } from '../core/text';
import { childPrograms } from '../node/program/bot-process';
import { systemClock } from '../node/clock';
import { catchingUp } from '../play/backlog';
import { isOpponentsTurn, letFire, type Opponent } from '../play/duel';
import type { LiveGame } from '../play/live-game';
import type { Console } from './console';
import { endingLines } from './ending';
import { drawBoards } from './map';
import { Prompter } from './prompter';

const MOST_WORK_GRADED = 300_000;

/** Plays line by line, until the game is over, the player quits or the input ends. */
export async function playPlain(
  console: Console,
  live: LiveGame,
  { hasShownOpening = false, bots = [] }: { hasShownOpening?: boolean; bots?: readonly BotSpec[] },
): Promise<void> {
  const opponent = opponentOf(live, bots, childPrograms);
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
  opponent: Opponent | undefined,
  hasShownOpening: boolean,
): Promise<void> {
  const { recording, view, stopwatch } = live;
  const { game, options } = recording.setup;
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
    if (opponent && isOpponentsTurn(live)) {
      tell(await letFire(live, opponent));
      await console.pause();
      continue;
    }
    const text = await prompter.ask(narrator.prompt(view, player().name), help, normalise);
    if (text === undefined) return leave(console, live);
    if (text === 'map') {
      printMap('all');
      continue;
    }
    const before = view.moves;
    const walk = live.entering(controls.plan(text, view), tell);
    const message = await runInSlices(walk, systemClock);
    if (message !== undefined) console.print([relabelled(presentation, message)]);
    if (game.drawsMap && view.moves > before && !view.outcome) printMap('focus');
  }

  console.print([...endingLines(recording, presentation, live.state), live.standing!]);
  if (!isSeedShown) console.note(seedNote);
  // A longer game's grade would keep the player waiting, so it is left until the record is asked for.
  if (recording.turns.length * recording.setup.rules.mostMoves(view) <= MOST_WORK_GRADED)
    await runInSlices(catchingUp(live.folder, { grades: true, ids: [recording.header.id] }), systemClock);
}

function leave(console: Console, live: LiveGame): void {
  live.close();
  // A script may begin a game in one run, and play it in the next.
  if (console.streams.stdin.isTTY && live.discardIfUnplayed())
    return console.note('No move was made, so there is nothing to save.');
  const { problem, path } = live.file;
  const { opponent, against } = live.recording.setup.options;
  const bot = opponent === 'bot' ? ` --bot "${String(against)}=COMMAND"` : '';
  if (problem !== undefined) return;
  console.note(
    printable(`Saved. Go on with: gridseek play ${live.recording.header.game} --resume "${path}"${bot}`),
  );
}
