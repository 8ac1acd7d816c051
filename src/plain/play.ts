import { normalise, printable } from '../core/text';
import type { Session } from '../store/session';
import type { Console } from './console';
import { endingLines } from './ending';
import { drawMap } from './map';
import { Prompter } from './prompter';

/** Plays a session line by line, until it is over, the player quits or the input ends. */
export async function playPlain(console: Console, session: Session, hasShownOpening: boolean): Promise<void> {
  const { recording, match, clock, presentation } = session;
  const { narrator, painter, controls } = presentation;
  const { game } = recording.setup;
  const { view } = match;
  const player = () => ({ name: recording.header.player, elapsed: clock.elapsed });
  const printMap = (panes: 'focus' | 'all') =>
    console.print(drawMap(painter.picture(view), painter.legend(false), panes));
  const help = () => [
    ...narrator.manual().flatMap(({ paragraphs }) => paragraphs),
    `Type a move, such as ${controls.example}. "map" draws the board, and "quit" saves and leaves.`,
  ];
  const seedNote = `Seed: ${printable(recording.header.seed)}`;

  const isSeedShown = session.objection !== undefined;
  if (isSeedShown) console.note(seedNote);
  if (!console.streams.stdin.isTTY) session.noteOnce({ note: 'piped' });
  if (!hasShownOpening) console.print(narrator.opening(view, player()));
  if (game.drawsMap && !view.outcome) printMap('focus');
  if (!view.outcome) clock.start();

  const prompter = new Prompter(console);
  while (!view.outcome) {
    const text = await prompter.ask(narrator.prompt(view), help, normalise);
    if (text === undefined) return leave(console, session);
    if (text === 'map') {
      printMap('all');
      continue;
    }
    const before = view.moves;
    const message = session.enter(text, (events) => console.print(narrator.tell(events, view, player())));
    if (message !== undefined) console.print([message]);
    if (game.drawsMap && view.moves > before && !view.outcome) printMap('focus');
  }

  console.print([...endingLines(recording, presentation, match.state), session.standing!]);
  if (!isSeedShown) console.note(seedNote);
}

function leave(console: Console, session: Session): void {
  session.close();
  const { problem, path } = session.file;
  if (problem !== undefined) return;
  console.note(
    printable(`Saved. Go on with: gridseek play ${session.recording.header.game} --resume "${path}"`),
  );
}
