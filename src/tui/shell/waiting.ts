import { Cancelled } from '../../core/errors';
import { UNKNOWN_SHARE } from '../../core/host/task';
import { percent } from '../../core/text';
import { centred } from '../terminal/rect';
import type { Screen } from './screen';
import type { Shell } from './shell';

const WIDTH = 50;

/** A dialog over whatever is being waited for. Esc closes it, which is for the caller to notice. */
export function progressScreen(title: string, share = () => UNKNOWN_SHARE): Screen {
  return {
    isOverlay: true,
    bindings: () => [],
    draw(stage, area) {
      const done = share();
      const canvas = stage.dialog(
        centred(area, WIDTH, 3),
        Number.isNaN(done) ? title : `${title} · ${percent(done)}`,
      );
      if (Number.isNaN(done)) canvas.text(0, 0, 'Working. Esc stops it.', { tone: 'dim' });
      else canvas.text(0, 0, '█'.repeat(done * canvas.width).padEnd(canvas.width, '░'), { tone: 'accent' });
    },
  };
}

/** Waits for work behind a dialog. Once Esc has closed that, `checkpoint` throws Cancelled, and so does the end of the work. `onStop` is told at once. */
export async function behindDialog<T>(
  shell: Shell,
  title: string,
  work: (checkpoint: () => void) => Promise<T>,
  onStop?: () => void,
): Promise<T> {
  let isStopped = false;
  const checkpoint = () => {
    if (isStopped) throw new Cancelled();
  };
  let isDone = false;
  const close = () => {
    isStopped = true;
    if (!isDone) onStop?.();
  };
  shell.push({ ...progressScreen(title), close });
  try {
    const result = await work(checkpoint);
    checkpoint();
    return result;
  } finally {
    isDone = true;
    if (!isStopped) shell.pop();
  }
}
