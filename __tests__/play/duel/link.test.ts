// The link on a network and disks that are made up, so that a message can be lost, or a side killed, at any moment.
import fc from 'fast-check';
import { DataError } from '../../../src/core/errors';
import { Random } from '../../../src/core/game/random';
import { resolveOptions, setUp } from '../../../src/core/game/setup';
import { duel, REMOTE_FRIEND } from '../../../src/games/battleship/duel';
import { shotsLeft } from '../../../src/games/battleship/duel/salvo';
import { Dealer } from '../../../src/games/battleship/rules/fleet';
import { Link } from '../../../src/play/duel/link';
import { linkFor } from '../../../src/play/duel/link/meetings';
import { savedLinks } from '../../../src/play/duel/link/saved-link';
import { ManualClock } from '../../support/host';
import { parseRecording, verify } from '../../support/recordings';

class Killed extends Error {}

/** After `fuse` more writes, the next kills the program. */
class Disk {
  files = new Map();
  fuse = Infinity;
  pathOf = (...names) => names.join('/');
  realPath = (path) => path;
  list = (folder) =>
    [...this.files.keys()]
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1));
  size = (path) => this.files.get(path)?.length;
  read = (path, _limit, from = 0) => [Buffer.from(this.files.get(path)).subarray(from)];
  append = (path, text) => this.replace(path, (this.files.get(path) ?? '') + text);
  replace(path, text) {
    if (this.fuse-- <= 0) throw new Killed();
    this.files.set(path, text);
  }
}

/** Messages wait in `queue` until a test delivers them. */
class Wire {
  queue = [];
  ends = [];
  onSocket;
  secret;

  listen = async (address, secret, onSocket) => {
    Object.assign(this, { secret, onSocket });
    return { address, links: [`http://host/${secret}`], close: () => undefined };
  };

  connect = async () => {
    if (!this.onSocket) throw new DataError('Nobody is there.');
    const ends = ['host', 'guest'].map((role) => ({ role, listener: undefined }));
    const [host, guest] = ends.map((end, index) => ({
      listen: (listener) => (end.listener = listener),
      send: (text) => this.queue.push([ends[1 - index], (listener) => listener.onMessage(text)]),
      close: (code) => this.queue.push([ends[1 - index], (listener) => listener.onClose(code)]),
    }));
    this.ends.push(...ends);
    this.onSocket(host);
    return guest;
  };

  /** Whatever is on its way is lost. Only the ends of these roles hear of it. */
  cut(...told) {
    this.queue = [];
    for (const end of this.ends.splice(0)) {
      if (told.includes(end.role)) end.listener.onClose(1006);
      end.listener = undefined;
    }
  }
}

async function meeting(typed = {}) {
  const wire = new Wire();
  const setup = setUp(
    duel,
    resolveOptions(duel, 'classic', { size: '5', fleet: '3,2', ...typed, ...REMOTE_FRIEND }),
  );
  const sides = Object.fromEntries(
    ['host', 'guest'].map((role) => {
      const folder = { storage: new Disk(), notify: (notice) => expect(notice).toBeUndefined() };
      return [role, { role, folder, fleet: new Dealer(setup.options).deal(new Random([role])), fired: [] }];
    }),
  );
  async function open(side, saved) {
    side.folder.storage.fuse = Infinity;
    side.clock = new ManualClock();
    side.link = new Link({ folder: side.folder, clock: side.clock, network: wire }, saved, side.role);
    await side.link.open();
  }
  /** Nothing of the old program runs again: it closes no file and no socket. */
  async function revive(side) {
    wire.cut(side.role === 'host' ? 'guest' : 'host');
    await open(side, savedLinks(side.folder)[0]);
  }
  async function attempt(side, action) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      await revive(side);
    }
  }
  async function deliver(most = Infinity) {
    for (; most > 0 && wire.queue.length > 0; most--) {
      const [end, tell] = wire.queue.shift();
      await attempt(sides[end.role], () => end.listener && tell(end.listener));
    }
  }
  async function wait(ms) {
    for (let passed = 0; passed < ms; passed += 1000) {
      for (const side of Object.values(sides)) await side.clock.advance(1000, () => side.clock.pause());
      await deliver();
    }
  }

  await open(sides.host, linkFor(sides.host.folder, { role: 'host', setup }));
  await open(sides.guest, linkFor(sides.guest.folder, { role: 'guest', address: sides.host.link.links[0] }));
  await deliver();
  for (const { link, role, fleet } of Object.values(sides))
    link.begin({ setup: link.setup, player: role, seed: role, isSeedChosen: false }, fleet);
  await deliver();
  return { ...sides, wire, revive, attempt, deliver, wait };
}

function recordingOf({ folder: { storage } }) {
  const [name] = storage.list('games');
  return parseRecording(Buffer.from(storage.files.get(`games/${name}`))).recording;
}

