import { drawings, type Sprite } from '../../../core/display/art';

/** Pairs of colours, for the light and dark cells of the chequer. */
export const GROUNDS = { space: [236, 232], ring: [30, 23] } as const;
export const VOID = 16;
export const SPACE_HEAT = [54, 91, 128, 165, 207, 213];

export const ROCKET: Sprite = {
  palette: { w: 231, g: 250, b: 39, r: 203, y: 226, o: 208 },
  drawings: drawings`
    ...rr...  ..r..  .r..
    ..wwwg..  .wbw.  wbw.
    ..wbbg..  .www.  www.
    ..wbbg..  rwwwr  ror.
    .rwwwgr.  r.y.r
    rrwwwgrr
    r..yy..r
    ...oo...
  `,
  chip: { text: '▲', colour: 16, background: 231 },
};

export const WRECK: Sprite = {
  palette: { g: 248, d: 241, c: 159, r: 196, y: 226, s: 244 },
  drawings: drawings`
    ......s.  ...s.  ..r.
    ...r.s..  .ccr.  .cc.
    ..cccs..  ggggg  gggg
    .gccccg.  dydyd  .yd.
    gggggggg  .....
    dydydrdd
    .dddd.d.
    ........
  `,
  chip: { text: '◆', colour: 231, background: 160 },
};

export const DOCKED: Sprite = {
  palette: { ...WRECK.palette, w: 231, b: 39, r: 203, l: 120 },
  drawings: drawings`
    ...rr...  ..r..  .rr.
    ..wbbw..  .wbw.  .wb.
    ..wwww..  .www.  gggg
    .rwwwwr.  ggggg  dlld
    .gccccg.  dldld
    gggggggg
    dldlldld
    .dddddd.
  `,
  chip: { text: '★', colour: 16, background: 120 },
};

export const STARS: Sprite[] = drawings`
  ........  ........  ........
  .w......  ........  ........
  ........  ......b.  ........
  ........  ........  ..d.....
  ........  ........  .dwd....
  .....d..  ........  ..d.....
  ........  .d......  ........
  ........  ........  ........
`.map((large, index) => ({
  palette: { w: 242, b: 60, d: 237 },
  drawings: [
    large,
    [
      ['b...', '', '', ''],
      ['', '', '', '...d'],
      ['...w', '', '', ''],
    ][index]!.map((row) => row.padEnd(4, '.')),
  ],
}));

export const EXHAUST: Sprite = {
  palette: { b: 68 },
  drawings: drawings`
    ........  ....
    ........  .bb.
    ........  .bb.
    ...bb...  ....
    ...bb...
    ........
    ........
    ........
  `,
  chip: { text: '•', colour: 75, background: 60 },
};

export const RESCUE_EFFECT = { colours: [231, 195, 159, 120], reach: 2.5 };
export const COLLISION_EFFECT = { colours: [231, 226, 208, 196], reach: 2.5 };
