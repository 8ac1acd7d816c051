import { encode } from 'uqr';
import { nodeNetwork } from '../../../../src/node/network';
import { visit } from '../../../support/dashboard';
import {
  cellsIn,
  COLUMNS,
  fetchFrom,
  label,
  LOOPBACK,
  placeOf,
  startGuest,
  startHost,
} from '../../../support/link';
import { until } from '../../../support/processes';
import { latestGame, verify } from '../../../support/recordings';

const ONLINE = { host: { network: nodeNetwork } };

const sees = (user, pattern) =>
  until(async () => new RegExp(pattern).test((await user.settle()).text)).catch(() => {
    throw new Error(`${pattern} is not on the screen:\n${user.text}`);
  });

async function chooseOpponent(user, name) {
  await user.press('enter');
  while (!user.panel('Set up').includes(name)) await user.press('right');
}

/** From the menu, as a person would. */
async function invite(options = {}) {
  const user = await visit(undefined, { ...ONLINE, ...options });
  await chooseOpponent(user, 'invite a friend');
  await user.press('tab', 'up', 'Ada', 'up', LOOPBACK);
  // Never anywhere but on the loopback address.
  expect(user.panel('Set up')).toContain(`Listen on ${LOOPBACK}`);
  await user.press('enter');
  return { user, link: /http:\S+/.exec(user.text)[0] };
}

test('the host shows the link, as a QR code where it fits, and copies it; leaving stops the listening', async () => {
  const { user, link } = await invite();
  const { data } = encode(link, { ecc: 'L', border: 3 });
  const { x, y } = user.find(link);
  const isDarkAt = (column, row) => user.pixelsAt(x + column, y + 2 + (row >> 1))[row % 2] === 16;
  expect(data.map((row, down) => row.map((_, across) => isDarkAt(across, down)))).toEqual(data);
  await user.resize(60, 20);
  expect([user.text.includes(link), user.text.includes('▀')]).toEqual([true, false]);
  await user.press('y');
  expect([user.copied, (await fetchFrom(link)).status]).toEqual([link, 200]);
  await user.press('esc');
  await expect(fetchFrom(link)).rejects.toMatchObject({ code: 'ECONNREFUSED' });
});

test('two dashboards meet by their forms, say whose turn it is, play to the end, and rematch with one key', async () => {
  const { user: ada, link } = await invite({ letters: true });
  const bob = await visit(undefined, { ...ONLINE, letters: true });
  await chooseOpponent(bob, 'join a friend');
  await bob.press('up', 'Bob', 'up', link, 'enter');
  await Promise.all([sees(ada, 'Ada, place your fleet'), sees(bob, 'against Ada')]);
  await ada.press('enter');
  await ada.type('a1');
  expect(ada.text).toContain('It is not your turn. Bob is placing ships');
  await bob.press('enter');
  await sees(bob, 'Ada is aiming');

  const [own, targets] = [ada, bob].map(({ folder }) => cellsIn(latestGame(folder).header.board[0]));
  const misses = [...Array(100).keys()].filter((cell) => !own.includes(cell));
  for (const [shot, cell] of targets.entries()) {
    await sees(ada, 'Your shot');
    await ada.type(label(cell));
    if (shot === 16) break;
    await sees(bob, 'Your shot');
    await bob.type(label(misses[shot]));
  }
  await Promise.all([sees(ada, /You won[^]*Against friend: 1 win/), sees(bob, 'You lost')]);
  expect([ada, bob].map(({ folder }) => verify(latestGame(folder)))).toEqual([true, true]);

  await sees(bob, 'n rematch');
  await bob.press('n', 'enter');
  await Promise.all([sees(ada, 'Bob wants a rematch'), sees(bob, 'Ada is asked for a rematch')]);
  await ada.press('n', 'enter');
  await Promise.all([sees(bob, 'Your shot'), sees(ada, 'Bob is aiming')]);
  bob.close();
  await sees(ada, 'Bob is away');
});

test('a hosted duel goes on beneath the link, and resumes from the menu at the same link, with its shot still in the air', async () => {
  const { user, link } = await invite({ letters: true });
  const guest = startGuest(link, [], { typed: true });
  await sees(user, 'place your fleet');
  await user.press('enter');
  await guest.sees('Ada is aiming', 'stderr');
  await guest.kill();
  await sees(user, 'Your turn. Bob is away');
  await user.type('a1');
  await user.press('esc');
  expect(user.text).toContain(link);
  await user.press('esc');
  await user.click('Resume');
  expect(user.board.match(/\+/g)).toHaveLength(1);
  startGuest(link, [], { dataDir: guest.dataDir });
  await sees(user, 'You hit the Carrier at A1');
  await user.type('give up');
  await sees(user, 'You lost');
  await user.press('r');
  user.app.go({ screen: 'finished game', recording: latestGame(user.folder) });
  await user.press('home', 't');
  expect(user.text).toContain('cannot be taken over');
});

test("a guest's fleet that does not suit the host's rules is placed by hand instead", async () => {
  const host = startHost(['--fleet', '3,2', '--place', 'random']);
  const user = await visit(
    { screen: 'meet', meeting: { role: 'guest', address: await host.link(), place: placeOf(COLUMNS) } },
    ONLINE,
  );
  await sees(user, /place your fleet[^]*--place has 5 ships/);
});

test('where there is no network, the form offers no link', async () => {
  const user = await visit();
  await user.press('enter');
  const choices = new Set();
  for (let step = 0; step < 15; step++) {
    choices.add(/◂ (.*?) ▸/.exec(user.panel('Set up'))[1]);
    await user.press('right');
  }
  expect([...choices].filter((choice) => /friend|elsewhere/.test(choice))).toEqual(['friend', 'elsewhere']);
});