/** The next cells in reading order. */
function fireFor({ link }) {
  if (link.exchange?.stage !== 'our shot') return;
  const { view } = link.exchange.live;
  link.fire(Array.from({ length: shotsLeft(view) }, (_, shot) => view.moves + shot));
}

test('whatever is lost and whoever is killed, between any two writes, the duel is the one that it would have been', async () => {
  const role = fc.constantFrom('host', 'guest');
  const mishap = fc.oneof(
    fc.record({ kind: fc.constant('none') }),
    fc.record({ kind: fc.constant('cut'), after: fc.nat(2) }),
    fc.record({ kind: fc.constant('kill'), role, writes: fc.nat(6) }),
  );
  const rules = fc.constantFrom(
    {},
    { salvo: 'on' },
    { again: 'on' },
    { salvo: 'on', reports: 'sunk', apart: 'on' },
  );

  async function play(typed, mishaps) {
    const { host, guest, wire, attempt, deliver, wait, ...rest } = await meeting(typed);
    for (let step = 0; !(host.link.isOver && guest.link.isOver); step++) {
      if (step > 400) throw new Error(`Stuck: ${host.link.status} ${guest.link.status}`);
      // Mishaps must end, or a side that is always killed at its first write would never get on.
      const { kind, role, writes, after } = step < 200 ? mishaps[step % mishaps.length] : { kind: 'none' };
      if (kind === 'kill') ({ host, guest, ...rest })[role].folder.storage.fuse = writes;
      for (const side of [host, guest]) await attempt(side, () => fireFor(side));
      await deliver(after);
      if (kind === 'cut') wire.cut('host', 'guest');
      for (const side of [host, guest]) side.folder.storage.fuse = Infinity;
      await wait(1000);
    }
    return [host, guest].map(recordingOf).map((recording) => ({
      isVerified: verify(recording),
      board: recording.header.board,
      turns: recording.turns.map(({ events }) => events),
    }));
  }

  await fc.assert(
    fc.asyncProperty(rules, fc.array(mishap, { minLength: 1, maxLength: 7 }), async (typed, mishaps) => {
      const calm = await play(typed, [{ kind: 'none' }]);
      expect(calm.map(({ isVerified, board }) => [isVerified, board.includes(null)])).toEqual([
        [true, false],
        [true, false],
      ]);
      expect(await play(typed, mishaps)).toEqual(calm);
    }),
    { numRuns: 40 },
  );
});

test('a quiet link stays up, and one that has died without a word is noticed by both and mended', async () => {
  const { host, guest, wire, wait } = await meeting();
  await wait(60_000);
  expect([wire.ends.length, host.link.status, guest.link.status]).toEqual([
    2,
    'Your turn.',
    'host is aiming…',
  ]);
  const { onSocket } = wire;
  wire.cut();
  wire.onSocket = undefined;
  fireFor(host);
  await wait(13_000);
  expect([host.link.status, guest.link.status]).toEqual(['guest is away.', 'host is away.']);
  wire.onSocket = onSocket;
  await wait(1000);
  expect([host.link.status, guest.link.status]).toEqual(['guest is aiming…', 'Your turn.']);
});

test('giving up needs nobody, and the friend hears of it on coming back', async () => {
  const { host, guest, wire, wait } = await meeting();
  wire.cut('host', 'guest');
  guest.link.giveUp();
  expect([
    recordingOf(guest).stateAfter().view.outcome.ending,
    recordingOf(guest).header.board[1],
    verify(recordingOf(guest)),
  ]).toEqual(['gave up', null, true]);
  await wait(1000);
  expect([recordingOf(host).stateAfter().view.outcome.ending, recordingOf(host).header.board[1]]).toEqual([
    'conceded',
    guest.fleet,
  ]);
});

test('a side that gives up is not kept waiting for a fleet that is never shown', async () => {
  const { host, wire } = await meeting();
  host.link.giveUp();
  wire.queue = [];
  expect(host.link.status).toBe("Waiting to see guest's fleet…");
  await host.clock.advance(5000);
  expect(host.link.isOver).toBe(true);
});

test('a player who moves a ship in the saved game loses, on both machines', async () => {
  const { host, guest, revive, wait } = await meeting();
  const { files } = guest.folder.storage;
  const path = [...files.keys()].find((name) => name.startsWith('games/'));
  files.set(path, files.get(path).replace(JSON.stringify(guest.fleet), JSON.stringify(host.fleet)));
  await revive(guest);
  await wait(1000);
  host.link.giveUp();
  await wait(1000);
  expect(
    [host, guest]
      .map(recordingOf)
      .map((recording) => [recording.stateAfter().view.outcome.won, recording.findNote('foul').cause]),
  ).toEqual([
    [true, expect.stringContaining('guest showed another fleet')],
    [false, expect.stringContaining('Your fleet is not the one that you sealed')],
  ]);
});
