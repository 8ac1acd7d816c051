import type { Tone } from '../../../core/display/tone';
import type { GameEvent } from '../../../core/game/rules';
import type { Task } from '../../../core/host/task';
import { normalise } from '../../../core/text';
import type { Shot } from '../../../games/battleship/duel/types';
import type { Background } from '../../../play/background';
import type { Link } from '../../../play/duel/link';
import type { Exchange } from '../../../play/duel/link/exchange';
import { atOnce, type Entered } from '../game/model';
import { VolleyModel } from './volley-model';

/** A duel with another machine, on the play screen. Its turns are played by the link, as their answers arrive. */
export class RemoteModel extends VolleyModel {
  private readonly exchange: Exchange;
  private readonly news: GameEvent[] = [];

  constructor(
    background: Background,
    private readonly link: Link,
  ) {
    super(background, link.exchange!.live);
    this.exchange = link.exchange!;
    link.onTurn = (events) => this.news.push(...events);
  }

  override get prompt(): string {
    return this.link.isPresent && this.exchange.stage === 'our shot' ? super.prompt : this.link.status;
  }

  override get promptTone(): Tone {
    if (!this.link.isPresent) return 'warn';
    return this.exchange.stage === 'our shot' ? 'good' : 'dim';
  }

  protected override get aimed(): readonly number[] {
    return [...super.aimed, ...this.exchange.inFlight];
  }

  /** Passes on the turns that have been played since it was last called, so that a volley lands all at once. */
  showNews(): void {
    const events = this.news.splice(0) as Shot[];
    const side = events.at(-1)?.side;
    if (events.length === 0) return;
    if (!this.game.view.outcome) this.coach?.update();
    if (side === 0) this.onTurnedRound?.();
    this.onReply?.(events.filter((event) => event.side === side));
  }

  /** The game is the link's, and goes on. */
  override close(): void {
    this.stopCoach();
    this.link.onTurn = this.onReply = undefined;
  }

  /** No move is played here, so there are no events yet. */
  override entering(text: string): Task<Entered> {
    return atOnce(() => ({ events: [], message: this.send(normalise(text)) }));
  }

  /** Returns why it could not. */
  private send(text: string): string | undefined {
    const { link } = this;
    if (text === 'give up') return void link.giveUp();
    if (this.exchange.stage !== 'our shot') return `It is not your turn. ${link.status}`;
    const volley = this.pick(text);
    if (volley) link.fire(volley);
    return undefined;
  }
}
