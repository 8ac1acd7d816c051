import {
  dapple,
  scatter,
  type Cast,
  type Effect,
  type Sprite,
  type Tableau,
  type Tile,
} from '../../../core/display/art';
import { lettering } from '../../../core/display/lettering';
import { LANTERNS, MAYBE, MAYBE_TAG, RULED_OUT, WARNING_TAG } from '../../../core/display/marks';
import { JUNGLE, LANTERN, LOGO, PAINT, stepOf } from '../../../core/display/palette';
import type { Mark } from '../../../core/display/picture';
import type { Jungle } from '../rules/jungle';
import type { Mood, SugarEvent, SugarOptions, SugarView } from '../rules/types';
import type { CellFacts } from './marks';
import * as marks from './marks';
import * as art from './sprites';

export const PIECES = new Map<Mark, Sprite>([
  [marks.PLAYER, art.EXPLORER],
  [marks.SUGAR, art.SLOTH_FACE],
  [marks.CARRYING, art.CARRYING],
  [marks.CAMP, art.TENT],
  [marks.PREDATOR, art.TIGER],
  [marks.POACHER, art.POACHER],
  [marks.WALL, art.WALL],
  [marks.UNSEEN_WALL, art.UNSEEN_WALL],
  [marks.PIT, art.PIT],
]);

const PLANTS = { lit: art.plantsIn(JUNGLE.leaf), dark: art.plantsIn(JUNGLE.leafInDark) };

function groundTile(x: number, y: number, { clue, isCamp }: CellFacts): Tile {
  if (isCamp) return { ground: PAINT.bark, sprites: [] };
  if (clue === 'warm' || clue === 'hot')
    return { ground: JUNGLE.searched[0], scenery: LANTERNS[clue === 'hot' ? 'bright' : 'dim'], sprites: [] };
  const isDark = clue === 'ruled out';
  const plant = PLANTS[isDark ? 'dark' : 'lit'][scatter(x, y) % 6];
  return {
    ground: stepOf(isDark ? JUNGLE.searched : JUNGLE.floor, isDark ? (x + y) % 2 : dapple(x, y)),
    corner: isDark ? JUNGLE.leafInDark : JUNGLE.corner,
    scenery: plant,
    sprites: [],
  };
}

/** `placed` is a piece, or a step of Sugar's path. */
export function jungleTile(x: number, y: number, placed: Mark | undefined, facts: CellFacts): Tile {
  const { felt, clue, isInDanger } = facts;
  const tile = groundTile(x, y, facts);
  const piece = placed && PIECES.get(placed);
  const isCandidate = clue === 'warm' || clue === 'hot';
  if (piece) return { ...tile, scenery: undefined, sprites: [piece] };
  if (felt && !isCandidate) Object.assign(tile, { scenery: undefined, sprites: [art.FOOTPRINTS[felt]] });
  if (placed) tile.tag = { text: placed.glyph, colour: PAINT.lilac, background: PAINT.plum };
  else if (isInDanger) tile.tag = WARNING_TAG;
  else if (isCandidate) tile.tag = MAYBE_TAG;
  return tile;
}

/** Only what these options can put on the board. */
export function jungleCast(options: SugarOptions, { warmth, carrying }: SugarView, revealed: boolean): Cast {
  const nothing = { felt: undefined, clue: undefined, isInDanger: false, isCamp: false };
  const portrait = (label: string, placed?: Mark, facts?: Partial<CellFacts>) => ({
    label,
    tiles: [jungleTile(0, 0, placed, { ...nothing, ...facts })],
  });
  const pieces = carrying ? [marks.CARRYING, marks.CAMP] : [marks.PLAYER, marks.SUGAR, marks.CAMP];
  if (options.predators > 0) pieces.push(marks.PREDATOR);
  if (options.poachers > 0) pieces.push(marks.POACHER);
  if (options.walls > 0) pieces.push(marks.WALL, ...(revealed ? [marks.UNSEEN_WALL] : []));
  if (options.pitfalls > 0) pieces.push(marks.PIT);
  const paths = marks
    .legendFor(options, revealed)
    .filter(({ layer, tone }) => layer === 'trace' && tone === 'special');
  const clues = [
    portrait(MAYBE.label, undefined, { clue: warmth === 'hot' ? 'hot' : 'warm' }),
    portrait(RULED_OUT.label, undefined, { clue: 'ruled out' }),
  ];
  return {
    title: 'Legend',
    portraits: pieces.map((mark) => portrait(mark.label, mark, { isCamp: mark === marks.CAMP })),
    swatches: [
      ...(revealed ? paths.map((mark) => portrait(mark.label, mark)) : clues),
      ...(options.predators > 0 ? [portrait('danger', undefined, { isInDanger: true })] : []),
      ...(['cold', 'warm', 'hot'] as const).map((felt) =>
        portrait(felt, undefined, { felt, clue: 'ruled out' }),
      ),
    ],
  };
}

