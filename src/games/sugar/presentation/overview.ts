import type { Sprite, Tile } from '../../../core/display/art';
import { swatch, wordless, type Overview } from '../../../core/display/overview';
import { JUNGLE, PAINT, stepOf, TRAIL } from '../../../core/display/palette';
import type { Mark, Picture } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import type { Jungle } from '../rules/jungle';
import type { SugarOptions, SugarView } from '../rules/types';
import { PIECES } from './jungle-art';
import * as marks from './marks';

/** Where a piece's usual block would be taken for the path or for another piece. */
const COLOURS = new Map([
  [marks.SUGAR, PAINT.gold],
  [marks.CAMP, PAINT.fur],
  [marks.UNSEEN_WALL, PAINT.slate],
]);
const BLOCKS = new Map<Mark, Sprite>(
  [...PIECES].map(([mark, sprite]) => [mark, wordless(sprite, COLOURS.get(mark))]),
);

/** Older steps are left out, so that a frame costs the same however long the search. */
const EVENTS_DRAWN = 1500;

function pathOf(jungle: Jungle, { history, camp }: SugarView): Spot[][] {
  const stretches = [history.length > EVENTS_DRAWN ? [] : [camp]];
  for (const event of history.slice(-EVENTS_DRAWN)) {
    if (event.type === 'step') stretches.at(-1)!.push(event.to);
    if (event.type === 'pit') stretches.push([camp]);
  }
  return stretches.map((cells) => cells.map((cell) => jungle.spotOf(cell)));
}

export function jungleOverview(
  options: SugarOptions,
  jungle: Jungle,
  picture: Picture,
  view: SugarView,
): Overview {
  const tile = (x: number, y: number, pane: number): Tile => {
    const piece = BLOCKS.get(picture.mark(x, y, pane));
    const isSearched = view.searched[jungle.cellOf(x, y, pane)];
    return {
      ground: isSearched ? JUNGLE.searched[0] : stepOf(JUNGLE.floor, 0.2 + (0.7 * y) / jungle.size),
      sprites: piece ? [piece] : [],
    };
  };
  const entry = (mark: Mark, label = mark.label) => swatch(label, BLOCKS.get(mark)!.chip!.background!);
  const key = [
    entry(marks.PLAYER, 'explorer'),
    swatch('path', TRAIL.at(-1)!),
    entry(marks.SUGAR),
    entry(marks.CARRYING, 'both'),
    entry(marks.CAMP),
    ...(options.predators > 0 ? [entry(marks.PREDATOR)] : []),
    ...(options.poachers > 0 ? [entry(marks.POACHER)] : []),
    ...(options.walls > 0 ? [entry(marks.WALL)] : []),
    ...(options.pitfalls > 0 ? [entry(marks.PIT)] : []),
  ];
  return { picture: { ...picture, tile }, path: pathOf(jungle, view), key };
}
