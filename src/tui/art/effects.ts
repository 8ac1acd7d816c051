import type { Effect } from '../../core/display/art';
import { viewFrom, type Presentation } from '../../core/display/presentation';
import { publicEvents, type GameEvent } from '../../core/game/rules';
import { Alarm } from '../../core/host/clock';
import type { Moment } from '../../replay/track';
import type { Shell } from '../shell/shell';

/** Together they stay under 400 ms, with the wait for the last to be drawn. */
export const EFFECT_FRAMES = 8;
const FRAME_MS = 44;

export interface EffectFrame {
  effect: Effect;
  /** Whose board it is on. */
  seat: number;
  frame: number;
}

/** Plays the effect of a turn beside whatever else goes on. A new one takes the place of the last. */
export class Effects {
  current: EffectFrame | undefined;
  private readonly beat: Alarm;

  constructor(private readonly shell: Pick<Shell, 'clock' | 'isAnimated' | 'redraw'>) {
    this.beat = new Alarm(shell.clock);
  }

  /** That of the turn which has led to this moment. `events` stand in for its own after a walk of several turns. */
  play(
    presentation: Presentation,
    { recording, position, state }: Moment,
    events: readonly GameEvent[] = recording.turns[position - 1]?.events ?? [],
  ): void {
    const seat = recording.seatOf(position);
    const effect = presentation.painter.effect?.(
      publicEvents(events),
      viewFrom(presentation, state.view, seat),
    );
    this.show(effect && this.shell.isAnimated ? { effect, seat, frame: 0 } : undefined);
  }

  stop(): void {
    this.show(undefined);
  }

  private show(current: EffectFrame | undefined): void {
    this.current = current && current.frame < EFFECT_FRAMES ? current : undefined;
    if (!this.current) return this.beat.clear();
    this.beat.set(FRAME_MS, () => {
      this.show({ ...current!, frame: current!.frame + 1 });
      this.shell.redraw();
    });
  }
}
