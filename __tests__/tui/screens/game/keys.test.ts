import { LiveGame } from '../../../../src/play/live/live-game';
import { listSavedGames } from '../../../../src/store/saved-games';
import { gridseek, lines } from '../../../support/cli';
import { visit, visitGame } from '../../../support/dashboard';
import { tempFolder } from '../../../support/folder';
import { matchOf, setupOf } from '../../../support/games';
import { ManualClock } from '../../../support/host';
import { latestGame } from '../../../support/recordings';

const movesIn = ({ folder }) => latestGame(folder).turns.map(({ move }) => move);
const nearRescue = setupOf('rescue', 'classic', { size: 9, attempts: 5, rescuer: '3,6', disabled: '2,7' });

test.each(['rescue', 'battleship', 'sugar'])(
  'in %s, neither the wheel, Alt, q nor an unasked answer moves or leaves',
  async (name) => {
    const user = await visitGame(setupOf(name), { seed: '1' });
    await user.press(
      'wheel-up',
      'wheel-down',
      '\x1b\x1b[D',
      '\x1b[1;3D',
      '\x1b\r',
      'o',
      'y',
      'n',
      ...(name === 'rescue' ? [] : ['q']),
    );
    expect([movesIn(user), user.panel('Status')]).toEqual([[], expect.stringContaining('Coach')]);
    await user.press('esc');
    expect(user.panel('Menu')).toContain('Rescue');
  },
);

test('a terminal is told not to send the wheel as arrow keys', async () => {
  const user = await visit(undefined, { terminal: { mouse: false } });
  expect(user.bytes).toContain('\x1b[?1007l');
});

describe('a held key', () => {
  test('wins the game, and leaves the result on the screen', async () => {
    const user = await visitGame(nearRescue);
    await user.hold('q');
    expect([user.panel('You won'), user.text.includes('does nothing')]).toEqual([
      expect.stringContaining('rescued'),
      false,
    ]);
  });

  test('opens one screen, and neither starts a game nor probes', async () => {
    const user = await visit();
    await user.hold('enter');
    expect([user.panel('Set up'), listSavedGames(user.folder)]).toEqual([
      expect.stringContaining('Preset'),
      [],
    ]);
    await user.press('left');
    await user.hold('enter');
    expect(user.panel('Status')).toContain('Probes 0');
  });

  test('goes on repeating where its meaning stays', async () => {
    const user = await visitGame(setupOf('rescue', 'winnable', { attempts: 99 }), { seed: '1' });
    await user.hold('w', 9);
    expect(movesIn(user)).toHaveLength(10);
  });

  test('is told from a key that is pressed twice', async () => {
    const user = await visit();
    await user.send('\r\r');
    expect(user.text).toContain('place your fleet');
  });
});

test('Caps Lock answers a question', async () => {
  const user = await visitGame(setupOf('sugar'));
  await user.press('g', 'Y');
  expect(user.panel('You lost')).toContain('gave up');
});

test.each([
  ['в', /"в" does nothing here\. Is the keyboard on another layout\?/],
  ['x', /"x" does nothing here\. Keys that work: ←→↑↓ qezc/],
  ['\x1b[15~', /That key does nothing here/],
])('the idle key %j says so', async (key, message) => {
  const user = await visitGame(nearRescue);
  await user.press(key);
  expect(user.text).toMatch(message);
});

test('a keypad steers in Sugar, and a lower-case cell is typed, not stepped', async () => {
  const user = await visitGame(setupOf('sugar', 'classic', { predators: 0 }), { seed: '2' });
  await user.press(...'42685', '\x1b[E', 'b2');
  expect(movesIn(user).join()).toBe('left,down,right,up,wait,wait');
});

test("no key of Sugar's battle is a key of the jungle", () => {
  const setup = setupOf('sugar', 'tesseract', { battle: true });
  const { view } = matchOf(setup);
  const { controls } = setup.game.present(setup.options);
  const meanings = new Map(controls.keys(view).flatMap(({ keys, text }) => keys.map((key) => [key, text])));
  const clashes = controls
    .keys({ ...view, battle: {} })
    .filter(({ keys, text }) => keys.some((key) => (meanings.get(key) ?? text) !== text));
  expect([meanings.size > 20, clashes]).toEqual([true, []]);
});

test('Alt-b in a field goes a word back, and the form stays', async () => {
  const user = await visit();
  await user.click('Settings');
  await user.press('Ada Byron', '\x1bb', 'A. ');
  expect(user.panel('Set up')).toContain('Ada A. Byron');
});

