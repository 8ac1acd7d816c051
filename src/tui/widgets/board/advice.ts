import type { Mark } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import type { GridView } from './grid-view';

export const BEST_MOVE: Mark = {
  label: "coach's move",
  layer: 'piece',
  tone: 'good',
  glyph: '★',
  face: '>★<',
};

export function pointerAt(spot: Spot | undefined): GridView['pointer'] {
  return spot && { spot, mark: BEST_MOVE };
}
