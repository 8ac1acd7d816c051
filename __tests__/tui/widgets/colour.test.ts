import { coloursOf } from '../../../src/cli/dashboard';
import {
  DARK_PAGE,
  FIRST_SHADE,
  HEAT,
  JUNGLE,
  LIGHT_PAGE,
  SEA,
  SHADES,
  SPACE,
} from '../../../src/core/display/palette';
import { games } from '../../../src/games';
import { EXPLORER, SLOTH_FACE, TIGER } from '../../../src/games/sugar/presentation/sprites';
import { SettingsStore } from '../../../src/store/settings';
import { TRUE_COLOUR } from '../../../src/tui/terminal/tty';
import { visit, visitGame } from '../../support/dashboard';
import { setupOf } from '../../support/games';

const LEVELS = [0, 95, 135, 175, 215, 255];
const indexed = (index) =>
  index >= 232
    ? Array(3).fill(8 + 10 * (index - 232))
    : [36, 6, 1].map((step) => LEVELS[Math.floor((index - 16) / step) % 6]);
const DEPTHS = {
  'true colour': (colour) => SHADES[colour - FIRST_SHADE].rgb,
  '256 colours': (colour) => indexed(SHADES[colour - FIRST_SHADE].fallback),
};

/** WCAG's relative luminance, and its ratio of contrast. */
const luminance = (rgb) =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * (rgb[at] / 255) ** 2.2, 0);
const contrast = (...pair) =>
  Math.max(...pair.map((rgb) => luminance(rgb) + 0.05)) /
  Math.min(...pair.map((rgb) => luminance(rgb) + 0.05));

test("the palette fits blessed's nine bits, and no fallback is one that a terminal's theme may change", () => {
  expect(FIRST_SHADE + SHADES.length).toBeLessThan(511);
  expect(SHADES.filter(({ fallback }) => !(fallback >= 16 && fallback <= 255))).toEqual([]);
});

describe.each(Object.entries(DEPTHS))('in %s', (_, rgbOf) => {
  test.each([DARK_PAGE, LIGHT_PAGE])('every tone reads on its page', (page) => {
    const tones = ['plain', 'dim', 'accent', 'good', 'bad', 'warn', 'cool', 'special'];
    expect(tones.filter((tone) => contrast(rgbOf(page[tone]), rgbOf(page.paper)) < 4.5)).toEqual([]);
  });

  test('heat only gets lighter, so that it reads without its hue', () => {
    const levels = HEAT.slice(1).map((colour) => luminance(rgbOf(colour)));
    expect(levels).toEqual(levels.toSorted((a, b) => a - b));
  });

  test('ground is close in tone, and what is ruled out is darker than any of it', () => {
    for (const ground of [SEA.water, JUNGLE.floor, SPACE.void])
      expect(contrast(rgbOf(ground[0]), rgbOf(ground.at(-1)))).toBeLessThan(2.1);
    for (const [dark, ground] of [
      [SEA.searched, SEA.water],
      [JUNGLE.searched[0], JUNGLE.floor],
    ])
      expect(2 * luminance(rgbOf(dark))).toBeLessThan(
        Math.min(...ground.map((colour) => luminance(rgbOf(colour)))),
      );
  });

  test('at a pixel a cell, Sugar, the player and a tiger are far apart in colour', () => {
    const [you, sugar, tiger] = [EXPLORER, SLOTH_FACE, TIGER].map(({ chip }) => rgbOf(chip.background));
    const distance = (one, other) => Math.hypot(...one.map((part, at) => part - other[at]));
    expect(Math.min(distance(you, sugar), distance(you, tiger), distance(sugar, tiger))).toBeGreaterThan(150);
  });
});

test.each([
  [{ COLORTERM: 'truecolor' }, TRUE_COLOUR],
  [{ COLORTERM: '24bit' }, TRUE_COLOUR],
  [{ WT_SESSION: 'any' }, TRUE_COLOUR],
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, 8],
  [{ NO_COLOR: '1', COLORTERM: 'truecolor' }, 0],
])('%j has %i colours', (env, colours) => {
  expect(coloursOf(env)).toBe(colours);
});

test.each([
  [TRUE_COLOUR, ['2']],
  [256, ['5']],
  [8, []],
  [0, []],
])(
  'a terminal of %i colours is sent only what it has, and a name that looks like a colour stays text',
  async (colours, kinds) => {
    const user = await visitGame(setupOf('battleship'), { name: '38;5;300' }, { terminal: { colours } });
    // eslint-disable-next-line no-control-regex
    const sent = [...user.bytes.matchAll(/\x1b\[(?:[147];)*[34]8;([25]);(\d+)/g)];
    expect([[...new Set(sent.map(([, kind]) => kind))], sent.filter(([, , value]) => value > 255)]).toEqual([
      kinds,
      [],
    ]);
    expect(user.rows[0]).toContain('38;5;300');
  },
);

test('a mark means one thing in every game', () => {
  const meanings = new Map();
  const SAME = {
    'you with Sugar': 'both ships',
    'Sugar: battle': 'Sugar',
    'his trail': "Sugar's path",
    restless: "Sugar's path",
  };
  for (const game of games)
    for (const { options } of game.presets.map(({ name }) =>
      setupOf(game.name, name, name === 'classic' && game.name === 'rescue' ? { size: 9, attempts: 5 } : {}),
    ))
      for (const { glyph, label } of [true, false].flatMap((revealed) =>
        game.present(options).painter.legend(revealed),
      ))
        // A ship's cells carry its initial.
        if (!/^(hit|sunk|not hit)$/.test(label))
          meanings.set(glyph, new Set([...(meanings.get(glyph) ?? []), SAME[label] ?? label]));
  expect([meanings.size > 15, [...meanings].filter(([, labels]) => labels.size > 1)]).toEqual([true, []]);
});

test('Settings shows each choice as it is made, and keeps it only if it is saved', async () => {
  const user = await visit();
  const look = () => [user.pixelsAt(0, 0)[0], user.text.includes('▀')];
  const [dark, light] = [DARK_PAGE, LIGHT_PAGE].map(({ paper }) => SHADES[paper - FIRST_SHADE].fallback);
  await user.click('Settings');
  await user.press('down', 'left');
  expect(look()).toEqual([light, true]);
  await user.press('down', 'right');
  expect(look()).toEqual([light, false]);
  await user.press('esc');
  expect([look(), new SettingsStore(user.folder).current.theme]).toEqual([[dark, true], 'auto']);
});
