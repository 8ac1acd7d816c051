import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { menuPreset } from '../../src/core/game/setup';
import { browserTest, newBrowser, openTab } from '../support/browser';
import { gridseek, lines } from '../support/cli';
import { SAMPLE, tempDir, tempFolder } from '../support/folder';
import { enterAll, movesOf, setupOf, startGame } from '../support/games';
import { until } from '../support/processes';
import { loadRecording, parseRecording, verify } from '../support/recordings';

const MARKUP = '</script><b>$&<!--';

async function applet(...recording) {
  const file = join(tempDir(), 'gridseek.html');
  expect(await gridseek(['applet', ...recording, '--output', file])).toMatchObject({ status: 0, stdout: '' });
  return file;
}

function savedGame(turns = Infinity, folder = tempFolder()) {
  const setup = setupOf('battleship');
  const game = enterAll(
    startGame(folder, setup, 'test', MARKUP),
    movesOf(setup, 'test', 'sweep').slice(0, turns),
  );
  game.close();
  return game.file.path;
}

const recordingIn = async (tab) => parseRecording(Buffer.from(await tab.saved())).recording;

async function chooseSolo(tab) {
  await tab.sees('Against');
  await tab.press('ArrowLeft');
}

async function startFromMenu(tab, title) {
  await tab.click(`${title}  `);
  if (title === 'Battleship') await chooseSolo(tab);
  await tab.click('  Play  ');
  await tab.sees('Status');
  const { setup, header } = await recordingIn(tab);
  return movesOf(setup, header.seed);
}

describe('the command', () => {
  test('writes one file of at most 2.5 MB, with its licences and a word for a browser without JavaScript', async () => {
    const page = readFileSync(await applet(), 'utf8');
    expect(Buffer.byteLength(page)).toBeLessThan(2.5e6);
    expect(page).toMatch(
      /<noscript>[^]*needs JavaScript[^]*id="licences"[^]*@xterm\/xterm[^]*Permission is hereby granted/,
    );
    for (const name of ['blessed', 'blessed-contrib', 'seedrandom'])
      expect(page).toMatch(new RegExp(`^${name} \\d`, 'm'));
  });

  test('replaces an applet, and no other file', async () => {
    const [page, game] = [await applet(), savedGame()];
    const statusOf = async (output) => (await gridseek(['applet', game, '--output', output])).status;
    expect([await statusOf(page), await statusOf(game), verify(loadRecording(game).recording)]).toEqual([
      0,
      2,
      true,
    ]);
  });

  test('unranks an unfinished game, after a warning, and only if the page can be written', async () => {
    const [game, output] = [savedGame(3), join(tempDir(), 'game.html')];
    await gridseek(['applet', game, '--output', output], { typed: true, stdin: 'n\n' });
    await gridseek(['applet', game, '--output', join(output, 'nowhere.html')]);
    expect([existsSync(output), loadRecording(game).recording.unranked]).toEqual([false, undefined]);
    expect((await gridseek(['applet', game, '--output', output])).stderr).toContain('unranked');
    expect(loadRecording(game).recording.unranked).toBe('it was exported before its end');
  });
});

browserTest.each(['Rescue', 'Battleship', 'Searching for Sugar'])(
  '%s goes on after a reload, is won, and downloads as the recording that the terminal makes',
  async (title) => {
    const tab = await openTab(await newBrowser(), await applet());
    const moves = await startFromMenu(tab, title);
    await tab.type(moves.slice(0, 2));
    await tab.page.reload();
    await tab.sees(/(Moves|Probes|Guesses) 2\b/);
    await tab.type(moves.slice(2));
    await tab.sees(/You won[^]*first score/);

    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Control+s')]);
    const [fromPage, fromTerminal] = ['page', 'terminal'].map((name) => join(tempDir(), name));
    await download.saveAs(fromPage);
    expect((await gridseek(['replay', '--verify', fromPage])).stdout).toContain('Verified');
    const { header, setup } = loadRecording(fromPage).recording;
    const choices = ['--preset', menuPreset(setup.game), '--seed', header.seed, '--name', 'Ada'];
    await gridseek(['play', header.game, ...choices, '--record', fromTerminal], { stdin: lines(moves) });
    const essence = (path) => {
      const { header, turns } = loadRecording(path).recording;
      return [header.options, header.board, turns.map(({ move, events }) => [move, events])];
    };
    expect(essence(fromPage)).toEqual(essence(fromTerminal));
  },
);

