import type { Plan } from '../../../core/display/controls';
import { Alarm } from '../../../core/host/clock';
import { finish, type Task } from '../../../core/host/task';
import { planOfVolley } from '../../../games/battleship/duel/salvo';
import type { DuelView } from '../../../games/battleship/duel/types';
import type { Background } from '../../../play/background';
import type { LiveGame, OtherSeat } from '../../../play/live/live-game';
import { atOnce, type Entered } from '../game/model';
import { VolleyModel } from './volley-model';

/** Long enough to see one shot land before the next. */
const PAUSE_MS = 550;

/** A duel on the play screen. The other side's turn comes after a pause, which the player's next move cuts short. */
export class DuelModel extends VolleyModel {
  private isRunning = false;
  private readonly pause: Alarm;
  /** The opponent's shots and the player's moves, in the order in which they were asked for. */
  private queue = Promise.resolve();
  private waitingMoves = 0;

  /** Without an opponent, two friends take turns. */
  constructor(
    background: Background,
    game: LiveGame,
    private readonly opponent: OtherSeat | undefined,
    private readonly isPaced: boolean,
  ) {
    super(background, game);
    this.pause = new Alarm(background.clock);
    this.faceMover();
  }

  override get seat(): number {
    return this.opponent ? 0 : this.mover;
  }

  override setRunning(isRunning: boolean): void {
    super.setRunning(isRunning);
    this.isRunning = isRunning;
    this.awaitReply();
  }

  override inTurn(move: () => void): void {
    this.faceMover();
    if (!this.isReplyDue && this.waitingMoves === 0) return move();
    this.waitingMoves++;
    this.enqueue(async () => {
      this.pause.clear();
      while (this.isReplyDue) await this.reply();
      this.waitingMoves--;
      if (!this.game.isClosed) move();
    });
  }

  override faceMover(): boolean {
    if (this.opponent || this.mover === this.front) return false;
    this.front = this.mover;
    this.onTurnedRound?.();
    return true;
  }

  /** A volley that could be stopped would show its first answers before its last shots were chosen. */
  override entering(text: string): Task<Entered> {
    return atOnce(() => {
      const entered = finish(super.entering(text));
      this.awaitReply();
      return entered;
    });
  }

  override close(mayDiscard: boolean): void {
    this.pause.clear();
    super.close(mayDiscard);
    if (this.opponent) this.background.track(this.opponent.close());
  }

  protected override planOf(text: string): Plan {
    return text === 'give up'
      ? super.planOf(text)
      : planOfVolley(this.game.view as DuelView, () => this.pick(text) ?? []);
  }

  private get isReplyDue(): boolean {
    return this.opponent?.isDue === true;
  }

  private awaitReply(): void {
    this.pause.clear();
    if (!this.isRunning || this.game.isClosed || this.mover === this.front) return;
    const go = () => {
      this.faceMover();
      this.enqueue(async () => {
        if (!this.isReplyDue) return;
        await this.reply();
        this.awaitReply();
      });
    };
    if (this.isPaced) this.pause.set(PAUSE_MS, go);
    else go();
  }

  private async reply(): Promise<void> {
    const events = await this.opponent!.move();
    if (!this.game.view.outcome) this.coach?.update();
    this.onReply?.(events);
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue.then(work);
    this.background.track(this.queue);
  }
}
