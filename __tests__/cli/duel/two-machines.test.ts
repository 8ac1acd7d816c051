import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shipAt } from '../../../src/games/battleship/rules/fleet';
import { sealOf } from '../../../src/play/duel/link/seal';
import { gridseek } from '../../support/cli';
import { resetWorld } from '../../support/fixed-world';
import { tempDir } from '../../support/folder';
import {
  cellsIn,
  COLUMNS,
  fetchFrom,
  label,
  LENGTHS,
  LOOPBACK,
  MISSES,
  placeOf,
  rogueGuest,
  ROWS,
  startGuest,
  startHost,
  startPlayer,
  startTunnel,
} from '../../support/link';
import { until } from '../../support/processes';
import { loadRecording, review, verify } from '../../support/recordings';

const SINKING = cellsIn(COLUMNS).map(label);
const MISSING = MISSES.map(label);
const SALT = 's'.repeat(32);
const CLOSED = { taken: 4000, rubbish: 4002, flood: 4003, outOfTurn: 4004, version: 4005, tooLarge: 1009 };

const duelsOf = async ({ dataDir }) =>
  JSON.parse((await gridseek('stats --format json', { dataDir })).stdout).duels;
const shotsIn = ({ turns }) => turns.map(({ move }) => move);

test('a whole duel leaves each side an ordinary recording, and a result against "friend"', async () => {
  const files = [join(tempDir(), 'ada.jsonl'), join(tempDir(), 'bob.jsonl')];
  const host = startHost(['--record', files[0]]);
  const guest = startGuest(await host.link(), ['--record', files[1]]);
  host.type(SINKING);
  guest.type('z99', MISSING);
  expect(await Promise.all([host.exited, guest.exited])).toEqual([0, 0]);
  expect(host.stdout).toMatch(
    /^Ada against Bob[^]*You sank the Carrier at A5![^]*You win: .* 17 shots[^]*Bob's fleet: Carrier A1 to A5/,
  );
  expect(guest.stdout).toMatch(
    /Ada fires first[^]*"z99" is not a cell[^]*Ada sank your Carrier[^]*You lose[^]*Ada's fleet: Carrier A1 to E1/,
  );

  const [ours, theirs] = files.map((file) => loadRecording(file).recording);
  expect([ours.header.board, theirs.header.board]).toEqual([
    [ROWS, COLUMNS],
    [COLUMNS, ROWS],
  ]);
  expect(shotsIn(ours)).toEqual(shotsIn(theirs));
  expect([ours, theirs].map((recording) => [verify(recording), review(recording).moves.length])).toEqual([
    [true, 17],
    [true, 16],
  ]);
  expect(review(theirs).summary.skill).toBeGreaterThan(0);
  expect((await gridseek(['replay', files[1]])).stdout).toMatch(
    /Turn 1, Ada: \(0,0\)\n.*\nTurn 1, You:[^]*You lose/,
  );
  expect(await Promise.all([host, guest].map(duelsOf))).toEqual([
    [{ opponent: 'friend', wins: 1, losses: 0 }],
    [{ opponent: 'friend', wins: 0, losses: 1 }],
  ]);
  expect(readFileSync(files[0], 'utf8')).not.toContain((await host.link()).split('/').at(-1));
});

test("the host's rules hold for both: a salvo is one line, and shrinks as ships sink", async () => {
  const host = startHost(['--salvo', '--preset', 'paper']);
  const guest = startGuest(await host.link());
  host.type(
    'A1 A2',
    [0, 5, 10].map((at) => SINKING.slice(at, at + 5).join(' ')),
    `${SINKING.slice(15).join(' ')} J1 J2 J3`,
  );
  guest.type(
    [
      [0, 4],
      [4, 7],
      [7, 8],
    ].map(([from, to]) => MISSING.slice(from, to).join(' ')),
  );
  await Promise.all([host.exited, guest.exited]);
  expect(host.stdout).toMatch(/this turn is 5 shots[^]*You hit a ship at A1[^]*You win: .* 17 shots/);
  expect(guest.stdout.match(/Salvo of \d/g)).toEqual(['Salvo of 4', 'Salvo of 3', 'Salvo of 1']);
  expect([host, guest].map((side) => verify(side.recording()))).toEqual([true, true]);
});

