import { UNKNOWN_SHARE } from '../../core/task';
import { percent } from '../../core/text';
import { centred } from '../terminal/rect';
import type { Screen } from './screen';

const WIDTH = 50;

/** A dialog over whatever is being waited for. Esc closes it, which is for the caller to notice. */
export function progressScreen(title: string, share = () => UNKNOWN_SHARE): Screen {
  return {
    isOverlay: true,
    bindings: () => [],
    draw(stage, area) {
      const done = share();
      const aside = { text: Number.isNaN(done) ? '' : percent(done) };
      const canvas = stage.panel(centred(area, WIDTH, 3), { title, aside, focused: true });
      if (Number.isNaN(done)) canvas.text(0, 0, 'Working. Esc stops it.', { tone: 'dim' });
      else canvas.text(0, 0, '█'.repeat(done * canvas.width).padEnd(canvas.width, '░'), { tone: 'accent' });
    },
  };
}
