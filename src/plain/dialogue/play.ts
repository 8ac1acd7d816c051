import type { Plan } from '../../core/display/controls';
import type { PlayerStatus } from '../../core/display/narrator';
import { viewFrom, type Presentation } from '../../core/display/presentation';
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

/** The parts of a game in plain mode, for a loop to put together. */
export class Dialogue {
  private readonly presentation: Presentation;
  private readonly isSeedShown: boolean;

  constructor(
    private readonly console: Console,
    readonly live: LiveGame,
  ) {
    const { game, options } = live.recording.setup;
    this.presentation = game.present(options, 'plain');
    this.isSeedShown = live.objection !== undefined;
  }

  open(hasShownOpening = false): void {
    const { console, live } = this;
    if (this.isSeedShown) this.noteSeed();
    if (!console.streams.stdin.isTTY) live.noteOnce({ note: 'piped' });
    if (!hasShownOpening) console.print(this.presentation.narrator.opening(live.view, this.player));
    this.drawIfWanted();
    live.setRunning(true);
  }

  tell(events: readonly GameEvent[]): void {
    this.console.print(this.presentation.narrator.tell(events, this.live.view, this.player));
  }

  /**
   * Asks until `read` takes a normalised line, and answers `map` and `help` meanwhile. `before` comes ahead of the prompt.
   * Undefined if the player leaves, or once `interruption` has come.
   */
  async ask<T>(
    read: (text: string) => T,
    { before = [], interruption }: { before?: string[]; interruption?: Promise<unknown> } = {},
  ): Promise<T | undefined> {
    const { narrator, controls } = this.presentation;
    const help = () => [
      ...narrator.manual().flatMap(({ paragraphs }) => paragraphs),
      `Type a move, such as ${controls.example}. "map" draws the board, and "quit" saves and leaves.`,
    ];
    for (;;) {
      const prompt = [...before, ...narrator.prompt(this.live.view, this.player.name)];
      const answer = await new Prompter(this.console, interruption).ask(prompt, help, (line) =>
        normalise(line) === 'map' ? 'map' : { value: read(normalise(line)) },
      );
      if (answer !== 'map') return answer?.value;
      this.drawMap('all');
    }
  }

  planOf(text: string): Plan {
    const { view, recording } = this.live;
    return this.presentation.controls.plan(
      text,
      viewFrom(this.presentation, view, recording.setup.rules.mover?.(view)),
    );
  }

  async play(plan: Plan): Promise<void> {
    const { live } = this;
    const before = live.view.moves;
    const message = await runInSlices(
      live.entering(plan, (events) => this.tell(events)),
      systemClock,
    );
    if (message !== undefined) this.console.print([message]);
    if (live.view.moves > before) this.drawIfWanted();
  }

  drawMap(panes: 'focus' | 'all'): void {
    this.console.print(drawBoards(this.presentation, this.live.view, this.player.name, panes));
  }

  async end(): Promise<void> {
    const { recording, state, standing, folder } = this.live;
    this.console.print([...endingLines(recording, this.presentation, state), standing!]);
    if (!this.isSeedShown) this.noteSeed();
    // A longer game's grade would keep the player waiting, so it is left until the record is asked for.
    if (recording.turns.length * recording.setup.rules.mostMoves(state.view) <= MOST_WORK_GRADED)
      await runInSlices(catchingUp(folder, { grades: true, ids: [recording.header.id] }), systemClock);
  }

  /** Closes the game, and says how to go on with it. */
  leave({ flags = '', mayDiscard = true } = {}): void {
    const { console, live } = this;
    live.close();
    // A script may begin a game in one run, and play it in the next.
    if (mayDiscard && console.streams.stdin.isTTY && live.discardIfUnplayed())
      return console.note('No move was made, so there is nothing to save.');
    const { problem, path } = live.file;
    if (problem !== undefined) return;
    console.note(
      printable(`Saved. Go on with: gridseek play ${live.recording.header.game} --resume "${path}"${flags}`),
    );
  }

  private get player(): PlayerStatus {
    return { name: this.live.recording.header.player, elapsed: this.live.stopwatch.elapsed };
  }

  private drawIfWanted(): void {
    if (this.live.recording.setup.game.drawsMap && !this.live.view.outcome) this.drawMap('focus');
  }

  /** A game without a board of its own drew nothing from its seed. */
  private noteSeed(): void {
    const { board, seed } = this.live.recording.header;
    if (board !== null) this.console.note(`Seed: ${printable(seed)}`);
  }
}

/** `close` is called when the work is over, however that comes about: even by a signal. */
export async function closingAfter(close: () => void, work: () => Promise<void>): Promise<void> {
  process.on('exit', close);
  try {
    await work();
  } finally {
    process.off('exit', close);
    close();
  }
}

export interface PlainTable {
  hasShownOpening?: boolean;
  opponent?: OtherSeat;
  /** In place of the game's own reading of a line, where it gives one. */
  planOf?: (text: string) => Plan | undefined;
}

/** Plays line by line, until the game is over, the player quits or the input ends. */
export async function playPlain(console: Console, live: LiveGame, table: PlainTable): Promise<void> {
  const { hasShownOpening, opponent, planOf } = table;
  const dialogue = new Dialogue(console, live);
  const converse = async () => {
    dialogue.open(hasShownOpening);
    while (!live.view.outcome) {
      if (opponent?.isDue) {
        dialogue.tell(await opponent.move());
        await console.pause();
        continue;
      }
      const plan = await dialogue.ask((text) => planOf?.(text) ?? dialogue.planOf(text));
      if (!plan) return dialogue.leave({ flags: opponent?.resumeFlags });
      await dialogue.play(plan);
    }
    await dialogue.end();
  };
  try {
    await closingAfter(() => live.close(), converse);
  } finally {
    await opponent?.close();
  }
}