test('when the connection is cut, both are told, and the duel goes on from the same shot', async () => {
  const host = startHost();
  const tunnel = await startTunnel(await host.link());
  const guest = startGuest(tunnel.link);
  host.type(SINKING.slice(0, 3));
  guest.type(MISSING);
  await host.sees('Shot 4 >> ');
  tunnel.cut();
  await Promise.all([host.sees('Your turn. Bob is away', 'stderr'), guest.sees('Ada is away', 'stderr')]);
  host.type(SINKING.slice(3));
  await host.sees('Shot 4 >> A4');
  tunnel.isCut = false;
  await Promise.all([host.exited, guest.exited]);
  expect(shotsIn(host.recording())).toHaveLength(33);
  expect(shotsIn(guest.recording())).toEqual(shotsIn(host.recording()));
});

test('two people, in one data folder: a wait hears "map" and "quit", giving up ends a prompt, and a rematch swaps who starts', async () => {
  const dataDir = tempDir();
  const host = startHost([], { typed: true, dataDir });
  const link = await host.link();
  let guest = startGuest(link, [], { typed: true, dataDir });
  await guest.sees('Ada is aiming', 'stderr');
  guest.type('a1', 'map', 'quit');
  expect([await guest.exited, guest.stdout, guest.stderr]).toEqual([
    0,
    expect.stringMatching(/It is not your turn[^]*Your fleet:/),
    expect.stringContaining('Saved. Go on with'),
  ]);

  guest = startPlayer(['--join', link], { typed: true, dataDir });
  await guest.sees('Ada is aiming', 'stderr');
  guest.type('give up');
  await guest.sees('Rematch');
  guest.type('y', 'random');
  await host.sees(/Shot 1 >> \nYou win: Bob gave up[^]*Bob's fleet: Carrier A1 to A5[^]*Rematch/);
  await host.sees('Bob wants a rematch', 'stderr');
  host.type('y', 'random');
  await Promise.all([host.sees('Bob fires first'), guest.sees(/You lose[^]*Shot 1 >> /)]);
  host.type('quit');
  guest.type('quit');
});

describe('what crosses the wire before the end', () => {
  /** Every message, with the page, up to the last shot of a duel in which nobody hits the Destroyer. */
  async function wireOf(hostsFleet, guestsFleet) {
    resetWorld('the same seeds');
    const host = startHost(['--place', placeOf(hostsFleet), '--seed', 'host-seed']);
    const tunnel = await startTunnel(await host.link());
    const guest = startGuest(tunnel.link, ['--place', placeOf(guestsFleet), '--seed', 'guest-seed']);
    host.type(SINKING.slice(0, 15));
    guest.type(cellsIn(ROWS).slice(0, 15).map(label));
    await host.sees('Shot 16 >> ');
    await guest.sees('You sank the Frigate');
    const page = (await fetchFrom(tunnel.link)).body;
    const messages = [tunnel.fromHost, tunnel.fromGuest].map((texts) =>
      [...new Set(texts)].map((text) => JSON.parse(text)),
    );
    host.type('give up');
    await Promise.all([host.exited, guest.exited]);
    return { page, messages };
  }

  test('is the same wherever an unhit ship lies, apart from keys that are new each time', async () => {
    const moved = [ROWS, COLUMNS].map((fleet) => fleet.with(4, { start: 98, step: 1 }));
    const runs = [await wireOf(ROWS, COLUMNS), await wireOf(ROWS, COLUMNS), await wireOf(...moved)];
    const keys = new Set();
    const [first, ...others] = runs.map(({ page, messages }) => ({
      page,
      // The first hello may or may not have overtaken the seal.
      said: messages.map((side) =>
        side
          .filter(({ statement }) => statement.seal)
          .map(({ seat, statement: { seal, ...statement }, ...rest }) => {
            for (const key of [seat, seal].filter(Boolean)) keys.add(key);
            return { ...rest, statement };
          }),
      ),
    }));
    expect(first.said.map(({ length }) => length)).toEqual([31, 31]);
    for (const other of others) expect(other).toEqual(first);
    // Even with the same fleets, seeds and `Math.random`, so no seal can be looked up or worked out again.
    expect(keys.size).toBe(3 * runs.length);

    const everything = runs.flatMap(({ messages }) => messages.flat());
    const fields = new Set(JSON.stringify(everything).match(/\w+(?=":)/g));
    expect([...fields].sort().join(' ')).toBe(
      'after again against answers cell cells fleet gridseek list name opponent round rules seal seat ship size statement until volley',
    );
    expect(JSON.stringify(everything)).not.toContain('-seed');
    expect(new Set(everything.map(({ rules }) => rules?.fleet.join()))).toEqual(
      new Set([LENGTHS.join(), undefined]),
    );
  });
});

describe('a guest that', () => {
  const sealed = (fleet) => sealOf('guest', { fleet, salt: SALT });

  /** It answers by one fleet, and fires only misses, until the host's shots are spent. */
  async function playAgainst(host, shots, { answersBy, seal, shows }) {
    const rogue = await rogueGuest(await host.link());
    rogue.say({ seal });
    host.type(shots.map(label));
    for (const [after, cell] of shots.entries()) {
      await rogue.hears(({ volley }) => volley?.after === after);
      const answers = { after, list: [{ cell, ship: shipAt(LENGTHS, answersBy, cell) }] };
      const isLast = after === shots.length - 1;
      rogue.say(
        isLast
          ? { answers, shown: { fleet: shows, salt: SALT } }
          : { answers, volley: { after, cells: [MISSES[after]] } },
      );
    }
    await rogue.hears(({ isOver }) => isOver);
    rogue.say({ isOver: true });
    expect([await host.exited, verify(host.recording())]).toEqual([0, true]);
    return host.stdout;
  }

  const MOVED = COLUMNS.with(0, { start: 1, step: 10 });
  const OVERLAPPING = COLUMNS.with(4, COLUMNS[0]);

  test('is honest is believed', async () => {
    const stdout = await playAgainst(startHost(), [0, 1], {
      answersBy: COLUMNS,
      seal: sealed(COLUMNS),
      shows: COLUMNS,
    });
    expect(stdout).toContain('You win: Eve gave up.');
  });

  test.each([
    [
      'moves a ship',
      { answersBy: MOVED, seal: sealed(COLUMNS), shows: MOVED },
      'Eve showed another fleet than the one that was sealed',
    ],
    [
      'lies about a hit',
      { answersBy: MOVED, seal: sealed(COLUMNS), shows: COLUMNS },
      'Eve called A1 a miss, but it was a hit on the Carrier.',
    ],
    [
      'hides one ship under another',
      { answersBy: OVERLAPPING, seal: sealed(OVERLAPPING), shows: OVERLAPPING },
      'Eve showed a fleet that the rules do not allow.',
    ],
  ])('%s loses, and the host is told why', async (_, rogue, why) => {
    const host = startHost();
    expect(await playAgainst(host, [0, 1], rogue)).toMatch(
      new RegExp(`${why}.*\\nYou win: Eve cheated[^]*Eve's fleet: not known`),
    );
    expect(await duelsOf(host)).toEqual([{ opponent: 'friend', wins: 1, losses: 0 }]);
    expect(review(host.recording()).moves).toHaveLength(2);
  });

  test('has sunk the host by lying loses all the same', async () => {
    const host = startHost();
    const rogue = await rogueGuest(await host.link());
    rogue.say({ seal: sealed(COLUMNS) });
    const shots = [0, ...MISSES];
    host.type(shots.map(label));
    for (const [after, cell] of cellsIn(ROWS).entries()) {
      await rogue.hears(({ volley }) => volley?.after === after);
      rogue.say({
        answers: { after, list: [{ cell: shots[after], ship: -1 }] },
        volley: { after, cells: [cell] },
      });
    }
    await rogue.hears(({ shown }) => shown);
    await host.sees("Waiting to see Eve's fleet", 'stderr');
    rogue.say({ shown: { fleet: COLUMNS, salt: SALT }, isOver: true });
    await host.exited;
    expect(host.stdout).toMatch(/Eve called A1 a miss.*\nYou win: Eve cheated/);
  });

  test('gives an answer that no fleet could is caught at once', async () => {
    const host = startHost(['--preset', 'paper']);
    const rogue = await rogueGuest(await host.link());
    rogue.say({ seal: sealed(COLUMNS) });
    host.type('a1');
    await rogue.hears(({ volley }) => volley);
    rogue.say({ answers: { after: 0, list: [{ cell: 0, ship: 99, sank: 0 }] }, isOver: true });
    await host.exited;
    expect(host.stdout).toMatch(
      /Eve called A1 the sinking of the Carrier, which cannot be true. .*\nYou win/,
    );
  });

  test('misbehaves is cut off, learns nothing by it, and changes nothing', async () => {
    const host = startHost();
    const link = await host.link();
    const seal = sealed(COLUMNS);
    const answers = { after: 0, list: [{ cell: 99, ship: -1 }] };
    async function closingCodeAfter(misdeed, news = {}) {
      const rogue = await rogueGuest(link);
      rogue.say({ seal, ...news });
      await rogue.hears((statement) => statement.seal);
      misdeed(rogue);
      const code = await rogue.closed;
      expect(rogue.heard.filter(({ statement }) => statement.answers ?? statement.shown)).toEqual([]);
      return code;
    }
    const saying = (news) => (rogue) => rogue.say(news);
    const sending = (data) => (rogue) => rogue.socket.send(data);

    expect(await closingCodeAfter(saying({ volley: { after: 0, cells: [0] } }))).toBe(CLOSED.outOfTurn);
    await host.sees("Eve's program fired out of turn, and was cut off", 'stderr');
    for (const misdeed of [
      sending('not JSON'),
      sending(Buffer.from([0xff, 0x00])),
      sending('{"gridseek":1}'),
      saying({ answers }),
      saying({ seal: sealed(ROWS) }),
      saying({ round: 1 }),
    ])
      expect(await closingCodeAfter(misdeed)).toBe(CLOSED.rubbish);
    expect(await closingCodeAfter(sending('{"gridseek":2}'))).toBe(CLOSED.version);
    expect(await closingCodeAfter(sending('x'.repeat(5000)))).toBe(CLOSED.tooLarge);
    expect(await closingCodeAfter((rogue) => Array.from({ length: 5000 }, () => rogue.say()))).toBe(
      CLOSED.flood,
    );

    host.type('j10');
    await host.sees('J10|j10');
    for (const cells of [[100], [0, 1]])
      expect(await closingCodeAfter(saying({ answers, volley: { after: 0, cells } }))).toBe(CLOSED.rubbish);
    expect(shotsIn(host.recording())).toEqual(['(9,9)']);

    const reformed = await rogueGuest(link);
    reformed.say({ seal, answers, volley: { after: 0, cells: [0] } });
    await host.sees('Eve hit your Carrier at A1');
  });

  test('has a name full of escapes is shown it as text', async () => {
    const host = startHost();
    const rogue = await rogueGuest(await host.link(), { name: '\x1b[2J\u202e{bold}Eve\n' });
    rogue.say({ seal: sealed(COLUMNS) });
    await host.sees(/Ada against \[2J\{bold\}Eve, [^]*Shot 1/);
    expect(host.stdout + host.stderr).not.toContain('\x1b');
  });
});

test("without the secret a visitor gets nothing, with it only the page, and nobody can take the guest's seat", async () => {
  const host = startHost();
  const link = await host.link();
  const { origin, pathname } = new URL(link);
  const wrong = `/${'a'.repeat(20)}`;
  for (const path of [
    '/',
    wrong,
    pathname.slice(0, -1),
    '/package.json',
    `${pathname}/../package.json`,
    `${pathname}/applet.html`,
  ])
    expect(await fetchFrom(link, path)).toMatchObject({ status: 404, body: '' });
  expect((await fetchFrom(link, pathname, 'POST')).status).toBe(404);
  await expect(rogueGuest(origin + wrong)).rejects.toThrow('404');
  const lost = startGuest(origin + wrong);
  expect([await lost.exited, lost.stderr]).toEqual([1, expect.stringContaining('no duel is at that link')]);
  expect(await fetchFrom(link, `${pathname}?from=chat`)).toMatchObject({
    status: 200,
    headers: { 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' },
    body: expect.stringContaining("default-src 'none'; connect-src 'self';"),
  });

  // Rubbish takes no seat.
  const babbler = await rogueGuest(link);
  babbler.socket.send('hello');
  await babbler.closed;
  const guest = startGuest(link);
  host.type('a1');
  await guest.sees('Shot 1');
  await guest.kill();
  const intruder = await rogueGuest(link);
  intruder.say();
  expect([await intruder.closed, intruder.heard]).toEqual([CLOSED.taken, []]);
  const late = startGuest(link);
  expect([await late.exited, late.stderr]).toEqual([
    1,
    expect.stringContaining('somebody else has taken the seat'),
  ]);

  const back = startPlayer(['--resume'], { dataDir: guest.dataDir });
  back.type('a1');
  await host.sees('Bob hit your Carrier at A1');
  host.type('give up');
  await until(() => back.status === 0);
});

test("a port in use is an error, and someone else's recording opens no socket", async () => {
  const host = startHost();
  const link = await host.link();
  const second = startPlayer(['--host', new URL(link).host]);
  expect([await second.exited, second.stderr]).toEqual([
    1,
    expect.stringContaining('another program is using that port'),
  ]);

  const guest = startGuest(link);
  await host.sees('Shot 1');
  const [file] = readdirSync(join(host.dataDir, 'games'));
  expect(await gridseek(['play', 'battleship', '--resume', join(host.dataDir, 'games', file)])).toMatchObject(
    {
      status: 1,
      stderr: expect.stringContaining('only from the data folder in which it began'),
    },
  );
  host.type('give up');
  await guest.exited;
});

test.each([
  [['--host', LOOPBACK, '--against', 'hunt'], '--host cannot go with --against'],
  [['--host', LOOPBACK, '--salvo', '--again'], 'not both'],
  [['--host', LOOPBACK, '--place', 'A1-A5'], '1 ship, but the fleet is'],
  [['--host', '127.0.0.1:70000'], 'give ADDRESS:PORT'],
  [['--join', 'hello'], 'is not a link to a duel'],
  [['--join', 'hello', '--size', '8'], 'The host chooses the rules'],
  [['--salvo'], 'name an opponent'],
])('%j is refused, and starts nothing', async (args, cause) => {
  const dataDir = tempDir();
  expect(await gridseek(['play', 'battleship', ...args], { dataDir })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(readdirSync(dataDir)).toEqual([]);
});

test('a result that the friend was not there to hear is passed on later', async () => {
  const host = startHost([], { typed: true });
  const link = await host.link();
  const guest = startGuest(link, [], { typed: true });
  await host.sees('Shot 1');
  await guest.kill();
  await host.sees('Bob is away', 'stderr');
  host.type('give up');
  expect([await host.exited, host.stderr]).toEqual([
    0,
    expect.stringContaining('To pass it on: gridseek play battleship --host --resume'),
  ]);

  const again = [
    startPlayer(['--host', '--resume'], { dataDir: host.dataDir }),
    startPlayer(['--resume'], { dataDir: guest.dataDir }),
  ];
  expect([await again[0].exited, await again[1].exited, again[1].stdout]).toEqual([
    0,
    0,
    expect.stringContaining('You win: Ada gave up'),
  ]);
});
