import { Thread } from '../../core/host/thread';
import type { Recording } from '../../replay/recording';
import type { Background } from '../background';
import type { Advice, CoachService } from './service';

const TURNS_AT_ONCE = 20;

/** The coach beside a game in play. Its advice is for the position now, or else missing. */
export class LiveCoach {
  private readonly thread: Thread<CoachService>;
  private latest: { turn: number; advice: Advice } | undefined;
  private followed = 0;
  private work: Promise<void>;

  constructor(
    private readonly background: Background,
    private readonly recording: Recording,
  ) {
    this.thread = new Thread(background.threads);
    this.work = this.thread.call('coach', recording.header);
    this.update();
  }

  get advice(): Advice | undefined {
    return this.latest?.turn === this.recording.turns.length ? this.latest.advice : undefined;
  }

  /** How much of the game it has taken in. */
  get progress(): number {
    return this.followed / Math.max(1, this.recording.turns.length);
  }

  /** To be called after every move. */
  update(): void {
    this.work = this.work.then(() => this.catchUp());
    this.background.track(this.work);
  }

  close(): void {
    this.thread.close();
  }

  private async catchUp(): Promise<void> {
    while (this.followed < this.recording.turns.length) {
      const turns = this.recording.turns.slice(this.followed, this.followed + TURNS_AT_ONCE);
      await this.thread.call('follow', turns);
      this.followed += turns.length;
      this.background.redraw();
    }
    if (!this.advice) this.latest = { turn: this.followed, advice: await this.thread.call('advise') };
  }
}