browserTest('a duel is placed and answered, and a reload at any point loses nothing', async () => {
  const tab = await openTab(await newBrowser(), await applet());
  await tab.click('Battleship  ');
  await tab.click('  Play  ');
  await tab.click('Shuffle');
  await tab.press('Tab');
  await tab.sees('▸ Battleship');
  const placed = await tab.draft();
  await tab.page.reload();
  await tab.click('Start');
  await tab.sees('Your shot');
  await tab.page.reload();
  expect((await recordingIn(tab)).header.board[0]).toEqual(placed);
  await tab.sees('Your shot');
  await tab.type(['a1', 'a2']);
  await tab.page.reload();
  await tab.sees(/A1 [^]*A2 [^]*Your shot/);
  expect((await recordingIn(tab)).turns.map(({ events }) => events[0].side)).toEqual([0, 1, 0, 1]);
});

browserTest('a lesson is taken, and its stars outlast a reload', async () => {
  const tab = await openTab(await newBrowser(), await applet());
  await tab.click('Learn to search');
  await tab.click('Luck against skill');
  for (const text of ['Cannot tell', 'next round', 'Cannot tell', 'next round', 'B is better'])
    await tab.click(text);
  await tab.sees('3 stars of 3');
  await tab.page.reload();
  await tab.click('Learn to search');
  expect(await tab.sees('3 of 36 stars')).toContain('★★★');
});

browserTest('a race runs to its end in Web Workers, with no field for a bot', async () => {
  const tab = await openTab(await newBrowser(), await applet());
  await tab.click('Watch a race');
  await tab.sees('Set up');
  await tab.press('Tab');
  expect(await tab.sees('Seed')).not.toContain('Your bot');
  const [worker] = await Promise.all([tab.page.waitForEvent('worker'), tab.press('Enter')]);
  await tab.page.keyboard.type('+++ ');
  expect(await tab.sees(/results[^]*1,000 games/)).toMatch(/strategic +4\d\.\d ±0\.\d/);
  expect(worker.url()).toMatch(/^blob:/);
});

browserTest('a page made from a game opens on its review, and a name in markup stays text', async () => {
  const tab = await openTab(await newBrowser(), await applet(savedGame()));
  expect(await tab.sees(/Replay · Battleship[^]*skill \d+%/)).toContain(MARKUP);
  expect(await tab.page.locator('b').count()).toBe(0);
});

browserTest('a recording can be chosen and keeps its secrets, and an input file can be dropped', async () => {
  const tab = await openTab(await newBrowser(), await applet());
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.click('Open a file')]);
  await chooser.setFiles(savedGame(3));
  await tab.sees(/Replay · Battleship[^]*unfinished/);
  await tab.press('Control+s');
  await tab.sees(/It will be unranked[^]*exported/);

  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'mine.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, readFileSync(SAMPLE, 'utf8').repeat(2));
  await tab.sees('mine.txt');
  await tab.press('Enter');
  await tab.sees('game 1 of 6');
});

browserTest('two tabs that play at once lose no score', async () => {
  const [browser, file] = [await newBrowser(), await applet()];
  const players = [];
  for (let tabs = 0; tabs < 2; tabs++) {
    const tab = await openTab(browser, file);
    players.push({ tab, moves: await startFromMenu(tab, 'Rescue') });
  }
  await Promise.all(players.map(({ tab, moves }) => tab.type(moves).then(() => tab.sees('You won'))));
  const third = await openTab(browser, file);
  await third.click('Your record');
  await third.click('high scores');
  await third.sees(/1 +Player +\d+[^]*2 +Player +\d+/);
});

