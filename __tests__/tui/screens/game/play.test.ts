import { Grid } from '../../../../src/core/game/grid';
import { count } from '../../../../src/core/text';
import { listSavedGames } from '../../../../src/store/saved-games';
import { visit, visitGame } from '../../../support/dashboard';
import { movesOf, setupOf } from '../../../support/games';
import { latestGame } from '../../../support/recordings';

const latest = ({ folder }) => latestGame(folder);
const winningMoves = (user) => movesOf(latest(user).setup, latest(user).header.seed);

test('the home screen has its four panels, and a strategy plays the highlighted game until it rests', async () => {
  const user = await visit(undefined, { animation: true });
  expect(user.panel('Menu')).toContain('▸ Battleship');
  expect(user.panel('Efficiency')).toMatch(/strategic 43.6 ▆.*density.*parity.*hunt.*sweep.*random/);
  const before = [user.board, user.panel('Moves')];
  await user.wait(1000);
  expect(user.board).not.toBe(before[0]);
  expect(user.panel('Moves')).not.toBe(before[1]);
  await user.wait(31_000);
  expect(user.clock.pending.size).toBe(0);
});

test('a newcomer sets up Rescue, wins it, sees the score and opens its replay', async () => {
  const user = await visit();
  await user.press('down', 'down', 'enter', 'up', 'Zoë 李雷', 'enter');
  expect(user.rows[0]).toContain('Rescue · ranges · Zoë 李雷');
  expect(user.text).not.toContain(latest(user).header.seed);

  await user.type(...winningMoves(user));
  const { points } = latest(user).stateAfter().view.outcome;
  expect(user.text).toContain(count(points, 'point'));
  expect(user.panel('You won')).toContain('You beat 1 of 2 strategies, and tied with 1.');
  expect(user.panel('You won')).toContain('your first score');
  expect(user.panel('On this board')).toMatch(/you.*navigator.*random +lost/);
  expect(user.text).toContain(latest(user).header.seed);

  await user.press('esc');
  await user.click('Your record');
  await user.click('high scores');
  expect(user.text).toMatch(new RegExp(`1 {2}Zoë 李雷 +${points}`));
  await user.press('enter');
  expect(user.rows[0]).toContain('Replay · Rescue');
});

test.each([
  ['arrows and qezc', ['left', 'right', 'up', 'down', 'q', 'z', 'e', 'c']],
  ['Caps Lock', [...'HLKJQZEC']],
  ['a keypad without Num Lock', ['left', 'right', 'up', 'down', 'home', 'end', '\x1b[5~', '\x1b[6~']],
  ['a keypad', [...'46827193']],
])("%s make Rescue's eight moves", async (_what, keys) => {
  const user = await visitGame(
    setupOf('rescue', 'classic', { size: 9, attempts: 8, disabled: '0,1', rescuer: '5,5' }),
  );
  await user.press(...keys);
  expect(
    latest(user)
      .turns.map(({ move }) => move)
      .join(),
  ).toBe('port,starboard,full up,full down,port up,port down,starboard up,starboard down');
  expect(user.panel('You lost')).toContain('No route existed');
});

test('a vast grid scrolls with the ship, points to the other, and hides it out of contact', async () => {
  const user = await visitGame(
    setupOf('rescue', 'classic', { size: 1e15, attempts: 5, disabled: '0,7', rescuer: `${1e15},0` }),
  );
  expect([user.panel('Status'), user.text]).toEqual([
    expect.stringContaining('0,7'),
    expect.stringContaining('disabled ship ←'),
  ]);
  await user.press('right');
  expect(user.text).toContain('out of range');
  expect(user.text).not.toMatch(/0,7|disabled ship ←/);
});

test('Battleship is played by cursor, by click and by typing, and a repeat costs nothing', async () => {
  const user = await visitGame(setupOf('battleship'), { seed: '1' });
  await user.press('right', 'j', 'enter', 'enter');
  expect(user.text).toContain('F6 has been probed already');
  const origin = { x: user.rows[1].indexOf('A'), y: 2 };
  await user.clickAt(origin.x + 4 * 7, origin.y + 2 * 2);
  await user.press('9', ',0', 'enter');
  await user.press('b7', 'enter', 'J 2', 'enter');
  await user.type('nonsense');
  expect(user.text).toContain('"nonsense" is not a cell');
  expect(latest(user).turns.map(({ move }) => move)).toEqual(['(5,5)', '(2,7)', '(9,0)', '(6,1)', '(1,9)']);
  expect(user.panel('Status')).toContain('Probes 5');
});

