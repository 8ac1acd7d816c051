import type { Heat } from '../game/strategy';
import { spanAround, type Picture } from './picture';

/** Heat as plain data, which can be kept, or sent between threads. */
export interface HeatMap {
  left: number;
  top: number;
  width: number;
  height: number;
  levels: Uint8Array;
}

/** Wider than any board but a vast Rescue, of which the part around the ship is kept. */
const MOST_CELLS_ACROSS = 128;
const HOTTEST = 255;

export function mapHeat(heat: Heat, { columns, rows, panes, focus }: Picture): HeatMap {
  const [left, width] = spanAround(columns, focus.x, MOST_CELLS_ACROSS);
  const [top, height] = spanAround(rows, focus.y, MOST_CELLS_ACROSS);
  const levels = new Uint8Array(width * height * panes.length);
  for (let pane = 0, at = 0; pane < panes.length; pane++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) levels[at++] = Math.round(HOTTEST * heat(left + x, top + y, pane));
    }
  }
  return { left, top, width, height, levels };
}

export function heatOf({ left, top, width, height, levels }: HeatMap): Heat {
  return (x, y, pane) => {
    const [column, row] = [x - left, y - top];
    const isInside = column >= 0 && column < width && row >= 0 && row < height;
    return isInside ? levels[(pane * height + row) * width + column]! / HOTTEST : 0;
  };
}
