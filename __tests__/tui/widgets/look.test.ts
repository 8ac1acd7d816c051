import { Grid } from '../../../src/core/game/grid';
import { widthOf } from '../../../src/core/text/width';
import { FIRE, hullOf, SPLASH } from '../../../src/games/battleship/presentation/sprites';
import * as battleshipSprites from '../../../src/games/battleship/presentation/sprites';
import * as rescueSprites from '../../../src/games/rescue/presentation/sprites';
import { FOOTPRINTS } from '../../../src/games/sugar/presentation/sprites';
import * as sugarSprites from '../../../src/games/sugar/presentation/sprites';
import { listSavedGames } from '../../../src/store/saved-games';
import { tickStep } from '../../../src/tui/screens/race/histogram';
import { castRows } from '../../../src/tui/widgets/board/legend';
import { visit, visitGame } from '../../support/dashboard';
import { matchOf, movesOf, recordingOf, setupOf } from '../../support/games';
import { latestGame } from '../../support/recordings';
import { frameOf } from '../../support/tour';

const battleship = setupOf('battleship');
const layout = [0, 20, 40, 60, 80].map((start) => ({ start, step: 1 }));

function seaAfter(probes) {
  const match = matchOf(battleship, 'test', layout);
  for (const cell of probes) match.play(cell);
  const { painter } = battleship.game.present(battleship.options);
  return {
    painter,
    view: match.view,
    tileAt: (x, y, secret) => painter.picture(match.view, secret).tile(x, y, 0),
    secret: match.state.secret,
  };
}

describe('the sea', () => {
  test('names the ship on a fire while another burns, and shows a hull only once it is sunk or revealed', () => {
    const { tileAt, secret } = seaAfter([20, 80, 81, 99]);
    expect([tileAt(0, 2).sprites, tileAt(0, 2).tag]).toEqual([[FIRE], undefined]);
    expect(seaAfter([20, 0]).tileAt(0, 2)).toMatchObject({ sprites: [FIRE], tag: { text: 'B' } });
    expect([tileAt(0, 8).sprites, tileAt(1, 8).sprites].flat()).toEqual(hullOf(2, false, 'sunk'));
    expect(tileAt(9, 9).sprites).toEqual([SPLASH]);
    expect(tileAt(1, 2).sprites).toEqual([]);
    expect(tileAt(1, 2, secret).sprites).toEqual([hullOf(4, false, 'afloat')[1]]);
  });

  test('has a fleet that says what is left, and a sinking that bursts from the whole ship', () => {
    const { painter, view } = seaAfter([20, 80, 81]);
    const { aside, portraits } = painter.cast(view);
    expect([aside, portraits.map(({ note }) => note ?? '').join()]).toEqual(['4 afloat', ',,,,sunk']);
    const blasts = painter
      .effect([{ type: 'probe', cell: 81, ship: 4 }], view)
      .filter(({ shape }) => shape === 'blast');
    expect(blasts.map(({ spot, delay }) => [spot.x, delay > 0])).toEqual([
      [0, true],
      [1, false],
    ]);
  });
});

test.each([
  ['Battleship', battleshipSprites],
  ['Sugar', sugarSprites],
  ['Rescue', rescueSprites],
])("%s's drawings are square and largest first", (_game, module) => {
  const pieces = Object.values(module).filter((sprite) => sprite?.chip);
  expect(pieces.length).toBeGreaterThan(1);
  for (const { drawings } of pieces) {
    expect(drawings.map((rows) => rows.length)).toEqual(
      drawings.map((rows) => rows.length).sort((a, b) => b - a),
    );
    expect(drawings.flatMap((rows) => rows.filter((row) => row.length !== rows.length))).toEqual([]);
  }
});

test('in the jungle, searched cells remember their warmth, and the cells beside a predator are marked', () => {
  const setup = setupOf('sugar');
  const { recording, match } = recordingOf(setup, '5', movesOf(setup, '5').slice(0, 11));
  const { tile } = setup.game.present(setup.options).painter.picture(match.view);
  const grid = new Grid(10);
  const tileOf = (cell) => tile(...grid.coordinates(cell), 0);
  const felt = new Map(recording.turns.map(({ events }) => [events[0].to, events.at(-1).warmth]));
  const taken = [undefined, match.view.player, match.view.camp, ...match.view.predators];
  const trail = [...felt].filter(([cell]) => !taken.includes(cell));
  expect(new Set(trail.map(([, warmth]) => warmth)).size).toBeGreaterThan(1);
  expect(trail.map(([cell]) => tileOf(cell).sprites[0])).toEqual(
    trail.map(([, warmth]) => FOOTPRINTS[warmth]),
  );
  const marked = [...Array(100).keys()].filter((cell) => tileOf(cell).tag?.text === '!');
  expect(new Set(marked)).toEqual(
    new Set(
      match.view.predators.flatMap((cell) => grid.neighbours(cell)).filter((cell) => !taken.includes(cell)),
    ),
  );
});

describe.each([
  [80, 24, 4],
  [120, 30, 5],
  [140, 45, 8],
])('at %ix%i', (columns, rows, tile) => {
  const size = [columns, rows];

  test.each([['battleship'], ['sugar'], ['rescue', 'ranges']])(
    `%s shows whole, in tiles of ${tile}`,
    async (...choice) => {
      const user = await visitGame(setupOf(...choice), { seed: '1' }, { size });
      expect(user.text).toMatch(new RegExp(`[A0] {${tile - 1}}[B1] .* [J9] `));
      expect(user.text).not.toContain('more');
    },
  );

  test('a click probes the cell whose label it is level with', async () => {
    const user = await visitGame(battleship, { seed: '1' }, { size });
    const x = user.rows.find((row) => / A +B /.test(row)).indexOf('H');
    for (const row of [1, 2, 10])
      await user.clickAt(
        x,
        user.rows.findIndex((text) => new RegExp(`^.? *${row} `).test(text)),
      );
    expect(latestGame(user.folder).turns.map(({ move }) => move)).toEqual(['(0,7)', '(1,7)', '(9,7)']);
  });
});

