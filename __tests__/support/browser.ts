import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { testIf, until } from './processes';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const QUIET =
  '--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync';

const executablePath = [
  process.env.CHROMIUM,
  ...NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))),
].find((path) => path && existsSync(path));

export const browserTest = testIf(executablePath !== undefined, 'Chromium');

let browser;
const contexts = [];
/** Every page error, and every request beyond the page itself. */
const complaints = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  expect(complaints.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

/** A browser with empty storage. As in every test, its seeds are the same on each run. */
export async function newBrowser(options = {}) {
  browser ??= await chromium.launch({ executablePath, args: QUIET.split(' ') });
  const context = await browser.newContext({
    viewport: { width: 1000, height: 600 },
    reducedMotion: 'reduce',
    ...options,
  });
  contexts.push(context);
  context.on('weberror', (error) => complaints.push(error.error().stack));
  // A host that is away is no fault of the page's.
  const isFault = (message) =>
    message.type() === 'error' && !message.text().startsWith('WebSocket connection to');
  context.on('console', (message) => isFault(message) && complaints.push(message.text()));
  context.on(
    'request',
    (request) =>
      request.isNavigationRequest() || request.url().startsWith('blob:') || complaints.push(request.url()),
  );
  return context;
}

/** A person at the applet, from a file or a link. */
export async function openTab(context, file) {
  const page = await context.newPage();
  await page.addInitScript((first) => {
    let drawn = first;
    Object.assign(Math, { random: () => (drawn = (drawn * 48271) % 2147483647) / 2147483647 });
  }, 1000 + context.pages().length);
  await page.goto(file.startsWith('http:') ? file : pathToFileURL(file).href);

  const rows = () =>
    page.evaluate(() => {
      const { buffer, rows } = document.getElementById('terminal').xterm;
      return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y).translateToString());
    });

  async function sees(pattern) {
    let text = '';
    await until(async () => new RegExp(pattern).test((text = (await rows()).join('\n')))).catch(() => {
      throw new Error(`${pattern} is not on the screen:\n${text}`);
    });
    return text;
  }

  /** In the page's pixels. */
  async function middleOf(x, y) {
    const [all, box] = [await rows(), await page.locator('.xterm-screen').boundingBox()];
    return [box.x + (box.width * (x + 0.5)) / all[y].length, box.y + (box.height * (y + 0.5)) / all.length];
  }

  /** The middle of the first cell of this text. */
  async function place(text) {
    await sees(text);
    const all = await rows();
    const y = all.findIndex((row) => row.includes(text));
    return middleOf(all[y].indexOf(text), y);
  }

  return {
    page,
    rows,
    sees,
    click: async (text) => page.mouse.click(...(await place(text))),
    /** A terminal cell, by its column and row. */
    tapAt: async (x, y) => page.touchscreen.tap(...(await middleOf(x, y))),
    tap: async (text) => page.touchscreen.tap(...(await place(text))),
    press: (key) => page.keyboard.press(key),
    /** Types each move on the typed line. */
    type: (moves) => page.keyboard.type(moves.map((move) => `:${move}\n`).join('')),
    /** The fleet that is being placed, as the page keeps it for a reload. */
    draft: () => page.evaluate(() => JSON.parse(Object.values(sessionStorage)[0]).draft),
    /** The newest saved game, as the page stored it. */
    saved: () =>
      page.evaluate(() =>
        localStorage.getItem(
          Object.keys(localStorage)
            .filter((key) => key.includes('/games/'))
            .sort()
            .at(-1),
        ),
      ),
  };
}
