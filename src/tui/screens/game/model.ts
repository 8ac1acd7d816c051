import { moveTargetOf, type MoveTarget, type Plan } from '../../../core/display/controls';
import { heatOf } from '../../../core/display/heat-map';
import { viewFrom, type Presentation } from '../../../core/display/presentation';
import type { Tone } from '../../../core/display/tone';
import type { GameEvent } from '../../../core/game/rules';
import type { Heat } from '../../../core/game/strategy';
import type { Task } from '../../../core/host/task';
import { normalise } from '../../../core/text';
import type { Background } from '../../../play/background';
import { LiveCoach } from '../../../play/coach/live-coach';
import type { LiveGame } from '../../../play/live/live-game';
import { UNRANKED } from '../../../play/live/ranking';

/** The public events of what was entered, and why it was refused or stopped short, if it was. */
export interface Entered {
  events: GameEvent[];
  message?: string;
}

/** A task that cannot be stopped half way. */
export function* atOnce<T>(work: () => T): Task<T> {
  yield 0;
  return work();
}

/** What the play screen shows and does. */
export class PlayModel {
  readonly presentation: Presentation;
  /** The seat whose board is the large one. */
  front = 0;
  coach: LiveCoach | undefined;
  /** Told of each turn that someone else plays. */
  onReply: ((events: GameEvent[]) => void) | undefined;
  /** Told when another player's board comes to the front. */
  onTurnedRound: (() => void) | undefined;

  constructor(
    protected readonly background: Background,
    readonly game: LiveGame,
  ) {
    const { setup } = game.recording;
    this.presentation = setup.game.present(setup.options);
  }

  /** The board that the person plays on. */
  get target(): MoveTarget {
    return moveTargetOf(this.presentation, viewFrom(this.presentation, this.game.view, this.front));
  }

  /** Undefined while the coach is off, or still thinking. */
  get advice(): { move: unknown; reason: string; heat: Heat } | undefined {
    const advice = this.coach?.advice;
    return advice && { ...advice, heat: heatOf(advice.heat) };
  }

  /** Whose turn it is, or what is being waited for. */
  get prompt(): string {
    const { view, recording } = this.game;
    return this.presentation.seats?.prompt(view, recording.header.player, this.front) ?? 'Status';
  }

  /** Where the player may be looking away, a colour that says whether to look back. */
  get promptTone(): Tone {
    return 'plain';
  }

  /** The seat that the keys play for. */
  get seat(): number {
    return 0;
  }

  protected get mover(): number {
    return this.game.recording.setup.rules.mover?.(this.game.view) ?? 0;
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

  /** Plays typed text. */
  *entering(text: string): Task<Entered> {
    const { game } = this;
    const events: GameEvent[] = [];
    const plan = this.planOf(normalise(text));
    try {
      return { events, message: yield* game.entering(plan, (turn) => events.push(...turn)) };
    } finally {
      if (events.length > 0 && !game.view.outcome) this.coach?.update();
    }
  }

  protected planOf(text: string): Plan {
    return this.presentation.controls.plan(text, viewFrom(this.presentation, this.game.view, this.mover));
  }

  startCoach(): void {
    this.game.noteOnce({ note: 'unranked', reason: UNRANKED.coached });
    this.coach = new LiveCoach(this.background, this.game.recording);
  }

  stopCoach(): void {
    this.coach?.close();
    this.coach = undefined;
  }

  /** With `mayDiscard`, a game in which nothing was done is not kept. */
  close(mayDiscard: boolean): void {
    this.stopCoach();
    this.game.close();
    if (mayDiscard) this.game.discardIfUnplayed();
  }
}