browserTest.each([
  [
    'full',
    "this browser's storage is full: delete old games",
    () => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(String(key), 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  ],
  [
    'blocked',
    'this browser blocks its storage',
    () => {
      const get = () => {
        throw new DOMException('blocked', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    },
  ],
])('with storage %s, the game goes on and says that it is not being saved', async (_how, cause, spoil) => {
  const browser = await newBrowser();
  await browser.addInitScript(spoil);
  const tab = await openTab(browser, await applet());
  await tab.click('Battleship  ');
  await chooseSolo(tab);
  await tab.click('  Play  ');
  await tab.sees(`not being saved: ${cause}`);
  await tab.press('Enter');
  await tab.sees(/not being saved[^]*Probes 1/);
});

browserTest(
  'a phone has type of 12 pixels, is played by taps, and follows a turn of the screen',
  async () => {
    const tab = await openTab(
      await newBrowser({ viewport: { width: 390, height: 844 }, hasTouch: true }),
      await applet(),
    );
    await tab.tap('Battleship  ');
    await tab.tap('  Play  ');
    await tab.tap('Start');
    await tab.tap(' fire ');
    await tab.sees('at E5');
    expect(
      await tab.page.evaluate(() => document.getElementById('terminal').xterm.options.fontSize),
    ).toBeGreaterThanOrEqual(12);
    const tall = (await tab.rows()).length;
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await until(async () => (await tab.rows()).length < tall);
    await tab.sees(/E5[^]*back/);
    const rows = await tab.rows();
    expect([rows[0].length >= 80, rows.length >= 24]).toEqual([true, true]);
  },
);

browserTest('music plays through Web Audio, and the setting outlasts a reload', async () => {
  const browser = await newBrowser();
  await browser.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      start.call(this);
    };
  });
  const tab = await openTab(browser, await applet());
  await startFromMenu(tab, 'Searching for Sugar');
  await tab.press('m');
  await tab.page.reload();
  await tab.sees('Status');
  expect(await tab.page.evaluate(() => window.loudest)).toBeGreaterThan(0.2);
});

browserTest(
  'a daily game counts though a tab was left behind, says when it cannot copy, and is backed up',
  async () => {
    const [browser, file] = [await newBrowser(), await applet()];
    await browser.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    const openDaily = async () => {
      const tab = await openTab(browser, file);
      await tab.click('Daily board');
      await tab.sees("Today's boards");
      await tab.click('  Rescue');
      await tab.sees('Status');
      return tab;
    };
    const [first, second] = [await openDaily(), await openDaily()];
    const { setup, header } = await recordingIn(first);
    const moves = movesOf(setup, header.seed);
    await second.type(moves.slice(0, 1));
    await until(async () => (await recordingIn(first)).turns.length === 1);
    await first.type(['port']);
    await first.sees(/Moves 1\b[^]*gone on in another tab/);
    await second.type(moves.slice(1));
    await second.sees(/is earned[^]*1 day/);

    await second.press('y');
    await second.sees('Not copied');
    expect(await second.page.locator('dialog[open] textarea').inputValue()).toMatch(
      /^gridseek daily .*\nRescue: won/,
    );
    await second.page.click('dialog button');
    await second.press('Escape');
    await second.sees("Today's boards");
    await second.click('esc back');
    const [download] = await Promise.all([second.page.waitForEvent('download'), second.click('back up all')]);
    const backup = join(tempDir(), download.suggestedFilename());
    await download.saveAs(backup);

    const moved = await openTab(await newBrowser(), file);
    const [chooser] = await Promise.all([moved.page.waitForEvent('filechooser'), moved.click('Open a file')]);
    await chooser.setFiles(backup);
    await moved.sees(/rescue daily \d{4}-[^]*backup is restored/);
    await moved.press('Escape');
    await moved.sees('streak 1');
  },
);

browserTest('the page fits its window again after it loses its WebGL context', async () => {
  const browser = await newBrowser();
  // WebGL is only emulated here, which the page would otherwise turn down.
  await browser.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      if (kind === 'webgl2') window.lastContext = context;
      return context;
    };
  });
  const tab = await openTab(browser, await applet());
  await tab.sees('Menu');
  await tab.page.evaluate(() => window.lastContext.getExtension('WEBGL_lose_context').loseContext());
  await tab.page.waitForSelector('.xterm-rows');
  expect((await tab.page.locator('.xterm-screen').boundingBox()).width).toBeLessThanOrEqual(1000);
});