test('an effect is over in 400 ms, delays no key, and leaves the screen still', async () => {
  const frames = async (animation) => {
    const user = await visitGame(battleship, { seed: '1' }, { animation });
    await user.press('enter');
    const first = frameOf(user);
    await user.press('right');
    expect(user.app.top.input.cursor.x).toBe(5);
    await user.press('left');
    await user.wait(399);
    return [first === frameOf(user), user.clock.pending.size];
  };
  // The one timer that is left is the clock's.
  expect([await frames(true), await frames(false)]).toEqual([
    [false, 1],
    [true, 1],
  ]);
});

test('a move sends only the cells that changed', async () => {
  const user = await visitGame(battleship, { seed: '1' }, { size: [140, 45] });
  const whole = user.bytes.length;
  await user.press('right');
  // The crosshair leaves one column of ten, and enters another.
  expect(user.bytes.length - whole).toBeLessThan(whole / 5);
});

test('Resume is in the menu only while there is something to resume', async () => {
  const user = await visit();
  expect(user.panel('Menu')).not.toContain('Resume');
  await user.press('enter', 'left', 'enter', 'esc');
  expect([user.panel('Menu').includes('Resume'), listSavedGames(user.folder)]).toEqual([false, []]);
  await user.press('enter', 'left', 'enter', 'E5', 'enter', 'esc');
  await user.click('Resume your game');
  await user.press('g', 'y', 'esc');
  expect(user.panel('Menu')).not.toContain('Resume');
});

test('a set-up form shows the preset and a preview, and asks for what the preset leaves open', async () => {
  const user = await visit();
  await user.click('Rescue  ');
  expect([user.panel('Set up'), user.text]).toEqual([
    expect.stringMatching(/^Name Player ▸ Preset ◂ ranges ▸ Play/),
    expect.stringContaining('An example'),
  ]);
  await user.press('left');
  expect(user.panel('Set up')).toMatch(/classic ▸ Grid size - Attempts - Play/);
});

test.each([
  [0.4, 1],
  [3, 5],
  [11, 20],
  [50, 50],
  [70, 100],
])('a tick step of at least %f is %i', (least, step) => {
  expect(tickStep(least)).toBe(step);
});

describe('a large terminal', () => {
  const size = [140, 45];
  /** The share of rows that hold more than rules, in the left and in the right half. */
  const filled = (user) =>
    [0, 70].map((left) => {
      const isDrawn = (x, y) =>
        /[^ ─]/.test(user.rows[y][x]) || user.pixelsAt(x, y)[0] !== user.pixelsAt(0, 0)[0];
      const columns = Array.from({ length: 70 }, (_, x) => left + x);
      return [...user.rows.keys()].filter((y) => columns.some((x) => isDrawn(x, y))).length / size[1];
    });

  test.each([
    ['the pause', { screen: 'start', ...battleship, name: 'Ada' }, ['p']],
    ['the help', { screen: 'start', ...battleship, name: 'Ada' }, ['?']],
    ['an empty list of replays', { screen: 'library' }, []],
    ['empty scores', { screen: 'scores' }, []],
  ])('is more than half filled by %s', async (_, route, keys) => {
    const user = await visit(route, { size });
    await user.press(...keys);
    expect(Math.min(...filled(user))).toBeGreaterThan(0.5);
  });
});

test('a legend that is short of rows lists its pieces in small, and leaves none out', () => {
  const [one, two, three] = ['one', 'two', 'three'].map((label) => ({
    label,
    tiles: [{ ground: 1, sprites: [] }],
  }));
  const textsIn = (rows) =>
    castRows({ portraits: [one, two], swatches: [three] }, { width: 18, rows, tileSize: 4 }).map((row) =>
      row
        .map(({ text }) => text)
        .join('')
        .trim(),
    );
  expect([textsIn(4), textsIn(3)]).toEqual([
    ['one   two', '', '', 'three'],
    ['one     two', 'three'],
  ]);
});

test('bars are in scale, or else left out', async () => {
  const setup = setupOf('sugar', 'wild');
  const user = await visitGame(setup, { seed: '1' });
  const moves = movesOf(setup, '1');
  const lengths = () =>
    [...user.panel('Efficiency').matchAll(/([\d.]+) ([▆█░]+)/g)].map(([, value, bar]) => [
      Number(value),
      bar.length,
    ]);
  const charts = [lengths()];
  await user.type(
    ...moves.slice(
      0,
      moves.findIndex((move) => /feed|sing|tickle|hug/.test(move)),
    ),
  );
  charts.push(lengths());
  expect([user.text.includes('Feed'), charts[0].length > 1]).toEqual([true, true]);
  for (const bars of charts) {
    const [most, room] = bars.at(-1) ?? [0, Infinity];
    expect(room).toBeGreaterThanOrEqual(6);
    for (const [value, length] of bars) expect(length).toBe(Math.round((room * value) / most));
  }
});

test.each([
  ['राम', 3],
  ['สมศักดิ์', 5],
  ['李雷', 4],
])('the name %s is whole, and %i columns wide', async (name, columns) => {
  const user = await visitGame(setupOf('rescue'), { name });
  expect([widthOf(name), user.rows[0]]).toEqual([
    columns,
    expect.stringMatching(new RegExp(`${name} +00:00 $`)),
  ]);
});