test.each(['rescue', 'battleship', 'sugar'])(
  '%s has room for its log and its chart at 80x24',
  async (name) => {
    const user = await visitGame(setupOf(name));
    expect([user.panel('Moves'), user.panel('Efficiency')]).toEqual([
      expect.stringContaining('rules'),
      expect.stringMatching(/^(navigator|strategic|tracker) [\d.]+ ▆.*random/),
    ]);
  },
);

test('the name under your upright bar is marked without adding to its height', async () => {
  const user = await visitGame(setupOf('sugar'), {}, { size: [150, 45] });
  await user.type(...winningMoves(user));
  await user.press('n');
  const { x, y } = user.find('your mean');
  const cell = user.terminal.buffer.active.getLine(y).getCell(x);
  expect(user.rows[y - 1][x + 4]).toBe('█');
  expect([cell.isUnderline(), cell.isInverse()].map(Boolean)).toEqual([true, false]);
});

test('a game that is not over has no bar among the means', async () => {
  const user = await visitGame(setupOf('battleship'));
  const before = user.panel('Efficiency');
  await user.type('a1', 'b2');
  expect([user.panel('Efficiency'), before.includes('you')]).toEqual([before, false]);
});

test('giving up asks first, and the end screen reveals the ships and plays again', async () => {
  const user = await visitGame(setupOf('battleship'), {}, { letters: true });
  await user.press('g', 'n');
  expect(user.board).not.toMatch(/\bc\b/);
  await user.click('Give up');
  await user.click('y yes');
  expect(user.board.match(/\bc\b(?! not hit)/g)).toHaveLength(5);
  await user.press('n');
  expect([user.panel('Status'), listSavedGames(user.folder).length]).toEqual([
    expect.stringContaining('Probes 0'),
    2,
  ]);
});

test('a finished board that does not fit can be scrolled to both ends', async () => {
  const user = await visitGame(setupOf('battleship', 'standard'), {}, { letters: true });
  const rowNumbers = () => user.rows.flatMap((row) => /^ *(\d+) [·a-z]/.exec(row)?.[1] ?? []);
  await user.press('g', 'y', 'up', 'up', 'up');
  expect(rowNumbers()[0]).toBe('0');
  await user.press('down', 'down');
  expect(rowNumbers().at(-1)).toBe('24');
});

test('a game that was left is resumed from the menu, where it stood', async () => {
  const first = await visitGame(setupOf('battleship'));
  await first.type('0,0', '1,1');
  await first.press('ctrl-c');
  expect(await first.app.finished).toBe(130);
  const second = await visit(undefined, { folder: first.folder });
  await second.click('Resume');
  expect(second.panel('Moves')).toMatch(/1 A1.* 2 B2/);
});

test('the clock stops for a pause, the help and a tiny window, but not for a typed line', async () => {
  const user = await visitGame(setupOf('battleship'));
  const isTicking = () => user.clock.pending.size > 0;
  for (const key of ['p', '?']) {
    await user.press(key);
    expect([isTicking(), user.text.includes('Probes')]).toEqual([false, false]);
    await user.press('esc');
  }
  await user.press(':');
  expect(isTicking()).toBe(true);
  await user.resize(30, 10);
  expect(isTicking()).toBe(false);
});

test('time spent paused is not time played', async () => {
  const user = await visitGame(setupOf('rescue'));
  await user.wait(2000);
  await user.press('p');
  await user.wait(60_000);
  await user.press('p');
  await user.wait(1000);
  expect(user.rows[0]).toContain('00:03');
});

test("Battleship's clock starts with the first probe", async () => {
  const user = await visitGame(setupOf('battleship'));
  await user.wait(5000);
  await user.press('enter');
  await user.wait(2000);
  expect(user.rows[0]).toContain('00:02');
});

test("the coach's advice follows every move", async () => {
  const setup = setupOf('battleship');
  const user = await visitGame(setup, { seed: '1' });
  await user.press('o');
  for (const move of movesOf(setup, '1').slice(0, 4)) {
    expect(user.panel('Status')).toContain(`Coach: ${new Grid(10).label(setup.rules.readMove(move))}.`);
    await user.type(move);
  }
});

