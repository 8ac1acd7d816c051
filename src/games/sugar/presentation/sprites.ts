import { drawings, type Sprite } from '../../../core/display/art';
import { PLAYER_CHIP, TOGETHER_CHIP } from '../../../core/display/marks';
import { JUNGLE, PAINT, type Colour } from '../../../core/display/palette';
import type { Warmth } from '../rules/types';

const PEOPLE = {
  h: PAINT.white,
  H: PAINT.tan,
  s: PAINT.skin,
  k: PAINT.black,
  c: PAINT.sky,
  C: PAINT.denim,
  p: PAINT.silver,
};
const SLOTH = {
  b: PAINT.fur,
  B: PAINT.bark,
  f: PAINT.cream,
  d: PAINT.cocoa,
  k: PAINT.black,
  n: PAINT.black,
  m: PAINT.rose,
};

export const EXPLORER: Sprite = {
  palette: PEOPLE,
  drawings: drawings`
    ..hhhh..  .hhh.  .hh.
    hhHHHHhh  .sss.  .ss.
    .skssks.  ccccc  cccc
    ..ssss..  .cCc.  .CC.
    .cccccc.  .p.p.
    sccCCccs
    ..CCCC..
    ..p..p..
  `,
  chip: PLAYER_CHIP,
};

export const SLOTH_FACE: Sprite = {
  palette: SLOTH,
  drawings: drawings`
    ..bbbb..  .bbb.  .bb.
    .bffffb.  bfffb  ffff
    bffffffb  ddfdd  dffd
    BdkffkdB  bfmfb  bmmb
    ddfnnfdd  .bbb.
    bfmffmfb
    bbfmmfbb
    .bbbbbb.
  `,
  chip: { text: 'S', colour: PAINT.black, background: PAINT.cream },
};

export const CARRYING: Sprite = {
  palette: { ...PEOPLE, ...SLOTH },
  drawings: drawings`
    .hh.....  hh...  h.bb
    hHHh....  ssbbb  sfff
    .ks.bbb.  ccfff  cdfd
    .ssbfffb  ccdfd  CCbb
    cccddfdd  p.pbb
    cCsbfmfb
    .CC.bbb.
    .p.p....
  `,
  chip: TOGETHER_CHIP,
};

export const TIGER: Sprite = {
  palette: { o: PAINT.orange, k: PAINT.black, y: PAINT.gold, w: PAINT.white, n: PAINT.rose, r: PAINT.blood },
  drawings: drawings`
    oo....oo  o...o  o..o
    okooooko  ooooo  oooo
    oookkooo  okoko  kook
    kykookyk  ownwo  owwo
    oooooooo  .wrw.
    kwwnnwwk
    .wrrrrw.
    ..w..w..
  `,
  chip: { text: 'X', colour: PAINT.black, background: PAINT.orange },
};

export const POACHER: Sprite = {
  palette: { k: PAINT.slate, s: PAINT.skin, r: PAINT.red, g: PAINT.silver, w: PAINT.bark },
  drawings: drawings`
    .kkk....  kkk..  kk..
    kkkkk...  .s...  ss..
    .sks....  rrggg  rrgg
    .sss...g  rr...  rr..
    rrwwgggg  k.k..
    rrrs....
    .k.k....
    .k.kk...
  `,
  chip: { text: 'P', colour: PAINT.white, background: PAINT.red },
};

export const TENT: Sprite = {
  palette: { r: PAINT.red, w: PAINT.white, g: PAINT.steel, k: PAINT.black, d: PAINT.tan },
  drawings: drawings`
    ...drr..  ..r..  .r..
    ...dr...  ..w..  .wg.
    ...wg...  .wwg.  wwgg
    ..wwgg..  wwkgg  wkkg
    .wwwggg.  wkkkg
    .wwkkgg.
    wwkkkkgg
    wwkkkkgg
  `,
  chip: { text: '▲', colour: PAINT.black, background: PAINT.mint },
};

const BRICKS = drawings`
  aaamaaam  aamaa  aama
  bbbmbbbm  mmmmm  mmmm
  mmmmmmmm  amaam  amaa
  amaaamaa  mmmmm  mmmm
  bmbbbmbb  aamaa
  mmmmmmmm
  aaamaaam
  bbbmbbbm
`;

export const WALL: Sprite = {
  palette: { a: PAINT.steel, b: PAINT.slate, m: PAINT.soot },
  drawings: BRICKS,
  chip: { text: '#', colour: PAINT.soot, background: PAINT.steel },
};
/** Only the mortar, for a wall that was never met. */
export const UNSEEN_WALL: Sprite = {
  palette: { m: PAINT.slate },
  drawings: BRICKS,
  chip: { text: '▒', colour: PAINT.steel },
};

