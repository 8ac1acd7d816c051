import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/xterm';
import { cssOf, DARK_PAGE, LIGHT_PAGE } from '../core/display/palette';
import { isLargeEnough } from '../tui/shell/frame';
import type { Tty, TtyListeners } from '../tui/terminal/tty';
import { drawSolidBlocks } from './solid-blocks';
import { reportTouches } from './touch';

const USUAL = { columns: 80, rows: 24 };
/** Text is made smaller than it can be read only where the dashboard would not otherwise fit at all. */
const FONT_SIZES = { largest: 16, readable: 12, smallest: 4 };
const FONTS = "'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', 'Noto Sans Mono', monospace";
const themeOf = ({ paper, plain }: typeof DARK_PAGE) => ({
  background: cssOf(paper),
  foreground: cssOf(plain),
});
const THEMES = { dark: themeOf(DARK_PAGE), light: themeOf(LIGHT_PAGE) };

/** Reloading, zooming, pasting and the like stay the browser's. */
function isOurs({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (
    !metaKey &&
    (ctrlKey ? key === 's' || key === 'u' || !/^[a-z0-9=+-]$|^Tab$/i.test(key) : !/^F([2-9]|1\d)$/.test(key))
  );
}

/** xterm.js, filling the window. */
export class PageTerminal implements Tty {
  readonly xterm = new Terminal({
    allowProposedApi: true,
    fontFamily: FONTS,
    scrollback: 0,
    theme: THEMES.dark,
  });

  constructor(private readonly container: HTMLElement) {
    const { xterm } = this;
    xterm.loadAddon(new Unicode11Addon());
    xterm.unicode.activeVersion = '11';
    xterm.attachCustomKeyEventHandler(isOurs);
    xterm.open(container);
    drawSolidBlocks(xterm, () => this.fit());
    reportTouches(xterm, container, () => {
      // A touch screen shows or hides its keyboard only as a field gains the focus.
      xterm.blur();
      xterm.focus();
    });
    this.fit();
    addEventListener('resize', () => this.fit());
    addEventListener('mouseup', () => xterm.focus());
    xterm.focus();
  }

  size(): { width: number; height: number } {
    return { width: this.xterm.cols, height: this.xterm.rows };
  }

  write(text: string): void {
    this.xterm.write(text);
  }

  setRaw(): void {}

  listen({ onInput, onResize }: TtyListeners): () => void {
    const listeners = [
      this.xterm.onData((text) => onInput(new TextEncoder().encode(text))),
      this.xterm.onResize(onResize),
    ];
    return () => listeners.forEach((listener) => listener.dispose());
  }

  /** A touch screen's keyboard would cover half the board, so it is offered only for text. */
  setTyping(isTyping: boolean): void {
    this.xterm.textarea!.inputMode = isTyping ? 'text' : 'none';
  }

  setTheme(name: keyof typeof THEMES): void {
    if (this.xterm.options.theme?.background === THEMES[name].background) return;
    this.xterm.options.theme = THEMES[name];
    document.documentElement.style.setProperty('--paper', THEMES[name].background);
  }

  /** In the largest font that leaves room for 80x24. On a phone it stops at a readable one, and the panels stack. */
  private fit(): void {
    const { xterm, container } = this;
    for (let fontSize = FONT_SIZES.largest; ; fontSize -= 0.5) {
      xterm.options.fontSize = fontSize;
      const screen = container.querySelector<HTMLElement>('.xterm-screen')!;
      const columns = Math.floor((container.clientWidth * xterm.cols) / screen.offsetWidth);
      const rows = Math.floor((container.clientHeight * xterm.rows) / screen.offsetHeight);
      // A page in a hidden frame has no size yet.
      if (!Number.isFinite(columns + rows)) return;
      const willDo = fontSize <= FONT_SIZES.readable && isLargeEnough({ width: columns, height: rows });
      if ((columns >= USUAL.columns && rows >= USUAL.rows) || willDo || fontSize <= FONT_SIZES.smallest)
        return xterm.resize(columns, rows);
    }
  }
}