test('the typed line understands help, quit, an empty line and a paste', async () => {
  const user = await visitGame(setupOf('battleship'));
  await user.type('', 'help');
  expect(user.panel('Help')).toMatch(/←↑↓→ awsd hkjl aim/);
  await user.press('esc', '\x1b[200~3,4\nq\nq\x1b[201~', 'enter');
  expect(user.panel('Moves')).toContain('E4');
  await user.type('quit');
  expect(await user.app.finished).toBe(0);
});

test('the coach warns first, then advises, and the game loses its rank', async () => {
  const user = await visitGame(setupOf('rescue'));
  await user.press('o');
  expect(user.panel('Are you sure?')).toContain('unranked');
  await user.press('y');
  expect(user.panel('Status')).toContain(`Coach: ${winningMoves(user)[0]}.`);
  await user.type(...winningMoves(user));
  expect(user.panel('You won')).toContain("Unranked: the coach's advice was used");
});

test('the set-up form follows the preset, and says what is wrong', async () => {
  const user = await visit();
  await user.click('Searching for Sugar');
  await user.press('Ada', 'down', 'right');
  expect(user.panel('Set up')).not.toContain('Jungle size');
  await user.press('tab');
  expect(user.panel('Set up')).toMatch(/wild.*Jungle size 15.*Battle on/);
  await user.press('down', '9', 'enter');
  expect(user.text).toContain('from 10 to 50');
  await user.press('right', 'enter');
  expect(user.rows[0]).toContain('wild, size 10 · Ada');
});

describe('Sugar', () => {
  test('opens with an animation of a game, which any key skips', async () => {
    const user = await visitGame(setupOf('sugar'), { hasOpening: true }, { animation: true });
    const first = user.board;
    await user.wait(1000);
    expect(user.board).not.toBe(first);
    await user.press('x');
    expect(user.panel('Status')).toContain('Guesses 0/500');
  });

  test('takes a typed cell, and a lower-case "g2" gives nothing up', async () => {
    const user = await visitGame(setupOf('sugar', 'classic', { predators: 0 }), { seed: '2' });
    await user.press('g2', 'enter', 'G1', 'enter');
    expect(user.panel('Status')).toMatch(/You G1 Guesses 2\//);
  });

  test('takes a click on a cell as a guess, and its buttons work', async () => {
    const user = await visitGame(
      setupOf('sugar', 'classic', { predators: 0 }),
      { seed: '2' },
      { letters: true },
    );
    const player = user.find('\\o/');
    await user.clickAt(player.x - 7, player.y);
    expect(user.panel('Moves')).toMatch(/1 left H1.* 2 left G1/);
    await user.click('Hint');
    expect(user.panel('Moves')).toContain('Hint: Sugar is');
    expect(user.board).not.toContain('^.^');
    await user.press('c', 'y');
    expect(user.board).toContain('^.^');
    await user.press('v', 'y');
    expect(user.panel('You won')).toContain('You win, Ada!');
  });

  test.each(['classic', 'wild', 'nightmare', 'canopy', 'tesseract'])(
    '%s is played to the end at 80x24, and shows his path',
    async (preset) => {
      const setup = setupOf('sugar', preset);
      const user = await visitGame(setup, { seed: '3' }, { letters: true });
      const moves = movesOf(setup, '3');
      const battle = moves.findIndex((move) => ['feed', 'sing', 'tickle', 'hug'].includes(move));
      expect(battle > 0).toBe(setup.options.battle);
      if (battle > 0) {
        await user.type(...moves.splice(0, battle));
        expect(user.text).toMatch(/You 7\/7 +Sugar 7\/7/);
        expect(user.panel('Status')).toContain('f Feed z Sing');
      }
      await user.type(...moves);
      expect(user.panel('You won')).toContain('Sugar is safe at camp');
      expect(user.board).toMatch(/│ ?[←→↑↓] ?│/);
    },
  );

  test('in four dimensions, keys change the slice, Tab looks around, and a click reaches another slice', async () => {
    const user = await visitGame(setupOf('sugar', 'tesseract', { predators: 0 }), { seed: '1' });
    await user.press('<', ']');
    expect(user.text).toMatch(/▸ level 2, realm 3[^]*camp on level 3, realm 2/);
    await user.press('tab');
    expect(user.text).toContain('level 1, realm 1');
    await user.press('\x1b[Z');
    const player = user.find('@');
    await user.clickAt(player.x - 24, player.y);
    expect(user.text).toContain('▸ level 1, realm 3');
  });
});