test.each([
  ['Tab', ['tab']],
  ['the wheel', ['wheel-down']],
  ['Shift and an arrow', ['\x1b[1;2B']],
])('in play, %s reaches the row that is cropped, and spends no move', async (_how, keys) => {
  const user = await visitGame(
    setupOf('rescue', 'classic', { size: 20, attempts: 9, rescuer: '5,20', disabled: '5,0' }),
  );
  const showsShip = () => user.rows.some((row) => row.slice(0, 46).includes('◆'));
  expect(showsShip()).toBe(false);
  await user.press(...keys);
  expect([showsShip(), movesIn(user)]).toEqual([true, []]);
});

test('m is sound and o is the coach, wherever either works', async () => {
  const user = await visitGame(setupOf('battleship'), { seed: '1' });
  const labels = [];
  const look = () =>
    labels.push(
      ...user.app.top
        .bindings()
        .flatMap(({ keys, label }) => (keys.some((key) => 'mo'.includes(key)) ? `${keys} ${label}` : [])),
    );
  for (const keys of [
    [],
    ['g', 'y'],
    ['r'],
    ['o'],
    ['enter'],
    ['esc', 'esc', ...Array(5).fill('down'), 'enter', 'enter'],
  ]) {
    await user.press(...keys);
    look();
  }
  expect([user.rows[0], new Set(labels)]).toEqual([
    expect.stringContaining('game 1 of'),
    new Set(['o coach', 'r,o replay and review', 'o story', 'm sound']),
  ]);
});

test('the second half of a double click does not probe the board that the first has opened', async () => {
  const user = await visit(undefined, { size: [140, 45] });
  await user.press('enter', 'left');
  await user.click('  Play  ');
  await user.send(user.lastSent);
  expect(user.panel('Status')).toContain('Probes 0');
  await user.wait(500);
  await user.send(user.lastSent);
  expect(user.panel('Status')).toContain('Probes 1');
});

describe('a move that can only do harm', () => {
  /** With a predator just to the right. */
  async function besidePredator() {
    const folder = tempFolder();
    const board = { camp: 0, sugar: 99, predators: [1], poachers: [], walls: [], pits: [] };
    const game = {
      setup: setupOf('sugar', 'classic', { predators: 1 }),
      player: 'Ada',
      seed: '1',
      isSeedChosen: true,
      board,
    };
    return visit({ screen: 'play', live: LiveGame.start(folder, new ManualClock(), game) }, { folder });
  }

  test('waits for the same key again', async () => {
    const user = await besidePredator();
    await user.press('right');
    expect([movesIn(user), user.text]).toEqual([[], expect.stringContaining('A predator is on B1')]);
    await user.press('right');
    expect(movesIn(user)).toEqual(['right']);
  });

  test('is not made by holding the key down', async () => {
    const user = await besidePredator();
    await user.hold('right');
    expect(movesIn(user)).toEqual([]);
  });

  test('includes a shot at shaded water, which plain mode takes at once', async () => {
    const setup = setupOf('battleship', 'russian');
    const { start } = matchOf(setup, '1').state.secret.layout.at(-1);
    const [boat, beside] = [start, start % 10 === 0 ? start + 1 : start - 1].map((cell) =>
      setup.rules.writeMove(cell),
    );
    const user = await visitGame(setup, { seed: '1' });
    await user.type(boat, beside);
    expect([movesIn(user), user.text]).toEqual([[boat], expect.stringContaining('No ship can be on')]);
    await user.type(beside);
    expect(movesIn(user)).toEqual([boat, beside]);
    const { stdout } = await gridseek('play battleship --preset russian --seed 1', {
      stdin: lines(boat, beside),
    });
    expect(stdout).toContain(`${beside} miss`);
  });
});

test('a click anywhere on the pause screen goes on', async () => {
  const user = await visitGame(setupOf('rescue'), { seed: '1' });
  await user.press('p');
  await user.clickAt(40, 12);
  expect(user.text).toContain('Status');
});

test('a game with its rules given asks only for a name, and only once', async () => {
  const start = (folder) =>
    visitGame(setupOf('sugar', 'wild'), { name: undefined, preset: 'wild' }, { folder, animation: true });
  const user = await start();
  expect(user.panel('Set up')).toMatch(/^▸ Name +Player +Play /);
  await user.press('enter');
  expect(user.rows[0]).toContain('wild · Player');
  expect((await start(user.folder)).text).toContain('Status');
});
