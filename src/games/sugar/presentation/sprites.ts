import { drawings, type Letter, type Sprite } from '../../../core/display/art';
import type { Warmth } from '../rules/types';

/** Pairs of colours, for the light and dark cells of the chequer. Orange is left to the tigers, and blue would read as water. */
export const GROUNDS = { jungle: [28, 22], cold: [239, 238], warm: [185, 143], hot: [204, 168] } as const;
/** Camp's bare earth still shows when someone stands there. */
export const CLEARING = 94;
export const JUNGLE_HEAT = [60, 97, 134, 171, 213, 225];

const PEOPLE = { h: 229, H: 180, s: 216, k: 16, c: 39, C: 32, p: 231 };
const SLOTH = { b: 137, B: 94, f: 230, d: 52, k: 16, n: 16, m: 174 };

export const EXPLORER: Sprite = {
  palette: PEOPLE,
  drawings: drawings`
    ..hhhh..  .hhh.  .ss.
    hhHHHHhh  ..s..  cccc
    .skssks.  ccccc  .cc.
    ..ssss..  ..c..  p..p
    .cccccc.  .p.p.
    sccCCccs
    ..pppp..
    ..p..p..
  `,
  chip: { text: '@', colour: 16, background: 45 },
};

export const SLOTH_FACE: Sprite = {
  palette: SLOTH,
  drawings: drawings`
    ..bbbb..  .bbb.  .bb.
    .bffffb.  bfffb  dffd
    bffffffb  ddfdd  fnnf
    BdkffkdB  bfnfb  bffb
    ddfnnfdd  .bbb.
    bfmffmfb
    bbfmmfbb
    .bbbbbb.
  `,
  chip: { text: 'S', colour: 16, background: 223 },
};

export const CARRYING: Sprite = {
  palette: { ...PEOPLE, ...SLOTH },
  drawings: drawings`
    .hh.....  hh...  s.bb
    hHHh....  .sbbb  cdfd
    .ks.bbb.  cbdfd  cbfb
    .ssbfffb  ccbfb  pp..
    cccddfdd  p.p..
    cCsbfnfb
    .pp.bbb.
    .p.p....
  `,
  chip: { text: '&', colour: 16, background: 219 },
};

export const TIGER: Sprite = {
  palette: { o: 208, k: 16, y: 226, w: 231, n: 168, r: 88 },
  drawings: drawings`
    oo....oo  o...o  o..o
    okooooko  ookoo  oooo
    oookkooo  okoko  kook
    kykookyk  ownwo  .ww.
    oooooooo  .w.w.
    kwwnnwwk
    .wrrrrw.
    ..w..w..
  `,
  chip: { text: 'X', colour: 16, background: 208 },
};

export const POACHER: Sprite = {
  palette: { k: 16, s: 216, r: 196, g: 252, w: 94 },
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
  chip: { text: 'P', colour: 231, background: 16 },
};

export const TENT: Sprite = {
  palette: { r: 196, w: 231, g: 250, k: 16, d: 94 },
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
  chip: { text: '▲', colour: 16, background: 231 },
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
  palette: { a: 248, b: 245, m: 238 },
  drawings: BRICKS,
  chip: { text: '#', colour: 236, background: 247 },
};
/** Only the mortar, for a wall that was never met. */
export const UNSEEN_WALL: Sprite = {
  palette: { m: 244 },
  drawings: BRICKS,
  chip: { text: '▒', colour: 247 },
};

export const PIT: Sprite = {
  palette: { d: 137, e: 94, k: 16 },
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
  chip: { text: 'O', colour: 180, background: 16 },
};

const PRINTS: Record<Warmth, string[][]> = {
  cold: drawings`
    ........  .....  ....
    ..#.....  .#...  .#..
    ..#.....  .....  ..#.
    .....#..  ...#.  ....
    ..#..#..  .....
    ........
    .....#..
    ........
  `,
  warm: drawings`
    .##.....  .....  ....
    .##.....  .#...  .#..
    .##..##.  .#.#.  .##.
    .....##.  ...#.  ..#.
    .##..##.  .....
    ........
    .....##.
    ........
  `,
  hot: drawings`
    ###.....  ##...  ##..
    ###.....  ##...  ##..
    ###..###  ...##  ..##
    .....###  ...##  ..##
    ###..###  .....
    ........
    .....###
    ........
  `,
};

/** The warmer it was there, the larger the footprints, so that they differ in more than colour. */
export const FOOTPRINTS: Record<Warmth, Sprite> = {
  cold: { palette: { '#': 117 }, drawings: PRINTS.cold, chip: { text: '•', colour: 117 } },
  warm: { palette: { '#': 227 }, drawings: PRINTS.warm, chip: { text: '+', colour: 227 } },
  hot: { palette: { '#': 217 }, drawings: PRINTS.hot, chip: { text: '=', colour: 217 } },
};

export const DANGER: Letter = { text: '!', colour: 231, background: 160 };
export const DANGER_CORNERS: Sprite = {
  palette: { r: 196 },
  drawings: drawings`
    rr....rr
    r......r
    ........
    ........
    ........
    ........
    r......r
    rr....rr
  `,
};
export const MAYBE: Letter = { text: '?', colour: 16 };
export const PATH_COLOUR = 225;

export const GRASS: Sprite[] = drawings`
  ........  ........
  .g.g....  ........
  ..g.....  ........
  ........  ........
  ........  ...g.g.g
  ........  ....ggg.
  ........  ........
  ........  ........
`.map((tuft) => ({ palette: { g: 34 }, drawings: [tuft] }));

export const FIND_EFFECT = { colours: [231, 225, 219, 213], reach: 2 };
export const CAPTURE_EFFECT = { colours: [231, 196, 160, 88], reach: 2 };
export const MISHAP_EFFECT = { colours: [231, 252, 246, 240], reach: 1 };

const close = (rows: string[][]): Sprite => ({
  palette: { ...SLOTH, w: 231, z: 153, r: 160 },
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
  palette: { g: 34, G: 28, l: 70, t: 94 },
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
  palette: { ...SLOTH, g: 34, G: 28, t: 94, w: 231 },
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
