import type { Spot } from '../../../core/display/spot';
import { Bitmap } from '../../art/bitmap';
import { paintBurst } from '../../art/bursts';
import { EFFECT_FRAMES } from '../../art/effects';
import { GLOWS, paintCursor, paintPointer, paintTile } from '../../art/tiles';
import type { Canvas } from '../../terminal/canvas';
import { heatLevel } from './grid-cell';
import type { Fit } from './grid-fit';
import type { GridView, Window } from './grid-view';

/** One pane in pixels. */
export function drawTiles(
  canvas: Canvas,
  view: GridView,
  { shape, margin, header }: Fit,
  { xs, ys }: Window,
  pane: number,
): void {
  const { picture, heat, cursor, pointer, effect } = view;
  const size = shape.width;
  const bitmap = new Bitmap(xs.length * size, ys.length * size);
  const crosshair = view.onClick && cursor?.pane === pane ? cursor : undefined;
  ys.forEach((y, row) => {
    xs.forEach((x, column) => {
      const tile = picture.tile!(x, y, pane);
      const isLit = tile.lit !== undefined && (x === crosshair?.x || y === crosshair?.y);
      const glow = heat && heatLevel(GLOWS, heat(x, y, pane));
      paintTile(
        bitmap,
        column * size,
        row * size,
        size,
        isLit ? { ...tile, ground: tile.lit } : tile,
        glow,
        !canvas.theme.hasGradients,
      );
    });
  });

  const ifShown = (spot: Spot | undefined, paint: (x: number, y: number) => void) => {
    const [column, row] = spot?.pane === pane ? [xs.indexOf(spot.x), ys.indexOf(spot.y)] : [-1, -1];
    if (column >= 0 && row >= 0) paint(column * size, row * size);
  };
  ifShown(pointer?.spot, (x, y) => paintPointer(bitmap, x, y, size));
  ifShown(cursor, (x, y) =>
    paintCursor(bitmap, x, y, size, !crosshair || picture.mark(cursor!.x, cursor!.y, pane).layer === 'piece'),
  );
  for (const burst of effect?.effect ?? [])
    ifShown(burst.spot, (x, y) => paintBurst(bitmap, x, y, size, burst, effect!.frame / EFFECT_FRAMES));
  bitmap.drawOn(canvas, margin, header);
}
