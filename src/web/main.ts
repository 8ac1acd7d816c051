// The applet: the dashboard, with a web page as its host.
import { DataError } from '../core/errors';
import { aboutFile, tooLarge } from '../core/host/storage';
import { LIMITS } from '../core/limits';
import { printable } from '../core/text';
import { startApp } from '../tui';
import { routeTo } from '../tui/shell/bookmark';
import type { Host } from '../tui/shell/host';
import type { Route } from '../tui/shell/route';
import { TRUE_COLOUR } from '../tui/terminal/tty';
import { readBookmark, setBookmark } from './bookmark';
import { BrowserStorage } from './browser-storage';
import { copyOrShow } from './clipboard';
import { browserClock } from './clock';
import { browserFiles, download } from './files';
import { pageNetwork } from './network';
import { PageTerminal } from './page-terminal';
import { WebAudioSpeaker } from './speaker';
import { webWorkers } from './threads';

/** What the page carries besides its code. */
function embedded(id: string): string | undefined {
  const json = document.getElementById(id)?.textContent;
  return json ? (JSON.parse(json) as string) : undefined;
}

const container = document.getElementById('terminal')!;
const terminal = new PageTerminal(container);
const storage = new BrowserStorage();

async function open(file: File): Promise<void> {
  if (file.size > LIMITS.recordingBytes) throw aboutFile(file.name, tooLarge(LIMITS.recordingBytes));
  const bytes = await file.arrayBuffer().catch(() => {
    throw aboutFile(file.name, new DataError('it cannot be read'));
  });
  const path = storage.hold(printable(file.name), new Uint8Array(bytes));
  app.goHome();
  app.go({ screen: 'file', path });
}

function firstRoute(): Route {
  const [bookmark, recording] = [readBookmark(), embedded('recording')];
  if (bookmark !== undefined) return routeTo(bookmark);
  if (host.network) return { screen: 'meet', meeting: { role: 'guest', address: host.network.invitation } };
  if (recording === undefined) return { screen: 'home' };
  return { screen: 'replay', path: storage.hold('game.jsonl', recording) };
}

const host: Host = {
  tty: terminal,
  storage,
  clock: browserClock,
  threads: webWorkers(embedded('worker')!),
  openSpeaker: () => new WebAudioSpeaker(),
  inputFile: storage.hold('sample-input.txt', embedded('input-file')!),
  network: document.getElementById('invitation') ? pageNetwork : undefined,
  copy: copyOrShow,
  saveGif: (name, gif) => download(name, new Blob([gif], { type: 'image/gif' })),
  files: browserFiles((file) => app.track(open(file))),
  onFrame({ isTyping, bookmark, theme }) {
    terminal.setTyping(isTyping);
    terminal.setTheme(theme === 'light' ? 'light' : 'dark');
    setBookmark(bookmark);
  },
};

const display = {
  ascii: false,
  colours: TRUE_COLOUR,
  mouse: true,
  isTouch: matchMedia('(pointer: coarse)').matches,
} as const;
const app = startApp(
  { host, display, animation: !matchMedia('(prefers-reduced-motion: reduce)').matches },
  firstRoute(),
);

// Closing the game keeps the time played since its last move.
addEventListener('pagehide', () => app.quit());
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

// The screen is drawn on a canvas, so this is the only way for a test to read it.
Object.assign(container, { xterm: terminal.xterm });
