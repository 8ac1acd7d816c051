import type { Effect } from '../../core/art';
import { Alarm } from '../../core/clock';
import type { Shell } from '../shell/shell';
import { EFFECT_FRAMES } from './tiles';

/** Four of these stay under 400 ms. */
const FRAME_MS = 85;

export interface EffectFrame {
  effect: Effect;
  frame: number;
}

/** Plays the effect of a turn beside whatever else goes on. A new one takes the place of the last. */
export class Effects {
  current: EffectFrame | undefined;
  private readonly beat: Alarm;

  constructor(private readonly shell: Pick<Shell, 'clock' | 'isAnimated' | 'redraw'>) {
    this.beat = new Alarm(shell.clock);
  }

  play(effect: Effect | undefined, frame = 0): void {
    this.current = effect && this.shell.isAnimated && frame < EFFECT_FRAMES ? { effect, frame } : undefined;
    if (!this.current) return this.beat.clear();
    this.beat.set(FRAME_MS, () => {
      this.play(effect, frame + 1);
      this.shell.redraw();
    });
  }

  stop(): void {
    this.play(undefined);
  }
}
