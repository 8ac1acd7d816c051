import { drawings, type Sprite } from '../../../core/display/art';
import { PLAYER_CHIP, TOGETHER_CHIP, VISITED } from '../../../core/display/marks';
import { PAINT, SPACE } from '../../../core/display/palette';

const SHIPS = {
  w: PAINT.white,
  g: PAINT.silver,
  s: PAINT.steel,
  d: PAINT.slate,
  b: PAINT.sky,
  B: PAINT.denim,
  c: PAINT.ice,
  r: PAINT.red,
  y: PAINT.gold,
  o: PAINT.orange,
  l: PAINT.mint,
};

export const ROCKET: Sprite = {
  palette: SHIPS,
  drawings: drawings`
    ...wg...  ..w..  .wg.  .w.
    ..wwgg..  .wbg.  .bB.  bwb
    ..wbBg..  .wwg.  bwgB  .o.
    ..wbBg..  bwwgB  .yo.
    .bwwggB.  b.y.B
    bbwwggBB
    b..yy..B
    ...oo...
  `,
  chip: PLAYER_CHIP,
};

export const WRECK: Sprite = {
  palette: SHIPS,
  drawings: drawings`
    ......d.  ...r.  ..r.  .r.
    ...r.d..  .ccd.  .cc.  sss
    ..cccd..  sssss  ssss  r.r
    .sccccs.  drdrd  rddr
    ssssssss  .....
    drdrdodd
    .dddd.d.
    ........
  `,
  chip: { text: '◆', colour: PAINT.white, background: PAINT.red },
};

export const DOCKED: Sprite = {
  palette: SHIPS,
  drawings: drawings`
    ...wg...  ..w..  .wg.  .w.
    ..wbBg..  .wbg.  .bB.  sbs
    ..wwgg..  bwwgB  ssss  l.l
    .bwwggB.  sssss  lddl
    .sccccs.  dldld
    ssssssss
    dldlldld
    .dddddd.
  `,
  chip: TOGETHER_CHIP,
};

const star = (shapes: string[][]): Sprite => ({
  palette: { w: SPACE.star, d: SPACE.farStar },
  drawings: shapes,
});

export const STARS: Sprite[] = [
  drawings`
    ........  .....  ....
    ..w.....  ...w.  ...w
    ........  .....  ....
    ........  .....  ....
    ........  .....
    .....d..
    ........
    ........
  `,
  drawings`
    ........  .....  ....
    ........  .....  ....
    ......d.  .....  ....
    ........  .d...  .d..
    ........  .....
    ........
    .d......
    ........
  `,
  drawings`
    ........  .....  ....
    ........  .....  ..d.
    ........  ....d  ....
    ..d.....  .....  ....
    .dwd....  .....
    ..d.....
    ........
    ........
  `,
].map(star);

export const EXHAUST: Sprite = {
  palette: { b: SPACE.trail },
  drawings: drawings`
    ........  .....  ....  ...
    ........  ..b..  .bb.  .b.
    ...bb...  .bbb.  .bb.  ...
    ..bbbb..  ..b..  ....
    ..bbbb..  .....
    ...bb...
    ........
    ........
  `,
  chip: { text: VISITED.glyph, colour: SPACE.trail },
};
