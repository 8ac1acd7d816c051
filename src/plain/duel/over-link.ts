import { asksToQuit, normalise, printable } from '../../core/text';
import { readVolley } from '../../games/battleship/duel/salvo';
import type { DuelView } from '../../games/battleship/duel/types';
import { systemClock } from '../../node/clock';
import type { Link } from '../../play/duel/link';
import type { Exchange } from '../../play/duel/link/exchange';
import { describeLinks, requestFor } from '../../play/duel/link/meetings';
import { placedFleets } from '../../play/duel/start';
import type { Meeting } from '../../play/live/meeting';
import type { SettingsStore } from '../../store/settings';
import { Dialogue, NOT_BEGUN } from '../dialogue/play';
import type { Console } from '../io/console';
import { Prompter } from '../io/prompter';
import { askFleets } from './placing';

/** How long a friend who is away is waited for, by a side that has nothing more to do. */
const GRACE_MS = 5000;

/** Duels with another machine, line by line. Notes on the link go to stderr. */
export class PlainLink {
  private readonly waiters: (() => void)[] = [];
  private lastStatus = '';
  private wasPresent = false;

  constructor(
    private readonly console: Console,
    private readonly link: Link,
    private readonly settings: SettingsStore,
  ) {}

  /** Until a duel is left or has no rematch. Throws a UserError if the link fails. */
  async play(first: Partial<Meeting>): Promise<void> {
    const { console, link } = this;
    link.onChange = () => this.follow();
    if (link.role === 'host') console.note(`Link: ${link.links[0]}`, ...describeLinks(link.links));
    this.follow();
    await this.until(() => link.hasMet);
    if (link.isOver && !link.exchange) {
      await this.until(() => link.isSettled && link.isPresent, link.isSettled ? GRACE_MS : undefined);
      console.note('That duel is over.');
      if (!(await this.agreeRematch())) return;
    }
    for (let plans = first; ; plans = {}) {
      if (!link.exchange && !(await this.place(plans))) return console.note(NOT_BEGUN);
      if (!(await this.playDuel(link.exchange!)) || !(await this.agreeRematch())) return;
    }
  }

  private get isTerminal(): boolean {
    return this.console.streams.stdin.isTTY === true;
  }

  /** The prompt says when it is our turn, and an answer is seldom waited for. */
  private follow(): void {
    const { status, isPresent, exchange, failure, isOver } = this.link;
    const isRoutine =
      isPresent && this.wasPresent && ['our shot', 'their answer'].includes(exchange?.stage ?? '');
    const isIdle = isOver && !(this.isTerminal && this.link.isRematchOffered);
    if (status !== this.lastStatus && !isRoutine && !isIdle && !failure) this.console.note(printable(status));
    [this.lastStatus, this.wasPresent] = [status, isPresent];
    for (const wake of this.waiters.splice(0)) wake();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  /** Or until so many milliseconds have passed. Throws if the link fails first. */
  private async until(condition: () => boolean, ms?: number): Promise<void> {
    let isLate = false;
    const cancel =
      ms === undefined ? undefined : systemClock.after(ms, () => ((isLate = true), this.follow()));
    while (!condition() && !isLate && !this.link.failure) await this.change();
    cancel?.();
    if (this.link.failure && !condition()) throw this.link.failure;
  }

  private async place(plans: Partial<Meeting>): Promise<boolean> {
    const { link } = this;
    const request = requestFor(link, this.settings, plans);
    const [fleet] = (await askFleets(this.console, request, placedFleets(request, plans.place))) ?? [];
    if (link.failure) throw link.failure;
    if (fleet) link.begin(request, fleet);
    return fleet !== undefined;
  }

  /** Returns whether it was played to its end. */
  private async playDuel(exchange: Exchange): Promise<boolean> {
    const { link } = this;
    const dialogue = new Dialogue(this.console, exchange.live);
    dialogue.open();
    link.onTurn = (events) => dialogue.tell(events);
    while (exchange.stage !== 'over') {
      const goesOn =
        exchange.stage === 'our shot' ? await this.takeTurn(dialogue, exchange) : await this.wait(dialogue);
      if (exchange.live.view.outcome) break;
      if (!goesOn || link.failure) dialogue.leave({ mayDiscard: false });
      if (link.failure) throw link.failure;
      if (!goesOn) return false;
    }
    await dialogue.end();
    await this.until(() => link.isSettled || link.failure !== undefined, GRACE_MS);
    const comeBack = link.role === 'host' ? '--host --resume' : '--join LINK';
    if (!link.isSettled)
      this.console.note(
        `${link.friend} may not have heard the result. To pass it on: gridseek play battleship ${comeBack}`,
      );
    return true;
  }

  /** Returns false if the player leaves. The friend may give up meanwhile. */
  private async takeTurn(dialogue: Dialogue, exchange: Exchange): Promise<boolean> {
    const { link } = this;
    const interruption = this.until(() => exchange.stage !== 'our shot' || link.failure !== undefined);
    const move = await dialogue.ask(
      (text) => (text === 'give up' ? text : readVolley(link.rules!, exchange.live.view as DuelView, text)),
      { interruption },
    );
    if (exchange.stage !== 'our shot' || link.failure) return true;
    if (move === 'give up') link.giveUp();
    else if (move) link.fire(move);
    return move !== undefined;
  }

  /**
   * Waits for the next change, and returns false if the player leaves instead. A person is heard at once. A script's next
   * line is kept for its turn, unless the friend stays away and that line would end the game.
   */
  private async wait(dialogue: Dialogue): Promise<boolean> {
    const { console, link } = this;
    if (!this.isTerminal) {
      const { stage } = link.exchange!;
      const hasChanged = () => link.exchange!.stage !== stage || link.failure !== undefined;
      await this.until(() => hasChanged() || !link.isPresent);
      await this.until(() => hasChanged() || link.isPresent, GRACE_MS);
      if (hasChanged() || link.isPresent) return true;
    }
    const change = this.change();
    const line = await Promise.race([change.then(() => null), console.peekLine()]);
    if (line === null) return true;
    if (line === undefined || asksToQuit(line)) return false;
    const text = normalise(line);
    if (text !== 'give up' && !this.isTerminal) return change.then(() => true);
    await console.readLine();
    if (text === 'give up') link.giveUp();
    else if (text === 'map') dialogue.drawMap('all');
    else console.print([printable(`It is not your turn. ${link.status} You can type: map, give up, quit.`)]);
    return true;
  }

  /** Only a person is asked, since a script would not expect another question once its game is over. */
  private async agreeRematch(): Promise<boolean> {
    const { console, link } = this;
    if (!this.isTerminal || link.rematchRefusal !== undefined) return false;
    const help = () => ['Type y for another duel on this link. An empty line leaves.'];
    const answer = await new Prompter(console).ask(['Rematch? [y/N]'], help, normalise, 'n');
    if (answer !== 'y' && answer !== 'yes') return false;
    link.rematch();
    return true;
  }
}
