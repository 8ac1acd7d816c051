import { Alarm, type Clock } from '../../../core/host/clock';
import type { Socket } from '../../../core/host/network';
import { RateLimit } from '../../../core/host/rate-limit';
import { Breach, PARTINGS, readMessage, type Message, type Parting } from './messages';
import type { Role } from './seal';

/** A cable that is pulled closes nothing, so the host repeats itself this often, and the guest replies. */
const BEAT_MS = 4000;
const LONGEST_SILENCE_MS = 12_000;
const MESSAGES_A_SECOND = 20;
/** An answer and a shot. With these, a script can play as fast as it likes, and only a flood meets the limit. */
const REPLIES_TO_NEWS = 2;
const CLOSED_NORMALLY = 1000;

export interface ConnectionListener {
  /** Only when it differs from the last. It may throw a Breach. */
  onMessage(message: Message): void;
  /** Once. `cause` is missing if the connection was only lost or left. */
  onEnd(cause?: { parting: Parting; by: 'us' | 'them' }): void;
}

/** One socket, for as long as the other end is there and sends only what a gridseek would. */
export class Connection {
  private readonly beat: Alarm;
  private readonly silence: Alarm;
  private readonly rate: RateLimit;
  private lastSent: string | undefined;
  private lastHeard: string | undefined;
  private isOpen = true;

  constructor(
    private readonly socket: Socket,
    clock: Clock,
    private readonly role: Role,
    private readonly listener: ConnectionListener,
  ) {
    this.beat = new Alarm(clock);
    this.silence = new Alarm(clock);
    this.rate = new RateLimit(clock, MESSAGES_A_SECOND);
    this.awaitWord();
    socket.listen({
      onMessage: (text) => this.receive(text),
      onClose: (code) => {
        const parting = (Object.keys(PARTINGS) as Parting[]).find((name) => PARTINGS[name].code === code);
        this.end(parting && { parting, by: 'them' });
      },
    });
  }

  /** Unless it is just what was said last. */
  say(message: Message): void {
    const text = JSON.stringify(message);
    if (text === this.lastSent) return;
    this.lastSent = text;
    this.rate.extend(REPLIES_TO_NEWS);
    this.repeat();
  }

  close(parting?: Parting): void {
    if (this.isOpen) this.socket.close(parting ? PARTINGS[parting].code : CLOSED_NORMALLY);
    this.end(parting && { parting, by: 'us' });
  }

  private repeat(): void {
    if (!this.isOpen || this.lastSent === undefined) return;
    this.socket.send(this.lastSent);
    // The host keeps the beat, since a browser slows the timers of a page that is out of sight.
    if (this.role === 'host' && !this.beat.isSet) this.beat.set(BEAT_MS, () => this.repeat());
  }

  private receive(text: string): void {
    if (!this.isOpen) return;
    if (!this.rate.allows()) return this.close('flood');
    this.awaitWord();
    const isNews = text !== this.lastHeard;
    this.lastHeard = text;
    try {
      if (isNews) this.listener.onMessage(readMessage(text));
      else if (this.role === 'guest') this.repeat();
    } catch (error) {
      if (!(error instanceof Breach)) throw error;
      this.close(error.parting);
    }
  }

  private awaitWord(): void {
    this.silence.set(LONGEST_SILENCE_MS, () => this.close());
  }

  private end(cause: Parameters<ConnectionListener['onEnd']>[0]): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.beat.clear();
    this.silence.clear();
    this.listener.onEnd(cause);
  }
}
