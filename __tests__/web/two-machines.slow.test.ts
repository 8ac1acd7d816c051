// Real processes, which are killed, and a real browser.
import { join } from 'node:path';
import { browserTest, newBrowser, openTab } from '../support/browser';
import { tempDir } from '../support/folder';
import {
  cellsIn,
  COLUMNS,
  label,
  MISSES,
  ROWS,
  startGuest,
  startHost,
  startPlayer,
  startTunnel,
} from '../support/link';
import { until } from '../support/processes';
import { loadRecording, parseRecording, review, verify } from '../support/recordings';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const MARKUP = '<b>{red-fg}$&';
const PROCESS = { isProcess: true };

const shotsIn = ({ turns }) => turns.map(({ move }) => move);
const recordingIn = async (tab) => parseRecording(Buffer.from(await tab.saved())).recording;

/** As a page from another machine is, over plain HTTP. */
async function insecureBrowser(options) {
  const context = await newBrowser(options);
  await context.addInitScript(() =>
    ['subtle', 'randomUUID'].forEach((name) => delete Crypto.prototype[name]),
  );
  return context;
}

test('terminal to terminal, either side can be killed, and goes on from the same shot', async () => {
  const [sinking, missing] = [cellsIn(COLUMNS).map(label), MISSES.map(label)];
  const file = join(tempDir(), 'host.jsonl');
  let host = startHost(['--record', file], PROCESS);
  const link = await host.link();
  let guest = startGuest(link, [], PROCESS);
  host.type(sinking.slice(0, 3));
  guest.type(missing.slice(0, 3));
  await host.sees('Shot 4 >> ');

  // The host's fourth shot is fired at nobody, and then the host is killed too.
  expect(await guest.kill()).toBe('SIGKILL');
  await host.sees('Bob is away', 'stderr');
  host.type(sinking[3]);
  await host.sees(/Bob is away[^]*\nBob is away/, 'stderr');
  await host.kill();
  guest = startPlayer(['--join', link], { ...PROCESS, dataDir: guest.dataDir });
  await guest.sees('Ada is away', 'stderr');
  host = startPlayer(['--resume', file], { ...PROCESS, dataDir: host.dataDir });
  expect(await host.link()).toBe(link);
  await guest.sees(/Ada hit your Carrier at A4.\nShot 4 >> /);

  await host.kill();
  host = startPlayer(['--host', '--resume'], { ...PROCESS, dataDir: host.dataDir });
  host.type(sinking.slice(4));
  guest.type(missing.slice(3));
  expect(await Promise.all([host.exited, guest.exited])).toEqual([0, 0]);
  const recordings = [loadRecording(file).recording, guest.recording()];
  expect([
    host.stdout.includes('You win'),
    guest.stdout.includes('You lose'),
    recordings.map(verify),
  ]).toEqual([true, true, [true, true]]);
  expect(recordings.map((recording) => shotsIn(recording).length)).toEqual([33, 33]);
});

test('a friend who gives up lets a program end, though it is waiting for a line', async () => {
  const host = startHost([], PROCESS);
  const guest = startGuest(await host.link(), [], { typed: true });
  await host.sees('Shot 1 >> ');
  guest.type('give up');
  expect([await host.exited, host.stdout]).toEqual([0, expect.stringContaining('You win: Bob gave up')]);
});

browserTest(
  'terminal to browser, a duel outlives reloads, a cut, a closed tab and a killed host',
  async () => {
    let host = startHost(['--name', MARKUP], PROCESS);
    const tunnel = await startTunnel(await host.link());
    const browser = await insecureBrowser();
    let tab = await openTab(browser, tunnel.link);
    await tab.sees(/trusts\s+the\s+host/);
    await tab.page.keyboard.type('Bob\n');
    expect(await tab.sees('Bob, place your fleet')).toContain(`against ${MARKUP}`);

    await tab.press('x');
    await tab.sees('Undo');
    const draft = await tab.draft();
    await tab.page.reload();
    await tab.sees('Bob, place your fleet');
    await tab.press('Enter');
    await tab.sees('is aiming');
    expect((await recordingIn(tab)).header.board).toEqual([draft, null]);

    const misses = [...Array(100).keys()].filter((cell) => !cellsIn(draft).includes(cell)).map(label);
    const mishaps = {
      2: () => tab.page.reload(),
      4: async () => {
        tunnel.cut();
        await tab.sees('is away');
        tunnel.isCut = false;
      },
      6: async () => {
        await tab.page.close();
        tab = await openTab(browser, tunnel.link);
      },
      8: async () => {
        await host.kill();
        await tab.sees('is away');
        host = startPlayer(['--resume'], { ...PROCESS, dataDir: host.dataDir });
      },
      10: async () => {
        const older = tab;
        tab = await openTab(browser, tunnel.link);
        await older.sees(/another window|is away/);
        await older.page.close();
      },
    };
    for (const [shot, cell] of cellsIn(ROWS).entries()) {
      host.type(misses[shot]);
      await tab.sees(`missed at ${misses[shot]}\\.`);
      await mishaps[shot]?.();
      await tab.sees('Your shot');
      await tab.type([label(cell)]);
      await host.sees(`Bob \\w+ your \\w+ at ${label(cell)}`);
    }
    await tab.sees('You won');
    expect([await host.exited, host.stdout]).toEqual([
      0,
      expect.stringContaining('You lose: Bob sank your fleet in 17 shots'),
    ]);
    const recording = await recordingIn(tab);
    expect([verify(recording), review(recording).moves.length, shotsIn(recording)]).toEqual([
      true,
      17,
      shotsIn(host.recording()),
    ]);
  },
);

browserTest('on a phone, a duel and the call for a rematch take nothing but taps', async () => {
  const host = startHost([], { typed: true });
  const link = await host.link();
  const tab = await openTab(await insecureBrowser(PHONE), link);
  await tab.tap('  Join  ');
  await tab.tap('Shuffle');
  await tab.tap('Start');
  await host.sees('Shot 1');

  const stranger = await openTab(await insecureBrowser(), link);
  await stranger.click('  Join  ');
  await stranger.sees('somebody else has taken the seat');

  const fleet = cellsIn((await recordingIn(tab)).header.board[0]);
  const misses = [...Array(100).keys()].filter((cell) => !fleet.includes(cell)).map(label);
  for (const [shot, cell] of cellsIn(ROWS).entries()) {
    await host.sees(`Shot ${shot + 1} >> `);
    host.type(misses[shot]);
    await tab.sees('Your shot');
    const rows = await tab.rows();
    const top = rows.findIndex((row) => / A +B +C /.test(row));
    const y = rows.findIndex(
      (row, at) => at > top && new RegExp(`^ *${1 + Math.floor(cell / 10)}\\D`).test(row),
    );
    await tab.tapAt(rows[top].indexOf(label(cell)[0]), y);
    await host.sees(`Guest \\w+ your \\w+ at ${label(cell)}`);
    await until(async () => !(await tab.rows()).join().includes('Your shot'));
  }
  await tab.sees('You won');
  await tab.tap('rematch');
  await host.sees('Guest wants a rematch', 'stderr');
  host.type('');
});
