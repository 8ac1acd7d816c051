import { drawings, type Letter, type Sprite } from '../../../core/display/art';
import { FIRE as FLAMES, PAINT, SEA } from '../../../core/display/palette';

export const WAVES: Sprite[] = [
  drawings`
    ........  .....
    ........  .....
    ..ww....  .....
    .w..ww..  ..ww.
    ........  .....
    ........
    ........
    ........
  `,
  drawings`
    ........
    ........
    ........
    ........
    ........
    ....ww..
    ..ww..w.
    ........
  `,
].map((wave) => ({ palette: { w: SEA.ripple }, drawings: wave }));

export const SPLASH: Sprite = {
  palette: { w: SEA.wake, s: SEA.spray },
  drawings: drawings`
    ........  .....  ....  ...
    ...ww...  ..w..  .sw.  .w.
    ..s..w..  .s.w.  .ww.  ...
    .s....w.  ..w..  ....
    .w....w.  .....
    ..w..w..
    ...ww...
    ........
  `,
  chip: { text: '○', colour: SEA.spray, background: SEA.searched },
};

export const FIRE: Sprite = {
  palette: { W: FLAMES[0]!, y: FLAMES[1]!, o: FLAMES[2]!, r: FLAMES[3]!, s: PAINT.slate },
  drawings: drawings`
    ....s.s.  ..r..  ..r.  .r.
    ...r.s..  .ror.  .ror  oyo
    ..rr..r.  royor  royo  yWy
    .rror.r.  oyWyo  oyWy
    .royoror  .yWy.
    royyyyor
    royWWyor
    .oyWWyo.
  `,
  chip: { text: '*', colour: PAINT.black, background: PAINT.orange },
};

/** On the hit that sank a ship whose other cells are still in doubt. */
export const SUNK: Letter = { text: '×', colour: PAINT.white, background: SEA.wreck };

/** The lit side, the deck, the shaded side, what is light and dark on the deck, and a lamp or an ember. */
const HULL_PALETTES = {
  afloat: { t: PAINT.silver, d: PAINT.steel, e: PAINT.slate, l: PAINT.white, k: PAINT.soot, b: PAINT.sky },
  held: { t: PAINT.cream, d: PAINT.gold, e: PAINT.fur, l: PAINT.white, k: PAINT.bark, b: PAINT.sky },
  sunk: { t: SEA.rust, d: SEA.wreck, e: SEA.keel, l: FLAMES[4]!, k: SEA.keel, b: FLAMES[3]! },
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
    const taper = beam === 2 && size > 2 ? y - top : ((beam - 1) >> 1) - fromSide;
    return fromSide >= 0 && x >= Math.min(1, taper) && x < long - (beam > 3 ? 2 : 1) * taper;
  };
  const pixel = (x: number, y: number) => {
    if (!isHull(x, y)) return '.';
    if (beam < 3) return y === top ? (x % size === 1 && size > 2 ? 'l' : 't') : 'd';
    if (!isHull(x, y - 1)) return 't';
    if (!isHull(x, y + 1)) return 'e';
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
