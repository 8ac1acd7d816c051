import type { Terminal } from '@xterm/xterm';

/** A finger that moves further than this is scrolling, and turns the wheel once for each such stretch. */
const SWIPE_PIXELS = 24;
const BUTTONS = { click: 0, wheelUp: 64, wheelDown: 65 };

/** Reports a tap as a click and a swipe as the wheel, as a terminal would report the mouse. */
export function reportTouches(terminal: Terminal, container: HTMLElement, afterTap: () => void): void {
  let touch: { x: number; y: number; hasMoved: boolean } | undefined;

  function report(button: number, { clientX, clientY }: Touch): void {
    const { left, top, width, height } = container.querySelector('.xterm-screen')!.getBoundingClientRect();
    const column = 1 + Math.floor(((clientX - left) * terminal.cols) / width);
    const row = 1 + Math.floor(((clientY - top) * terminal.rows) / height);
    if (column >= 1 && row >= 1) terminal.input(`\x1b[<${button};${column};${row}M`);
  }

  function on(
    type: 'touchstart' | 'touchmove' | 'touchend',
    handle: (event: TouchEvent, finger: Touch) => void,
  ): void {
    const listener = (event: TouchEvent) => {
      // xterm.js would read it as a scroll of its own.
      event.stopPropagation();
      handle(event, event.changedTouches[0]!);
    };
    container.addEventListener(type, listener, { capture: true, passive: false });
  }

  // Two fingers are a pinch, which is the browser's.
  on(
    'touchstart',
    ({ touches }, { clientX: x, clientY: y }) =>
      (touch = touches.length === 1 ? { x, y, hasMoved: false } : undefined),
  );
  on('touchmove', (_event, finger) => {
    if (!touch) return;
    const down = finger.clientY - touch.y;
    touch.hasMoved ||= Math.hypot(finger.clientX - touch.x, down) > SWIPE_PIXELS;
    if (Math.abs(down) <= SWIPE_PIXELS) return;
    touch.y = finger.clientY;
    report(down > 0 ? BUTTONS.wheelUp : BUTTONS.wheelDown, finger);
  });
  on('touchend', (event, finger) => {
    if (touch?.hasMoved !== false) return;
    // Or the browser would follow it with a click of its own.
    event.preventDefault();
    report(BUTTONS.click, finger);
    afterTap();
  });
}
