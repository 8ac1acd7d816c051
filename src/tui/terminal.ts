// Every remedy for blessed lives here, each with its reason.
import { PassThrough } from 'node:stream';
import type { Readable, Writable } from 'node:stream';
import { asciiGlyph } from '../core/ascii';
import { blessed } from './blessed';
import { widthOf } from './text-layout';

export interface TerminalOptions {
  input: Readable & { setRawMode?(raw: boolean): unknown };
  output: Writable;
  ascii: boolean;
  colours: 0 | 8 | 256;
  mouse: boolean;
}

/** A cell is its attributes (flags << 18 | foreground << 9 | background) and its glyph. */
export type Cells = ([attributes: number, glyph: string][] & { dirty?: boolean })[];

export const DEFAULT_COLOUR = 0x1ff;
const PLAIN = (DEFAULT_COLOUR << 9) | DEFAULT_COLOUR;

/** The parts of blessed that its type declarations leave out. */
interface Internals {
  Tput: { prototype: { _prefix(): string } };
  unicode: { charWidth: (text: string | number, index?: number) => number };
}
type Screen = blessed.Widgets.Screen & {
  lines: Cells;
  tput: { brokenACS: boolean };
  enter(): void;
  leave(): void;
};

const internals = blessed as unknown as Internals;
// It misreads many systems' terminfo files, and prints errors. Its own xterm entry suits every terminal we draw on.
const tput = internals.Tput.prototype;
tput._prefix = () => require.resolve('blessed/usr/xterm-256color');

// Its table of widths predates emoji, which would shift every border to their right.
const charWidth = internals.unicode.charWidth;
internals.unicode.charWidth = (text, index) =>
  typeof text === 'string' && index === undefined ? widthOf(text) : charWidth(text, index);

const MODES = {
  // Presses only, in SGR form: blessed's own mode reports every motion, and fails past column 223.
  mouse: '1000;1006',
  paste: '2004',
};

/** The full screen. It can be left and entered again, and leaving restores everything that entering changed. */
export class Terminal {
  readonly screen: Screen;
  private isEntered = false;

  constructor(readonly options: TerminalOptions) {
    // Under tmux it would run `tmux -V` and wait for the answer, which nothing here needs.
    const { TMUX } = process.env;
    delete process.env.TMUX;
    this.screen = blessed.screen({
      // InputDecoder reads the real input.
      input: new PassThrough(),
      // Its type declarations have the two streams the wrong way round.
      output: options.output as unknown as Readable,
      terminal: 'xterm-256color',
      fullUnicode: true,
      forceUnicode: true,
    }) as Screen;
    if (TMUX !== undefined) process.env.TMUX = TMUX;
    // Borders are sent as Unicode or ASCII, because the alternate character set garbles some terminals.
    this.screen.tput.brokenACS = true;
    // Sets up what its widgets need in order to render.
    this.screen.render();
    // On a resize it would draw its widgets where they last were. The dashboard draws them itself.
    this.screen.render = () => undefined;
    this.enter();
  }

  get size(): { width: number; height: number } {
    return { width: this.screen.lines[0]?.length ?? 0, height: this.screen.lines.length };
  }

  enter(): void {
    if (this.isEntered) return;
    this.isEntered = true;
    this.options.input.setRawMode?.(true);
    this.screen.enter();
    // Otherwise the keypad's digits and Enter arrive as escape sequences.
    this.send(`\x1b[?1l\x1b>${this.modes('h')}`);
  }

  leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    this.send(this.modes('l'));
    // It sets a scroll region on entering, and leaves it set; terminals differ on whether that outlasts a resize.
    this.send('\x1b[r');
    Object.assign(this.screen.program, { scrollTop: 0, scrollBottom: this.size.height - 1 });
    this.screen.leave();
    try {
      this.options.input.setRawMode?.(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }

  close(): void {
    this.leave();
    this.screen.destroy();
  }

  /** Clears the cells, lets `paint` fill them, and sends what has changed. */
  frame(paint: () => void): void {
    if (!this.isEntered) return;
    const { lines } = this.screen;
    for (const line of lines) {
      line.dirty = true;
      for (const cell of line) {
        cell[0] = PLAIN;
        cell[1] = ' ';
      }
    }
    paint();
    this.degrade(lines);
    this.screen.draw(0, lines.length - 1);
    this.screen.program.flush();
  }

  bell(): void {
    this.send('\x07');
  }

  /** Done to the finished frame, so that it covers the widgets of blessed and blessed-contrib too. */
  private degrade(lines: Cells): void {
    const { ascii, colours } = this.options;
    if (!ascii && colours > 0) return;
    for (const line of lines) {
      for (const cell of line) {
        if (colours === 0) cell[0] |= PLAIN;
        if (ascii) cell[1] = asciiGlyph(cell[1]);
      }
    }
  }

  private modes(setting: 'h' | 'l'): string {
    return `${this.options.mouse ? `\x1b[?${MODES.mouse}${setting}` : ''}\x1b[?${MODES.paste}${setting}`;
  }

  private send(text: string): void {
    this.screen.program.flush();
    this.screen.program.write(text);
  }
}