/** A find throws up leaves and petals. */
export function jungleEffect(
  jungle: Jungle,
  events: readonly SugarEvent[],
  view: SugarView,
): Effect | undefined {
  const spot = jungle.spotOf(view.player);
  if (view.outcome?.ending === 'caught')
    return [
      { spot, shape: 'ring', colours: [PAINT.orange, PAINT.red, PAINT.blood], reach: 2 },
      { spot, shape: 'sparks', colours: [PAINT.orange, JUNGLE.frond, JUNGLE.leaf], reach: 2 },
    ];
  if (view.outcome?.won || events.some(({ type }) => type === 'found' || type === 'carry'))
    return [
      { spot, shape: 'ring', colours: [PAINT.cream, ...LANTERN.toReversed()], reach: 3 },
      { spot, shape: 'sparks', colours: [PAINT.mint, JUNGLE.frond, JUNGLE.leaf], reach: 3.5 },
      { spot, shape: 'sparks', colours: [PAINT.white, PAINT.rose], reach: 2, delay: 0.2 },
    ];
  const mishap = events.find(
    (event) => event.type === 'wall' || event.type === 'pit' || event.type === 'stopped',
  );
  if (!mishap) return undefined;
  const where = 'cell' in mishap ? jungle.spotOf(mishap.cell) : spot;
  return [{ spot: where, shape: 'sparks', colours: [PAINT.tan, PAINT.fur, PAINT.bark], reach: 1.2 }];
}

const BATTLE_STAGE = { width: 22, height: 16 };

/** Trees as tall as the stage, which is never less than one of them. */
export function battleBackdrop(width: number, height: number): Tableau {
  const scale = Math.max(1, Math.floor(height / 16));
  const trees = Array.from({ length: Math.ceil(width / (11 * scale)) }, (_, index) => ({
    sprite: art.TREE,
    x: 11 * scale * index - 2 * scale,
    y: (index % 2) * 2 * scale,
    scale,
  }));
  return { width, height, ground: stepOf(JUNGLE.floor, 1), items: trees };
}

export const EXPLORER_CLOSE_UP: Tableau = {
  ...BATTLE_STAGE,
  items: [{ sprite: art.EXPLORER, x: 3, y: 0, scale: 2 }],
};

export function slothCloseUp(moods: readonly Mood[]): Tableau {
  const { head, awake, asleep, smile, hungry, waving } = art.CLOSE_UP;
  const at = (sprite: Sprite, y: number) => ({ sprite, x: 2, y: 4 + y });
  return {
    ...BATTLE_STAGE,
    items: [
      at(head, 0),
      moods.includes('sleepy') ? at(asleep, 0) : at(awake, 4),
      moods.includes('hungry') ? at(hungry, 7) : at(smile, 7),
      ...(moods.includes('playful') ? [at(waving, 6)] : []),
    ],
  };
}

const TITLE = lettering('SUGAR', LOGO.seek);
const TITLE_WIDTH = 24;

/** The explorer walks in under the trees, toward Sugar on his bough. */
export function openingTableau(frame: number, width: number): Tableau {
  const scale = width >= 2 * TITLE_WIDTH + 4 ? 2 : 1;
  const top = 5 * scale + 4;
  const boughAt = width - 17;
  const trees = Array.from({ length: Math.ceil((boughAt - 4) / 15) }, (_, index) => ({
    sprite: art.TREE,
    x: 15 * index + 1,
    y: top + 3,
  }));
  return {
    width,
    height: top + 18,
    ground: stepOf(JUNGLE.floor, 1),
    items: [
      { sprite: TITLE, x: (width - scale * TITLE_WIDTH) >> 1, y: 2, scale },
      ...trees,
      { sprite: art.HANGING_SLOTH, x: boughAt, y: top },
      {
        sprite: art.EXPLORER,
        x: Math.min(frame, boughAt - 2),
        y: top + 10 - (frame < boughAt - 2 ? frame % 2 : 0),
      },
    ],
  };
}
