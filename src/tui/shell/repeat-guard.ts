import { Alarm, type Clock } from '../../core/host/clock';
import type { Input } from '../terminal/input';

/** The slowest common rate of a held key, and the longest common delay before it starts to repeat. */
const REPEAT_MS = 100;
const FIRST_REPEAT_MS = 750;
const DOUBLE_CLICK_MS = 400;

/**
 * Keeps a held key from acting again once its meaning has changed, as when its move ends the game.
 * A terminal reports no releases, so a quick second press waits a moment, to see whether a third follows.
 */
export class RepeatGuard {
  private last: { key: string; at: number } | undefined;
  /** `changed`: the last key's meaning changed as it acted. `held`: and it is known to be repeating. */
  private state: 'free' | 'changed' | 'held' = 'free';
  /** The last click, if it changed the screen. */
  private click: { x: number; y: number; at: number } | undefined;
  private doubtful: Input | undefined;
  private readonly alarm: Alarm;

  /** `act` returns whether the input would now mean something else. */
  constructor(
    private readonly clock: Clock,
    private readonly act: (input: Input) => boolean,
  ) {
    this.alarm = new Alarm(clock);
  }

  get isWaiting(): boolean {
    return this.alarm.isSet;
  }

  push(input: Input): void {
    const at = this.clock.now();
    const { click } = this;
    // The second half of a double click is the mouse's held key.
    if (
      input.kind === 'click' &&
      click &&
      at - click.at < DOUBLE_CLICK_MS &&
      Math.hypot(input.x - click.x, input.y - click.y) < 1.5
    )
      return;
    this.click = undefined;

    const gap = input.kind === 'key' && input.key === this.last?.key ? at - this.last.at : Infinity;
    this.last = input.kind === 'key' ? { key: input.key, at } : undefined;
    const isRepeat = gap < REPEAT_MS;

    if (isRepeat && (this.doubtful || this.state === 'held')) {
      this.close();
      this.state = 'held';
      return;
    }
    this.release();
    if (this.state !== 'free' && gap < FIRST_REPEAT_MS) {
      this.doubtful = input;
      this.alarm.set(REPEAT_MS, () => this.release());
    } else if (this.act(input)) {
      this.state = isRepeat ? 'held' : 'changed';
      if (input.kind === 'click') this.click = { x: input.x, y: input.y, at };
    } else {
      this.state = 'free';
    }
  }

  /** Drops a press that is waiting. */
  close(): void {
    this.doubtful = undefined;
    this.alarm.clear();
  }

  private release(): void {
    const input = this.doubtful;
    this.close();
    if (input) this.state = this.act(input) ? 'changed' : 'free';
  }
}
