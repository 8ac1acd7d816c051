import { drawings, type Letter, type Sprite } from '../../../core/display/art';

export const SEA = [24, 25] as const;
/** The likelier a ship, the paler the water. */
export const SEA_HEAT = [31, 38, 44, 80, 123, 195];

export const WAVES: Sprite[] = [
  drawings`
    ........
    ........
    .ww.....
    w..w....
    ........
    ........
    ........
    ........
  `,
  drawings`
    ........
    ........
    ........
    ........
    ....ww..
    ...w..w.
    ........
    ........
  `,
].map((wave) => ({ palette: { w: 31 }, drawings: wave }));

export const SPLASH: Sprite = {
  palette: { W: 231, w: 153, d: 17, b: 74 },
  drawings: drawings`
    ........  .....  .bb.
    ..bwwb..  ..w..  bddb
    .bW..Wb.  .wdw.  bddb
    .w.dd.w.  ..w..  .bb.
    .w.dd.w.  .....
    .bW..Wb.
    ..bwwb..
    ........
  `,
  chip: { text: '•', colour: 153, background: 18 },
};

export const FIRE: Sprite = {
  palette: { r: 196, o: 208, y: 226, W: 231, s: 240, k: 236 },
  drawings: drawings`
    ...r..r.  ..r..  .r..
    .r.or...  r.or.  .oor
    .rroor..  royor  royo
    .royyor.  oyyyo  oyyo
    royyWyor  soyos
    royWWyor
    soyyyyos
    kssssssk
  `,
  chip: { text: '*', colour: 16, background: 208 },
};

/** Water that cannot hold a ship. */
export const CLEAR_WATER = 17;
export const CLEAR_TAG: Letter = { text: '-', colour: 67 };

export const SUNK: Letter = { text: '×', colour: 231, background: 88 };

/** Under a ship that is being placed. */
export const BERTH = { held: 220, clash: 160 };
export const HELD_TAG: Letter = { text: '◆', colour: 16, background: BERTH.held };
export const CLASH_TAG: Letter = { text: '!', colour: 231, background: BERTH.clash };

export const SPLASH_EFFECT = { colours: [231, 195, 153, 117], reach: 0.7 };
export const HIT_EFFECT = { colours: [231, 226, 208, 196], reach: 1.1 };
export const SINKING_EFFECT = { colours: [231, 220, 202, 88], reach: 1.6 };

/** The edge, the deck, what is light and dark on it, and the whole of a hull that is too small for any of that. */
const HULL_PALETTES = {
  afloat: { e: 244, d: 250, l: 231, k: 238, b: 74, w: 252 },
  sunk: { e: 16, d: 238, l: 88, k: 234, b: 166, w: 88 },
};

/** What stands on a cell of the deck, for large tiles and for small ones. */
const FITTINGS = {
  gun: drawings`
    ......  k.
    kkk...
    kkklll
    ......
  `,
  bridge: drawings`
    .lll..  lb
    klllb.
    klllb.
    .lll..
  `,
  runway: drawings`
    kkkkkk  l.
    ..ll..
    ......
    kkkkkk
  `,
};

function fittingOn(section: number, length: number): string[][] {
  if (section === (length - 1) >> 1) return FITTINGS.bridge;
  return length >= 5 && section < length - 1 ? FITTINGS.runway : FITTINGS.gun;
}

/** A whole ship from above, bow to the right. */
function hullRows(length: number, size: number): string[] {
  const beam = size <= 2 ? size : size - Math.max(1, Math.round(size / 4));
  const top = (size - beam) >> 1;
  const long = length * size - (size > 2 ? 1 : 0);
  const isHull = (x: number, y: number) => {
    const fromSide = Math.min(y - top, top + beam - 1 - y);
    const taper = ((beam - 1) >> 1) - fromSide;
    return fromSide >= 0 && x >= Math.min(1, taper) && x < long - (beam > 3 ? 2 : 1) * taper;
  };
  const pixel = (x: number, y: number) => {
    if (!isHull(x, y)) return '.';
    if (beam < 3) return y === top ? 'w' : 'e';
    if (!isHull(x, y + 1) || (beam > 3 && !(isHull(x, y - 1) && isHull(x - 1, y) && isHull(x + 1, y))))
      return 'e';
    const rows = fittingOn(Math.floor(x / size), length)[beam >= 6 ? 0 : 1]!;
    const fitting =
      rows[y - top - ((beam - rows.length) >> 1)]?.[(x % size) - ((size - rows[0]!.length) >> 1)];
    return fitting && fitting !== '.' ? fitting : 'd';
  };
  return Array.from({ length: size }, (_, y) =>
    Array.from({ length: length * size }, (_, x) => pixel(x, y)).join(''),
  );
}

const hulls = new Map<string, Sprite[]>();

/** A sprite for each cell of a ship, from its first. */
export function hullOf(length: number, isUpright: boolean, state: keyof typeof HULL_PALETTES): Sprite[] {
  const key = [length, isUpright, state].join();
  const sectionAt = (index: number) => (size: number) => {
    const rows = hullRows(length, size).map((row) => row.slice(index * size, (index + 1) * size));
    return isUpright ? rows.map((_, x) => rows.map((row) => row[x]).join('')) : rows;
  };
  if (!hulls.has(key)) {
    hulls.set(
      key,
      Array.from({ length }, (_, index) => ({ palette: HULL_PALETTES[state], drawings: sectionAt(index) })),
    );
  }
  return hulls.get(key)!;
}
