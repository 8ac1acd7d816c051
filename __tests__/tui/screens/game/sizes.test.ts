import { resolveOptions, setUp } from '../../../../src/core/game/setup';
import { duel, opponentNamed } from '../../../../src/games/battleship/duel';
import { visit, visitGame } from '../../../support/dashboard';
import { movesOf, setupOf } from '../../../support/games';
import { latestGame } from '../../../support/recordings';

async function duelAt(size, terminal = {}) {
  const setup = setUp(duel, resolveOptions(duel, 'classic', opponentNamed('parity')));
  const request = { setup, player: 'Ada', seed: 'golden', isSeedChosen: true };
  const user = await visit({ screen: 'begin', request }, { size, terminal });
  await user.press('enter');
  await user.type(...movesOf(setupOf('battleship'), 'golden', 'hunt').slice(0, 15));
  return user;
}

/** The size of each board's tiles, read from its column labels. */
const tileSizes = (user) => [...user.text.matchAll(/A( +)B +C/g)].map(([, gap]) => gap.length + 1);
const titles = (user) => user.panels.map(({ title }) => title).toSorted();

test.each([
  [80, 24, 3, ['Moves', 'Your shot.']],
  [120, 30, 4, ['Efficiency', 'Legend', 'Moves', 'Your shot.']],
  [140, 45, 6, ['Efficiency', 'Legend', 'Moves', 'Your shot.']],
  [200, 55, 8, ['Efficiency', 'Legend', 'Moves', 'Your shot.']],
])(
  'a duel at %ix%i is two boards in tiles of %i, and says who leads',
  async (columns, rows, tile, panels) => {
    const user = await duelAt([columns, rows]);
    expect([tileSizes(user), titles(user)]).toEqual([[tile, tile], panels]);
    expect(user.text).toMatch(/2 afloat.*3 afloat/);
    expect(user.text).toContain('you lead by 4');
    const words = user.panel('Moves').split(' ');
    expect(
      words.filter(
        (word) =>
          !/^([A-J]\d+\*?|You|parity|miss|hit|sank|Carrier|Battleship|Submarine|Frigate|Destroyer)$/.test(
            word,
          ),
      ),
    ).toEqual([]);
  },
);

test.each([
  [80, 24, 4],
  [120, 30, 5],
  [200, 55, 10],
  [80, 50, 7],
  [54, 60, 5],
])('at %ix%i every game has tiles of %i, its legend, its log and its chart', async (columns, rows, tile) => {
  for (const [name, legend] of [
    ['battleship', 'Fleet'],
    ['sugar', 'Legend'],
  ]) {
    const user = await visitGame(setupOf(name), {}, { size: [columns, rows] });
    expect([tileSizes(user), titles(user)]).toEqual([[tile], ['Efficiency', legend, 'Moves', 'Status']]);
  }
});

test('on a phone a duel takes the whole width, and every row of a button can be pressed', async () => {
  const user = await duelAt([54, 60], { isTouch: true });
  expect(tileSizes(user)).toEqual([5, 2]);
  const { x, y } = user.find(' give up ');
  for (const row of [y - 1, y, y + 1]) {
    await user.clickAt(x, row);
    expect(user.panel('Are you sure?')).toContain('lose the duel');
    await user.click(' no ');
  }
  expect(latestGame(user.folder).turns).toHaveLength(30);
});

test('the crosshair lights the row and the column of the cursor, and no other water', async () => {
  const user = await visitGame(setupOf('battleship'), { seed: '1' });
  const [left, top] = [user.rows[1].indexOf('A'), 2];
  const water = (column, row) => user.pixelsAt(left + 4 * column, top + 2 * row)[0];
  const lit = [...Array(100).keys()].filter(
    (cell) => water(cell % 10, Math.floor(cell / 10)) !== water(0, 0),
  );
  expect(lit).toEqual(
    [...Array(100).keys()].filter((cell) => cell % 10 === 4 || Math.floor(cell / 10) === 4),
  );
});

test('a still screen writes nothing', async () => {
  const user = await visit({ screen: 'settings' }, { animation: true });
  const { length } = user.bytes;
  await user.wait(5000);
  expect(user.bytes).toHaveLength(length);
});
