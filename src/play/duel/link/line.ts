import { DataError, UserError } from '../../../core/errors';
import { Alarm, type Clock } from '../../../core/host/clock';
import type { Network, Server, Socket } from '../../../core/host/network';
import { Connection } from './connection';
import { Breach, PARTINGS, type Message, type Parting } from './messages';
import type { SavedLink } from './saved-link';

const CALL_AGAIN_MS = 1000;

export interface LineListener {
  /** What this side has to say now. */
  message(): Message;
  /** The guest has got through, and it is for the guest to speak first. */
  onConnect(): void;
  /** It may throw a Breach. */
  onMessage(message: Message): void;
  /** The friend has gone. `cutOffFor` is set if that was our doing. */
  onAbsence(cutOffFor?: Parting): void;
  /** There is no use in trying again. */
  onFailure(error: UserError): void;
}

/** Keeps the two sides in touch: the host by listening for its guest, and the guest by calling again. */
export class Line {
  /** The host's. */
  links: readonly string[] = [];
  private server: Server | undefined;
  /** The one on which the friend was last heard. */
  private current: Connection | undefined;
  private readonly connections = new Set<Connection>();
  private readonly redial: Alarm;
  private readonly closing = new AbortController();

  constructor(
    private readonly network: Network,
    private readonly clock: Clock,
    private readonly saved: SavedLink,
    private readonly listener: LineListener,
  ) {
    this.redial = new Alarm(clock);
  }

  get isPresent(): boolean {
    return this.current !== undefined;
  }

  /** Throws a UserError if it cannot listen or, unless it `waitsForHost`, if its first call fails. */
  async open(waitsForHost: boolean): Promise<void> {
    const { network, saved } = this;
    if (saved.role === 'guest') return waitsForHost ? this.keepCalling() : this.call();
    if (!network.listen) throw new DataError('A browser cannot host a duel.');
    const server = (this.server = await network.listen(saved.address, saved.secret, (socket) =>
      this.adopt(socket),
    ));
    [saved.address, this.links] = [server.address, server.links];
    if (this.closing.signal.aborted) server.close();
  }

  /** To be called whenever this side may have something new to say. A host says nothing to anyone but its guest. */
  speak(): void {
    const listeners = this.saved.role === 'guest' ? [...this.connections] : [this.current];
    for (const connection of listeners) connection?.say(this.listener.message());
  }

  cutOff(parting: Parting): void {
    this.current?.close(parting);
  }

  close(): void {
    this.closing.abort();
    this.redial.clear();
    for (const connection of this.connections) connection.close();
    this.server?.close();
  }

  private async call(): Promise<void> {
    this.adopt(await this.network.connect(this.saved.address, this.closing.signal));
    this.listener.onConnect();
  }

  private keepCalling(): void {
    void this.call().catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      this.callLater();
    });
  }

  private callLater(): void {
    if (!this.closing.signal.aborted) this.redial.set(CALL_AGAIN_MS, () => this.keepCalling());
  }

  private adopt(socket: Socket): void {
    const connection: Connection = new Connection(socket, this.clock, this.saved.role, {
      onMessage: (message) => this.hear(connection, message),
      onEnd: (cause) => this.lose(connection, cause),
    });
    this.connections.add(connection);
    if (this.closing.signal.aborted) connection.close();
  }

  private hear(connection: Connection, message: Message): void {
    const { saved, current } = this;
    if (saved.role === 'host') {
      if (message.seat === undefined) throw new Breach('rubbish');
      if (message.seat !== (saved.seat ??= message.seat)) throw new Breach('taken');
    }
    // The newest wins, since a guest that has changed networks is back before its old connection is known to be dead.
    this.current = connection;
    if (current !== connection) current?.close('replaced');
    this.listener.onMessage(message);
  }

  private lose(connection: Connection, cause?: { parting: Parting; by: 'us' | 'them' }): void {
    const wasCurrent = connection === this.current;
    this.connections.delete(connection);
    if (wasCurrent) this.current = undefined;
    if (this.closing.signal.aborted) return;
    if (this.saved.role === 'guest' && cause) {
      const whose = cause.by === 'us' ? "The host's program" : 'This program';
      return this.listener.onFailure(new DataError(`${whose} ${PARTINGS[cause.parting].deed}.`));
    }
    if (this.saved.role === 'guest') this.callLater();
    if (wasCurrent) this.listener.onAbsence(cause?.by === 'us' ? cause.parting : undefined);
  }
}
