import { stepWithin } from '../core/picture';
import type { Picture } from '../core/picture';
import type { Presentation } from '../core/presentation';
import type { GameEvent, View } from '../core/rules';
import type { Spot } from '../core/spot';
import type { Task } from '../core/task';
import { normalise } from '../core/text';
import type { Background } from './background';
import { LiveCoach } from './live-coach';
import type { LiveGame } from './live-game';
import { UNRANKED } from './ranking';

/** What the play screen shows and does. */
export class PlayModel {
  readonly presentation: Presentation;
  /** Where the game is played by aiming. */
  cursor: Spot | undefined;
  coach: LiveCoach | undefined;
  /** Told of each turn that someone else plays. */
  onReply: ((events: GameEvent[]) => void) | undefined;

  constructor(
    protected readonly background: Background,
    readonly game: LiveGame,
  ) {
    const { setup } = game.recording;
    this.presentation = setup.game.present(setup.options);
    if (this.presentation.controls.aims) this.cursor = this.presentation.painter.picture(game.view).focus;
  }

  /** As it is shown. */
  get view(): View {
    return this.game.view;
  }

  get picture(): Picture {
    return this.presentation.painter.picture(this.view);
  }

  setRunning(isRunning: boolean): void {
    this.game.setRunning(isRunning);
  }

  /** Runs the player's move as soon as it is the player's turn. */
  inTurn(move: () => void): void {
    move();
  }

  /** Shows the board of whoever is to move, and returns whether another was on show. */
  faceMover(): boolean {
    return false;
  }

  /** Whether asking the coach would cost the game its rank. */
  get isRanked(): boolean {
    return this.game.objection === undefined;
  }

  aim(dx: number, dy: number): void {
    this.cursor = stepWithin(this.picture, this.cursor!, dx, dy);
  }

  /** Plays typed text. Returns the public events, and why it was refused or stopped short, if it was. */
  *entering(text: string): Task<{ events: GameEvent[]; message: string | undefined }> {
    const { game } = this;
    const events: GameEvent[] = [];
    const plan = this.presentation.controls.plan(normalise(text), game.view);
    try {
      return { events, message: yield* game.entering(plan, (turn) => events.push(...turn)) };
    } finally {
      if (events.length > 0 && !game.view.outcome) {
        this.cursor &&= this.picture.focus;
        this.coach?.update();
      }
    }
  }

  startCoach(): void {
    this.game.noteOnce({ note: 'unranked', reason: UNRANKED.coached });
    this.coach = new LiveCoach(this.background, this.game.recording);
  }

  stopCoach(): void {
    this.coach?.close();
    this.coach = undefined;
  }

  close(): void {
    this.stopCoach();
    this.game.close();
  }
}