export const PIT: Sprite = {
  palette: { d: PAINT.fur, e: PAINT.bark, k: PAINT.black },
  drawings: drawings`
    ........  .ddd.  .dd.
    ..dddd..  dkkkd  dkkd
    .deeeed.  dkkkd  dkkd
    dekkkked  dkkkd  .dd.
    dkkkkkkd  .ddd.
    dkkkkkkd
    .dkkkkd.
    ..dddd..
  `,
  chip: { text: 'O', colour: PAINT.tan, background: PAINT.black },
};

const prints = (colour: Colour, text: string, shapes: string[][]): Sprite => ({
  palette: { '#': colour },
  drawings: shapes,
  chip: { text, colour },
});

/** The warmer it was there, the more footprints, so that they differ in more than colour. */
export const FOOTPRINTS: Record<Warmth, Sprite> = {
  cold: prints(
    PAINT.denim,
    '•',
    drawings`
    ........  .....  ....  ...  #.
    ........  .....  .#..  .#.  ..
    ...##...  ..#..  ....  ...
    ...##...  .....  ....
    ...##...  .....
    ........
    ........
    ........
  `,
  ),
  warm: prints(
    PAINT.gold,
    '+',
    drawings`
    ........  .....  ....  #..  #.
    .##.....  .#...  .#..  .#.  .#
    .##.....  .....  ..#.  ...
    .##..##.  ...#.  ....
    .....##.  .....
    .....##.
    ........
    ........
  `,
  ),
  hot: prints(
    PAINT.red,
    '=',
    drawings`
    .##.....  .....  ....  ##.  ##
    .##.....  .#.#.  .##.  ##.  ##
    .##..##.  .....  .##.  ...
    .....##.  .#.#.  ....
    .##..##.  .....
    .##.....
    .##.....
    ........
  `,
  ),
};

const PLANTS = [
  drawings`
    ........  .....  ....
    .g...g..  .....  ....
    ..g.g...  g.g..  g.g.
    ggggggg.  .g...  .g..
    ...g....  .g...
    ...g....
    ........
    ........
  `,
  drawings`
    ........  .....  ....
    ........  ...g.  ..g.
    ........  ..ggg  .ggg
    ....gg..  .....  ....
    ...gggg.  .....
    ..gggggg
    ........
    ........
  `,
];

export const plantsIn = (colour: Colour): Sprite[] =>
  PLANTS.map((shapes) => ({ palette: { g: colour }, drawings: shapes }));

const close = (rows: string[][]): Sprite => ({
  palette: { ...SLOTH, w: PAINT.white, z: PAINT.ice, r: PAINT.red },
  drawings: rows,
});

/** Sugar close up. His eyes show sleep, his mouth hunger and his arms play. */
export const CLOSE_UP = {
  head: close(drawings`
    ......bbbbbb......
    ....bbbbbbbbbb....
    ...bbffffffffbb...
    ...bffffffffffb...
    ...fBBBffffBBBf...
    ...BBBBffffBBBB...
    ...BBfffnnfffBB...
    ...bffffffffffb...
    ...bbffffffffbb...
    ....bbffffffbb....
    ....bbbbbbbbbb....
    ...bbbbbbbbbbbb...
  `),
  awake: close([['.....wk....wk', '.....kk....kk']]),
  asleep: close([
    ['.'.repeat(15) + 'zzz', '.'.repeat(16) + 'z', '.'.repeat(15) + 'zzz', '', '', '....kkk....kkk'],
  ]),
  smile: close([['......k....k', '.......kkkk']]),
  hungry: close([['.......kkkk', '.......krrk', '........rr']]),
  waving: close(drawings`
    w.w............w.w
    bbb............bbb
    bbb............bbb
    bbb............bbb
    .bbb..........bbb.
    ..bbb........bbb..
  `),
};

export const TREE: Sprite = {
  palette: { g: JUNGLE.frond, G: JUNGLE.leaf, l: PAINT.mint, t: PAINT.bark },
  drawings: drawings`
    ..glg.glg..
    .gggglgggl.
    gG.GgtgG.Gg
    G..G.t.G..G
    .....t.....
    .....t.....
    ....t......
    ....t......
    ....t......
    ....t......
    ....tt.....
    ....tt.....
    ....tt.....
    ...tttt....
  `,
};

export const HANGING_SLOTH: Sprite = {
  palette: { ...SLOTH, g: JUNGLE.frond, G: JUNGLE.leaf, t: PAINT.bark, w: PAINT.white },
  drawings: drawings`
    .gG..Ggg...gG.Ggg
    ttttwtttwtttwtttt
    ....b...b...b....
    ....b...b..bb....
    .bbbbbbbbbbbb....
    bfffffbbbbbbb....
    ddkfkddbbbbb.....
    bffnffbbbb.......
    .bfffb...........
  `,
};
