import {
  scatter,
  type Effect,
  type Portrait,
  type Sprite,
  type Tableau,
  type Tile,
} from '../../../core/display/art';
import { lettering } from '../../../core/display/lettering';
import type { Mark } from '../../../core/display/picture';
import type { Jungle } from '../rules/jungle';
import type { Mood, SugarEvent, SugarOptions, SugarView } from '../rules/types';
import type { CellFacts } from './marks';
import * as marks from './marks';
import * as art from './sprites';

const PIECES = new Map<Mark, Sprite>([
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

/** `placed` is a piece, or a step of Sugar's path. */
export function jungleTile(
  x: number,
  y: number,
  placed: Mark | undefined,
  { felt, glow, isInDanger, isCamp }: CellFacts,
): Tile {
  const piece = placed && PIECES.get(placed);
  // A piece would be lost on a bright glow.
  const ground =
    art.GROUNDS[glow === undefined || (piece && glow !== 'cold') ? 'jungle' : glow][(x + y) % 2]!;
  if (piece) return { ground: isCamp ? art.CLEARING : ground, sprites: [piece] };

  const tuft = glow || placed ? undefined : art.GRASS[scatter(x, y) % 6];
  const isCandidate = glow !== undefined && glow !== 'cold';
  const sprites = felt && !isCandidate ? [art.FOOTPRINTS[felt]] : tuft ? [tuft] : [];
  if (placed)
    return { ground, sprites, tag: { text: placed.glyph, colour: art.PATH_COLOUR, background: 90 } };
  if (isInDanger) return { ground, sprites: [...sprites, art.DANGER_CORNERS], tag: art.DANGER };
  return { ground, sprites, tag: isCandidate ? art.MAYBE : undefined };
}

/** The pieces first, since the last are the first to be left out where room is short. */
export function jungleCast(options: SugarOptions, { warmth }: SugarView, revealed: boolean): Portrait[] {
  const nothing = { felt: undefined, glow: undefined, isInDanger: false, isCamp: false };
  const portrait = (label: string, placed?: Mark, facts?: Partial<CellFacts>) => ({
    label,
    tiles: [jungleTile(0, 0, placed, { ...nothing, ...facts })],
  });
  const pieces = [marks.PLAYER, marks.SUGAR, marks.CAMP];
  if (options.predators > 0) pieces.push(marks.PREDATOR);
  if (options.poachers > 0) pieces.push(marks.POACHER);
  if (options.walls > 0) pieces.push(marks.WALL);
  if (options.pitfalls > 0) pieces.push(marks.PIT);
  return [
    ...pieces.map((mark) => portrait(mark.label, mark, { isCamp: mark === marks.CAMP })),
    ...(revealed
      ? [portrait("Sugar's path", marks.pathMark('→')), portrait('Sugar hid', marks.HIDING_PLACE)]
      : []),
    ...(revealed
      ? []
      : [
          portrait('Sugar?', undefined, { glow: warmth === 'warm' ? warmth : 'hot' }),
          portrait('not here', undefined, { glow: 'cold' }),
        ]),
    ...(options.predators > 0 && !revealed ? [portrait('danger', undefined, { isInDanger: true })] : []),
    ...(['cold', 'warm', 'hot'] as const).map((felt) => portrait(`was ${felt}`, undefined, { felt })),
  ];
}

export function jungleEffect(
  jungle: Jungle,
  events: readonly SugarEvent[],
  view: SugarView,
): Effect | undefined {
  const spots = [jungle.spotOf(view.player)];
  if (view.outcome?.ending === 'caught') return { spots, ...art.CAPTURE_EFFECT };
  if (view.outcome?.won || events.some(({ type }) => type === 'found' || type === 'carry'))
    return { spots, ...art.FIND_EFFECT };
  const mishap = events.find(
    (event) => event.type === 'wall' || event.type === 'pit' || event.type === 'stopped',
  );
  return mishap && { spots: 'cell' in mishap ? [jungle.spotOf(mishap.cell)] : spots, ...art.MISHAP_EFFECT };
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
  return { width, height, ground: 22, items: trees };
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

const TITLE = lettering('SUGAR', [230, 229, 223, 216, 210]);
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
    ground: 22,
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
