import { PassThrough, Writable } from 'node:stream';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import { startApp } from '../../src/tui';
import { tempFolder } from './folder';

const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  space: ' ',
  backspace: '\x7f',
  'ctrl-c': '\x03',
  'ctrl-z': '\x1a',
};

/** Time that passes only when a test says so. */
export class ManualTimers {
  time = 0;
  pending = new Set<{ at: number; action: () => void }>();

  now() {
    return this.time;
  }

  after(ms, action) {
    const timer = { at: this.time + ms, action };
    this.pending.add(timer);
    return () => void this.pending.delete(timer);
  }

  async advance(ms, settle = async () => {}) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.pending].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.pending.delete(next);
      this.time = next.at;
      next.action();
      await settle();
    }
    this.time = end;
  }
}

const open = new Set<Visit>();
afterEach(() => open.forEach((visit) => visit.close()));

/** A person at the real dashboard, seen through a terminal emulator. */
export class Visit {
  timers = new ManualTimers();
  /** Everything that was sent to the terminal. */
  bytes = '';
  isRaw = false;
  input = Object.assign(new PassThrough(), { setRawMode: (raw) => (this.isRaw = raw) });
  output;
  terminal;
  folder;
  app;

  constructor(opening, { size = [80, 24], folder = tempFolder(), terminal = {}, ...options }) {
    const [cols, rows] = size;
    this.folder = folder;
    this.terminal = new Terminal({ cols, rows, allowProposedApi: true });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
    const write = (chunk, _encoding, done) => {
      this.bytes += chunk;
      this.terminal.write(chunk);
      done();
    };
    this.output = Object.assign(new Writable({ write }), { isTTY: true, columns: cols, rows });
    const streams = {
      input: this.input,
      output: this.output,
      ascii: false,
      colours: 256,
      mouse: true,
      ...terminal,
    };
    const system = { env: {}, animation: false, timers: this.timers, threads: 0, sampleGames: 4 };
    this.app = startApp({ terminal: streams, folder, ...system, ...options }, opening);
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

  /** The words inside the panel with this title, with its line breaks taken out. */
  panel(title) {
    const { rows } = this;
    const { x, y } = this.find(`┌ ${title}`);
    const right = rows[y].indexOf('┐', x);
    const bottom = rows.findIndex((row, index) => index > y && row[x] !== '│');
    const inside = rows.slice(y + 1, bottom).map((row) => row.slice(x + 1, right));
    return inside.join(' ').replace(/\s+/g, ' ').trim();
  }

  find(text) {
    const y = this.rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: this.rows[y].indexOf(text), y };
  }

  async settle() {
    await this.app.idle();
    await new Promise((resolve) => this.terminal.write('', resolve));
    return this;
  }

  async send(bytes) {
    this.input.emit('data', Buffer.from(bytes));
    // A lone Esc is held back for a moment, in case it begins a sequence.
    if (bytes === KEYS.esc) await this.timers.advance(25);
    return this.settle();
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
    await this.timers.advance(ms, () => this.app.idle());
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
  return visit({ screen: 'play', game, options, name: 'Ada', ...request }, visitOptions);
}
