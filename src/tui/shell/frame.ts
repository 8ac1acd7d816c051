import type { Line } from '../../core/display/picture';
import type { Binding } from '../terminal/binding';
import { isTall, splitDown, type Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { drawFooter, drawHeading, drawNotices } from './chrome';
import type { Screen } from './screen';
import type { Shell } from './shell';
import { BUTTON_ROWS, drawTouchBar } from './touch-bar';

const MINIMUM = { width: 60, height: 20 };
/** A narrower window will do if it is tall enough to stack its panels, as a phone's is. */
const UPRIGHT_MINIMUM = { width: 44, height: 36 };

export interface Frame {
  size: Shell['size'];
  /** The screen in front, and the dialogs over it. */
  screens: readonly Screen[];
  /** Asked once the screens are drawn, since their widgets offer keys too. */
  bindings(): Binding[];
  notices: readonly Line[];
}

export function isLargeEnough({ width, height }: Shell['size']): boolean {
  return [MINIMUM, UPRIGHT_MINIMUM].some((least) => width >= least.width && height >= least.height);
}

/** The heading's row, a screen's own area, and the footer. */
function partsOfFrame(size: Shell['size'], isTouch = false): readonly [Rect, Rect, Rect] {
  const footerRows = isTouch ? BUTTON_ROWS * (isTall(size) ? 2 : 1) : 1;
  return splitDown({ x: 0, y: 0, ...size }, [1, 0, footerRows]);
}

/** A screen's own area. While the window is too small to show it, the screen goes on as in the smallest. */
export function areaIn(size: Shell['size'], isTouch?: boolean): Rect {
  return partsOfFrame(isLargeEnough(size) ? size : MINIMUM, isTouch)[1];
}

/** The screens, between their heading and their keys. */
export function paintFrame(stage: Stage, frame: Frame): void {
  const { size, screens, notices } = frame;
  const whole = { x: 0, y: 0, ...size };
  if (!isLargeEnough(size) || screens.length === 0) {
    const text = `Too small: gridseek needs ${MINIMUM.width}x${MINIMUM.height}. Your game is safe.`;
    stage.canvas(whole).paragraphs(0, [{ text }]);
    return;
  }
  const { isTouch } = stage.theme;
  const title = screens[0]!.heading?.();
  const [heading, below, footer] = partsOfFrame(size, isTouch);
  const area = title ? below : { ...below, y: 0, height: below.height + 1 };
  for (const screen of screens) {
    stage.clearTargets();
    screen.draw(stage, area);
  }
  if (title) drawHeading(stage.canvas(heading), title);
  (isTouch ? drawTouchBar : drawFooter)(stage.canvas(footer), frame.bindings());
  drawNotices(stage.canvas(area), notices);
}
