import { SettingsStore } from '../../../src/store/settings';
import { visit, visitGame } from '../../support/dashboard';
import { tempFolder } from '../../support/folder';
import { setupOf } from '../../support/games';

/** Through every screen, calling `look` at each. */
async function tour(user, look) {
  const stops = [
    ['?'],
    ['esc'],
    ['enter'],
    ['enter'],
    ['enter', 'space', 'o'],
    ['y'],
    ['g', 'y'],
    ['o'],
    ['enter'],
    ['esc', 'esc', 'down', 'enter', 'down', 'right', 'enter'],
    ['p'],
    ['esc', 'g', 'y'],
    ['esc', 'down', 'down', 'enter'],
    ['end', 'enter', 'a'],
    ['esc', 'esc', 'down', 'enter'],
    ['esc', 'down', 'enter', 'tab', 'down', 'down', 'down', 'down', '1', 'enter', '.'],
    ['tab'],
    ['esc', 'esc', 'down', 'enter'],
    ['esc', 'down', 'enter'],
    ['enter'],
    ['esc', 'esc', 'down', 'enter'],
  ];
  const headings = [];
  for (const keys of stops) {
    await user.press(...keys);
    await user.wait(1);
    await look();
    headings.push(user.rows[0]);
  }
  expect(headings.join()).toMatch(
    /Help.*Battleship.*Replay.*Sugar.*Lesson 12.*Daily.*game 1 of 1.*results.*Replays.*Your record.*Scores.*Settings/,
  );
}

test('with --ascii, no colour and no mouse, no screen sends anything else', async () => {
  const user = await visit(undefined, { terminal: { ascii: true, colours: 0, mouse: false } });
  await tour(user, () => expect(user.text).not.toMatch(/\?\?\?/));
  expect(user.bytes).toMatch(/^\p{ASCII}*$/u);
  const attributes = [...user.bytes.matchAll(/\[([\d;]*)m/g)].flatMap(([, codes]) => codes.split(';'));
  expect(new Set(attributes)).toEqual(new Set(['', '1', '4', '7']));
  expect(user.bytes).not.toContain('?1000');
});

test('the Linux console gets only the eight basic colours', async () => {
  const user = await visit(undefined, { terminal: { ascii: true, colours: 8 } });
  await tour(user, () => expect(user.bytes).not.toMatch(/[34]8;5;/));
});

test('on every screen, a resize down to 2x2 and back loses nothing', async () => {
  const user = await visit();
  await tour(user, async () => {
    const before = user.rows.slice(1);
    for (const [columns, rows] of [
      [2, 2],
      [60, 20],
      [140, 45],
      [80, 24],
    ])
      await user.resize(columns, rows);
    expect(user.rows.slice(1)).toEqual(before);
  });
});

test('in a window that is too small, a notice shows and keys make no moves', async () => {
  const user = await visitGame(setupOf('battleship'));
  await user.resize(40, 10);
  await user.press('enter');
  expect(user.text).toContain('Too small');
  await user.resize(80, 24);
  expect(user.panel('Status')).toContain('Probes 0');
});

test('quitting and suspending restore the terminal', async () => {
  const states = [];
  const user = await visit(undefined, {
    host: { suspend: () => states.push([user.isRaw, user.bytes.includes('\x1b[?1049l')]) },
  });
  const modes = () => {
    const { mouseTrackingMode, bracketedPasteMode } = user.terminal.modes;
    return [user.terminal.buffer.active.type, mouseTrackingMode, bracketedPasteMode, user.isRaw];
  };
  await user.press('ctrl-z');
  expect([states, modes()]).toEqual([[[false, true]], ['alternate', 'vt200', true, true]]);
  expect(user.text).toContain('Menu');
  await user.press('q');
  expect(modes()).toEqual(['normal', 'none', false, false]);
});

test.each(['{red-fg}{|}x{/}', '李雷李雷', 'Zoe\u0308 🦥'])(
  'the name %s stays text, and moves nothing else',
  async (name) => {
    const user = await visitGame(setupOf('sugar'), { name, seed: '\x1b[31m\x9bx' });
    await user.press('g', 'y');
    expect(user.rows[0]).toContain(name);
    expect(user.text).toContain('seed [31mx');
    const heading = user.terminal.buffer.active.getLine(0);
    expect([77, 78, 79].map((x) => heading.getCell(x).getChars()).join('')).toBe('00 ');
    expect(user.rows[1].trim()).toMatch(/^You lost ─/);
  },
);

test('the name, the theme and the sound are remembered', async () => {
  const folder = tempFolder();
  const user = await visit(undefined, { folder });
  await user.click('Settings');
  await user.press('Bo', 'down', 'left', 'down', 'right', 'down', 'right', 'enter');
  expect(new SettingsStore(folder).current).toEqual({
    name: 'Bo',
    theme: 'light',
    boards: 'letters',
    sound: true,
  });
});
