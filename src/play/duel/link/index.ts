import { DataError, UserError } from '../../../core/errors';
import type { Setup } from '../../../core/game';
import type { Options } from '../../../core/game/options';
import type { GameEvent } from '../../../core/game/rules';
import { Alarm, type Clock } from '../../../core/host/clock';
import type { Network } from '../../../core/host/network';
import { runInSlices } from '../../../core/host/task';
import { duel } from '../../../games/battleship/duel';
import type { Duel, DuelOptions } from '../../../games/battleship/duel/types';
import type { Layout } from '../../../games/battleship/rules/types';
import { setupOf } from '../../../replay/parse';
import type { DataFolder } from '../../../store/data-folder';
import { summariseGame } from '../../../store/saved-games';
import { LiveGame } from '../../live/live-game';
import type { DuelRequest } from '../start';
import { Exchange } from './exchange';
import { Line } from './line';
import { Breach, PARTINGS, PROTOCOL_VERSION, type Message } from './messages';
import { forgetLink, isSettled, saveLink, type SavedLink } from './saved-link';
import { randomKey, sealOf } from './seal';

/** How long a side that has given up waits to see the other's fleet. */
const PATIENCE_MS = 5000;
const SALT_LENGTH = 32;

export interface Surroundings {
  folder: DataFolder;
  clock: Clock;
  network: Network;
}

/** The duel that the host's rules make. Throws a UserError if they are not rules that we have. */
function duelUnder(rules: Options, against: string, second: boolean): Setup<Duel> {
  const options = { ...rules, opponent: 'remote', against, second };
  return setupOf({ game: duel.name, mode: duel.mode, options }) as Setup<Duel>;
}

