import { asciiGlyph } from '../../core/display/ascii';
import { createScreen, type BlessedScreen, type Cells } from './blessed-screen';
import { shadeTranslator } from './shades';
import { DEFAULT_COLOUR, type Theme } from './theme';
import { TRUE_COLOUR, type Display, type Tty } from './tty';

const PLAIN = (DEFAULT_COLOUR << 9) | DEFAULT_COLOUR;

const MODES = {
  // Presses only, in SGR form: blessed's own mode reports every motion, and fails past column 223.
  mouse: '1000;1006',
  paste: '2004',
};

// Where the mouse is not reported, terminals send the wheel as arrow keys, which would be moves. This saves that
// mode and turns it off. On leaving it is turned on, the usual default, and restored where the terminal can.
const WHEEL_AS_ARROWS = { off: '\x1b[?1007s\x1b[?1007l', restored: '\x1b[?1007h\x1b[?1007r' };

/** The full screen. It can be left and entered again, and leaving restores everything that entering changed. */
export class Terminal {
  readonly screen: BlessedScreen;
  private isEntered = false;

  constructor(
    private readonly tty: Tty,
    private readonly display: Display,
  ) {
    this.screen = createScreen(tty, shadeTranslator(display.colours === TRUE_COLOUR));
    this.enter();
  }

  /** Takes on the terminal's new size, and clears it. */
  resize(): void {
    const { width: cols, height: rows } = this.tty.size();
    Object.assign(this.screen.program, { cols, rows }).emit('resize');
  }

  get size(): { width: number; height: number } {
    return { width: this.screen.lines[0]?.length ?? 0, height: this.screen.lines.length };
  }

  enter(): void {
    if (this.isEntered) return;
    this.isEntered = true;
    this.tty.setRaw(true);
    this.screen.enter();
    // Otherwise the keypad's digits and Enter arrive as escape sequences.
    this.send(`\x1b[?1l\x1b>${this.modes('h')}${WHEEL_AS_ARROWS.off}`);
  }

  leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    this.send(this.modes('l') + WHEEL_AS_ARROWS.restored);
    // It sets a scroll region on entering, and leaves it set; terminals differ on whether that outlasts a resize.
    this.send('\x1b[r');
    Object.assign(this.screen.program, { scrollTop: 0, scrollBottom: this.size.height - 1 });
    this.screen.leave();
    this.tty.setRaw(false);
  }

  close(): void {
    this.leave();
    this.screen.destroy();
  }

  /** Clears the cells, lets `paint` fill them, and sends what has changed. */
  frame(theme: Theme, paint: () => void): void {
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
    this.finish(lines, theme);
    this.screen.draw(0, lines.length - 1);
    this.screen.program.flush();
  }

  bell(): void {
    this.send('\x07');
  }

  /** Done to the finished frame, so that it covers the widgets of blessed and blessed-contrib too. */
  private finish(lines: Cells, { tones, surfaces }: Theme): void {
    const { ascii, colours } = this.display;
    const [ink, paper] = [tones.plain, surfaces?.paper ?? DEFAULT_COLOUR];
    for (const line of lines) {
      for (const cell of line) {
        if (colours === 0) cell[0] |= PLAIN;
        if ((cell[0] & DEFAULT_COLOUR) === DEFAULT_COLOUR) cell[0] ^= DEFAULT_COLOUR ^ paper;
        if (((cell[0] >> 9) & DEFAULT_COLOUR) === DEFAULT_COLOUR) cell[0] ^= (DEFAULT_COLOUR ^ ink) << 9;
        if (ascii) cell[1] = asciiGlyph(cell[1]);
      }
    }
  }

  private modes(setting: 'h' | 'l'): string {
    return `${this.display.mouse ? `\x1b[?${MODES.mouse}${setting}` : ''}\x1b[?${MODES.paste}${setting}`;
  }

  private send(text: string): void {
    this.screen.program.flush();
    this.tty.write(text);
  }
}
