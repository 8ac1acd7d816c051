import type { Mark, Picture } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import type { Heat } from '../../../core/game/strategy';
import type { EffectFrame } from '../../art/effects';
import type { Viewport } from './viewport';

export interface GridView {
  picture: Picture;
  heat?: Heat;
  cursor?: Spot;
  /** Drawn over whatever is on its cell. */
  pointer?: { spot: Spot; mark: Mark };
  effect?: EffectFrame;
  viewport?: Viewport;
  onClick?: (spot: Spot) => void;
}

/** The part of the picture that is on screen. `ys` run from the top of the screen down. */
export interface Window {
  xs: number[];
  ys: number[];
  panes: number[][];
}

export const isAt = (spot: Spot | undefined, x: number, y: number, pane: number): boolean =>
  spot?.x === x && spot.y === y && spot.pane === pane;
