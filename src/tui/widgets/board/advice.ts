import type { Portrait } from '../../../core/display/art';
import type { Mark } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import { POINTER } from '../../art/tiles';
import type { GridView } from './grid-view';

export const BEST_MOVE: Mark = {
  label: "coach's move",
  layer: 'piece',
  tone: 'good',
  glyph: '★',
  face: '>★<',
};

export const BEST_MOVE_SWATCH: Portrait = { label: BEST_MOVE.label, tiles: [{ sprites: [], tag: POINTER }] };

export function pointerAt(spot: Spot | undefined): GridView['pointer'] {
  return spot && { spot, mark: BEST_MOVE };
}
