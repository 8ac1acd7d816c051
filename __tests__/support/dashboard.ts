import { PassThrough, Writable } from 'node:stream';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import { childPrograms } from '../../src/node/program/bot-process';
import { SystemSpeaker } from '../../src/node/speaker';
import { streamTty } from '../../src/node/tty';
import { SettingsStore } from '../../src/store/settings';
import { startApp } from '../../src/tui';
import { SAMPLE, tempFolder } from './folder';
import { InlineThreads, ManualClock } from './host';

const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  'wheel-up': '\x1b[<64;9;9M',
  'wheel-down': '\x1b[<65;9;9M',
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  space: ' ',
  backspace: '\x7f',
  'ctrl-c': '\x03',
  'ctrl-z': '\x1a',
};

const open = new Set<Visit>();
afterEach(() => open.forEach((visit) => visit.close()));

/** A person at the real dashboard, seen through a terminal emulator. */
export class Visit {
  clock = new ManualClock();
  threads = new InlineThreads();
  /** Everything that was sent to the terminal. */
  bytes = '';
  lastSent = '';
  copied;
  gif;
  isRaw = false;
  input = Object.assign(new PassThrough(), { setRawMode: (raw) => (this.isRaw = raw) });
  output;
  terminal;
  folder;
  app;

  constructor(
    opening,
    { size = [80, 24], folder = tempFolder(), terminal = {}, host = {}, letters = false, ...options },
  ) {
    const [cols, rows] = size;
    this.folder = folder;
    if (letters) new SettingsStore(folder).remember({ boards: 'letters' });
    this.terminal = new Terminal({ cols, rows, allowProposedApi: true });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    const write = (chunk, _encoding, done) => {
      this.bytes += chunk;
      this.terminal.write(chunk);
      done();
    };
    this.output = Object.assign(new Writable({ write }), { isTTY: true, columns: cols, rows });
    const display = { ascii: false, colours: 256, mouse: true, ...terminal };
    const usual = {
      tty: streamTty({ stdin: this.input, stdout: this.output }),
      storage: folder.storage,
      clock: this.clock,
      threads: this.threads,
      programs: childPrograms,
      openSpeaker: () => new SystemSpeaker(''),
      inputFile: SAMPLE,
      copy: async (text) => ((this.copied = text), 'sent'),
      saveGif: (name, gif) => ((this.gif = gif), name),
      canQuit: true,
    };
    this.app = startApp({ host: { ...usual, ...host }, display, animation: false, ...options }, opening);
    open.add(this);
  }

  get rows() {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, y) =>
      buffer.getLine(buffer.baseY + y).translateToString(false, 0, this.terminal.cols),
    );
  }

  get text() {
    return this.rows.join('\n');
  }

  /** Each panel and dialog of the frame, with the room inside it. */
  get panels() {
    const spies = ['panel', 'dialog'].map((name) => jest.spyOn(this.app.stage, name));
    this.app.draw();
    const found = spies.flatMap(({ mock }) =>
      mock.calls.map(([, options], call) => ({
        title: options.title ?? options,
        ...mock.results[call].value.rect,
      })),
    );
    spies.forEach((spy) => spy.mockRestore());
    return found;
  }

  /** The words inside the panel whose title begins so, with its line breaks taken out. */
  panel(title) {
    const panel = this.panels.find((found) => found.title.startsWith(title));
    if (!panel) throw new Error(`No panel is called "${title}":\n${this.text}`);
    const rows = this.rows
      .slice(panel.y, panel.y + panel.height)
      .map((row) => row.slice(panel.x, panel.x + panel.width));
    return rows.join(' ').replace(/\s+/g, ' ').trim();
  }

  /** What is left of the screen without its heading, its footer and its panels. */
  get board() {
    const { rows } = this;
    for (const { x, y, width, height } of this.panels)
      for (let row = y - 1; row < y + height; row++)
        rows[row] = rows[row].slice(0, x) + ' '.repeat(width) + rows[row].slice(x + width);
    return rows.slice(1, -1).join('\n');
  }

  /** The colours of the two pixels in a terminal cell. */
  pixelsAt(x, y) {
    const cell = this.terminal.buffer.active.getLine(y).getCell(x);
    const [ink, paper] = [cell.getFgColor(), cell.getBgColor()];
    return { '▀': [ink, paper], '▄': [paper, ink] }[cell.getChars()] ?? [paper, paper];
  }

  find(text) {
    const y = this.rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: this.rows[y].indexOf(text), y };
  }

  async settle() {
    await this.app.idle();
    return this.look();
  }

  /** The screen as it is, without waiting for the work behind it. */
  async look() {
    this.app.draw();
    await new Promise((resolve) => this.terminal.write('', resolve));
    return this;
  }

  /** Without waiting for the work that it starts. */
  async feed(bytes) {
    this.lastSent = bytes;
    this.input.emit('data', Buffer.from(bytes));
    // A lone Esc is held back for a moment, and so is a second press that may turn out to be a held key.
    while (this.app.keyboard.isWaiting) await this.clock.advance(25);
    return this.look();
  }

  async send(bytes) {
    await this.feed(bytes);
    return this.settle();
  }

  /** As a keyboard repeats: once, then after half a second, 30 times a second. */
  async hold(key, repeats = 30) {
    for (let press = 0; press <= repeats; press++) {
      this.input.emit('data', Buffer.from(KEYS[key] ?? key));
      await this.clock.advance(press === 0 ? 500 : 33);
    }
    await this.wait(200);
  }

  async press(...keys) {
    for (const key of keys) await this.send(KEYS[key] ?? key);
  }

  /** Types each move on the typed line. */
  type(...moves) {
    return this.send(moves.map((move) => `:${move}\r`).join(''));
  }

  clickAt(x, y) {
    return this.send(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  click(text) {
    const { x, y } = this.find(text);
    return this.clickAt(x + 1, y);
  }

  async wait(ms) {
    await this.clock.advance(ms, () => this.app.idle());
    await this.settle();
  }

  async resize(columns, rows) {
    this.terminal.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    await this.settle();
  }

  close() {
    this.app.quit();
    open.delete(this);
  }
}

export const visit = (opening = { screen: 'home' }, options = {}) => new Visit(opening, options).settle();

export function visitGame({ game, options }, request = {}, visitOptions = {}) {
  return visit({ screen: 'start', game, options, name: 'Ada', ...request }, visitOptions);
}