/** This side of a meeting between two machines: one duel, and any rematches. The dashboard and plain mode share it. */
export class Link {
  /** This round's duel, once our fleet is placed. */
  exchange: Exchange | undefined;
  /** What has ended the link, if anything has. */
  failure: UserError | undefined;
  /** Told of each move, by either side, once it is recorded. */
  onTurn: ((events: GameEvent[]) => void) | undefined;
  /** Told whenever anything may have changed. */
  onChange: (() => void) | undefined;
  private readonly line: Line;
  private readonly patience: Alarm;
  private lastNotice: string | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly saved: SavedLink,
    private readonly player: string,
  ) {
    this.patience = new Alarm(surroundings.clock);
    this.line = new Line(surroundings.network, surroundings.clock, saved, {
      message: () => this.message,
      onConnect: () => this.act(() => this.save()),
      onMessage: (message) => this.hear(message),
      onAbsence: (cutOffFor) => {
        if (cutOffFor) this.notify(`${this.friend}'s program ${PARTINGS[cutOffFor].deed}, and was cut off.`);
        this.onChange?.();
      },
      onFailure: (error) => this.fail(error),
    });
  }

  /** The host's, to be given to the friend. The first is the likeliest to work. */
  get links(): readonly string[] {
    return this.line.links;
  }

  get role(): SavedLink['role'] {
    return this.saved.role;
  }

  get round(): number {
    return this.saved.said.round;
  }

  /** Whether the two have ever been in touch. */
  get hasMet(): boolean {
    return this.saved.heard !== undefined;
  }

  get friend(): string {
    return this.saved.friend || 'Friend';
  }

  get isPresent(): boolean {
    return this.line.isPresent;
  }

  /** This round's. A guest has none until it has met the host, who fires first in every other round. */
  get setup(): Setup<Duel> | undefined {
    const { rules, role } = this.saved;
    return rules && duelUnder(rules, this.friend, (role === 'host') === (this.round % 2 === 1));
  }

  get rules(): DuelOptions | undefined {
    return this.saved.rules as DuelOptions | undefined;
  }

  get isOver(): boolean {
    return this.saved.said.isOver === true;
  }

  get isSettled(): boolean {
    return isSettled(this.saved);
  }

  get isRematchOffered(): boolean {
    return (this.saved.heard?.round ?? 0) > this.round;
  }

  /** Why there can be no rematch just now, if there cannot. */
  get rematchRefusal(): string | undefined {
    if (!this.isPresent) return `${this.friend} is away.`;
    return this.isOver && this.isSettled ? undefined : 'This duel is not over yet.';
  }

  /** How things stand, in a few words. */
  get status(): string {
    const { friend, exchange } = this;
    if (!this.hasMet) return this.role === 'host' ? 'Waiting for your friend…' : 'Calling your friend…';
    if (!this.isPresent)
      return exchange?.stage === 'our shot' ? `Your turn. ${friend} is away.` : `${friend} is away.`;
    if (this.isOver) return this.isRematchOffered ? `${friend} wants a rematch.` : `${friend} is still here.`;
    if (!exchange) return `${friend} is here.`;
    return {
      'their fleet':
        this.saved.heard!.round < this.round
          ? `${friend} is asked for a rematch…`
          : `${friend} is placing ships…`,
      'our shot': 'Your turn.',
      'their answer': `Waiting for ${friend}'s answer…`,
      'their shot': `${friend} is aiming…`,
      'their proof': `Waiting to see ${friend}'s fleet…`,
      over: '',
    }[exchange.stage];
  }

  /** Takes up an unfinished duel, which may be given already resumed, and gets in touch. Throws a UserError if it cannot. */
  async open(resumed?: LiveGame): Promise<void> {
    try {
      const live = resumed ?? (await this.resume());
      if (live) this.attach(live);
      await this.line.open(live !== undefined);
      this.save();
      this.act(() => this.exchange?.advance());
      if (this.exchange?.hasGivenUp) this.giveUp();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Starts this round's duel, and seals our fleet. */
  begin(request: DuelRequest, fleet: Layout): void {
    const { folder, clock } = this.surroundings;
    const live = LiveGame.start(folder, clock, { ...request, board: [fleet, null] });
    const salt = randomKey(SALT_LENGTH);
    this.saved.duel = { id: live.recording.header.id, path: live.file.path, salt };
    this.saved.said.seal = sealOf(this.role, { fleet, salt });
    this.attach(live);
    this.act(() => this.exchange!.advance());
  }

  /** A whole legal turn, when it is ours. It is saved at once, and sent whenever the friend is there. */
  fire(cells: number[]): void {
    this.act(() => this.exchange!.fire(cells));
  }

  giveUp(): void {
    const { exchange } = this;
    const conclude = () => exchange!.stage === 'over' || exchange!.conclude();
    if (exchange!.stage === 'over') return;
    if (this.isPresent) this.patience.set(PATIENCE_MS, () => this.act(conclude));
    this.act(() => {
      exchange!.giveUp();
      if (!this.isPresent) conclude();
    });
  }

  /** Once nothing refuses it. */
  rematch(): void {
    this.patience.clear();
    this.exchange = this.saved.duel = undefined;
    this.saved.said = { round: this.round + 1 };
    this.act(() => this.save());
  }

  close(): void {
    this.patience.clear();
    this.line.close();
    this.exchange?.live.close();
    if (this.role === 'host' && !this.hasMet) forgetLink(this.surroundings.folder, this.saved);
  }

  private get message(): Message {
    const { role, seat, rules, said } = this.saved;
    return {
      gridseek: PROTOCOL_VERSION,
      name: this.player,
      ...(role === 'host' ? { rules } : { seat }),
      statement: said,
    };
  }

  private async resume(): Promise<LiveGame | undefined> {
    const { folder, clock } = this.surroundings;
    const { saved } = this;
    if (!saved.duel || this.isOver) return undefined;
    const summary = summariseGame(folder, saved.duel.path);
    // A kill can fall between the recording's result and the link's.
    if ('header' in summary && summary.outcome) saved.said.isOver = true;
    return this.isOver ? undefined : runInSlices(LiveGame.resuming(folder, clock, saved.duel.path), clock);
  }

  private attach(live: LiveGame): void {
    this.exchange = new Exchange(
      live,
      this.saved,
      () => this.save(),
      (events) => this.onTurn?.(events),
    );
    this.saved.duel!.path = live.file.path;
    if (live.view.outcome) this.saved.said.isOver = true;
    this.save();
  }

  private hear({ name, rules, statement }: Message): void {
    const { saved } = this;
    const { heard } = saved;
    const isNextRound = statement.round === this.round + 1 && this.isOver;
    const breaksSeal =
      statement.round === heard?.round && heard.seal !== undefined && statement.seal !== heard.seal;
    if (breaksSeal || statement.round < (heard?.round ?? 0) || (statement.round > this.round && !isNextRound))
      throw new Breach('rubbish');
    saved.rules ??= checkedRules(rules);
    saved.friend ??= name;
    saved.heard = statement;
    this.act(() => {
      this.save();
      this.exchange?.advance();
    });
  }

  /** Every change goes through here, so that the friend and the screen both hear of it. */
  private act(change: () => unknown): void {
    try {
      if (this.exchange?.live.file.hasGoneOnElsewhere())
        throw new DataError(`This program ${PARTINGS.replaced.deed}.`);
      change();
    } catch (error) {
      if (error instanceof Breach) this.line.cutOff(error.parting);
      else if (error instanceof UserError) return this.fail(error);
      else throw error;
    }
    this.line.speak();
    this.onChange?.();
  }

  private fail(error: UserError): void {
    this.failure = error;
    this.close();
    this.onChange?.();
  }

  private save(): void {
    const problem = saveLink(this.surroundings.folder, this.saved);
    if (problem !== undefined) this.notify(`This duel could not be resumed if you left it: ${problem}.`);
  }

  private notify(notice: string): void {
    if (notice !== this.lastNotice) this.surroundings.folder.notify(notice);
    this.lastNotice = notice;
  }
}

/** Throws a Breach unless they make a duel. */
function checkedRules(rules: Options | undefined): Options {
  try {
    if (rules) return duelUnder(rules, 'Friend', false).options;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  throw new Breach('rubbish');
}
