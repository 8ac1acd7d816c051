// blessed's screen, with the remedies that it needs to run on any terminal and on no particular host.
import { widthOf } from '../../core/text/width';
import { blessed } from './blessed';
import type { Tty } from './tty';

/** A cell is its attributes (flags << 18 | foreground << 9 | background) and its glyph. */
export type Cells = ([attributes: number, glyph: string][] & { dirty?: boolean })[];

/** With the parts that its type declarations leave out. */
export type BlessedScreen = blessed.Widgets.Screen & {
  lines: Cells;
  tput: { brokenACS: boolean };
  enter(): void;
  leave(): void;
};

interface Internals {
  Tput: { prototype: { readTerminfo(): object } };
  unicode: { charWidth: (text: string | number, index?: number) => number };
}

const internals = blessed as unknown as Internals;

// It misreads many systems' terminfo files, and a browser has none. These few xterm capabilities are all that it
// uses here, and every terminal that we draw on has them.
internals.Tput.prototype.readTerminfo = () => ({
  name: 'xterm-256color',
  names: ['xterm-256color'],
  bools: {},
  numbers: { max_colors: 256, U8: 1 },
  strings: {
    clear_screen: '\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    change_scroll_region: '\x1b[%i%p1%d;%p2%dr',
    parm_right_cursor: '\x1b[%p1%dC',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    save_cursor: '\x1b7',
    restore_cursor: '\x1b8',
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
  },
});

// Its table of widths predates emoji, which would shift every border to their right.
const charWidth = internals.unicode.charWidth;
internals.unicode.charWidth = (text, index) =>
  typeof text === 'string' && index === undefined ? widthOf(text) : charWidth(text, index);

export function createScreen(tty: Tty, translate: (output: string) => string): BlessedScreen {
  const { width: columns, height: rows } = tty.size();
  // The counts tell it that these streams are listened to already. Input and resizes are ours to handle.
  const streams = {
    input: { _blessedInput: 1 },
    output: {
      _blessedOutput: 1,
      columns,
      rows,
      writable: true,
      write: (text: string) => tty.write(translate(text)),
    },
  };
  const screen = blessed.screen({
    ...(streams as object),
    terminal: 'xterm-256color',
    fullUnicode: true,
    forceUnicode: true,
  }) as BlessedScreen;
  // Borders are sent as Unicode or ASCII, because the alternate character set garbles some terminals.
  screen.tput.brokenACS = true;
  // Sets up what its widgets need in order to render.
  screen.render();
  // On a resize it would draw its widgets where they last were. The dashboard draws them itself.
  screen.render = () => undefined;
  return screen;
}
