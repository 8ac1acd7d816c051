import type { Sprite } from '../../../core/display/art';
import { PAINT } from '../../../core/display/palette';
import type { Mark, Picture } from '../../../core/display/picture';

const AIMED: Mark = { label: 'aimed at', layer: 'piece', tone: 'warn', solid: true, glyph: '+' };

/** A cross, as thick as it must be to lie in the middle of its tile. */
const SIGHTS: Sprite = {
  palette: { g: PAINT.gold },
  drawings(size) {
    const isMiddle = Array.from({ length: size }, (_, at) => Math.abs(2 * at - (size - 1)) <= 1);
    return isMiddle.map((row) => isMiddle.map((column) => (row || column ? 'g' : '.')).join(''));
  },
};

/** A board with sights on the cells that have been chosen, and not yet answered. */
export function withSights(picture: Picture, cells: readonly number[]): Picture {
  const isAimed = (x: number, y: number) => cells.includes(y * (picture.columns.most + 1) + x);
  return {
    ...picture,
    mark: (x, y, pane) => (isAimed(x, y) ? AIMED : picture.mark(x, y, pane)),
    tile(x, y, pane) {
      const tile = picture.tile!(x, y, pane);
      return isAimed(x, y) ? { ...tile, scenery: undefined, sprites: [SIGHTS] } : tile;
    },
  };
}
