import type { Mark, Spot } from '../../core/picture';
import type { GridView } from './grid';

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
