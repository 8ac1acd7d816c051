import type { Spot } from '../../../core/display/spot';
import { Bitmap } from '../../art/bitmap';
import { paintCursor, paintEffect, paintPointer, paintTile } from '../../art/tiles';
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
  const art = picture.art!;
  const size = shape.width;
  const bitmap = new Bitmap(xs.length * size, ys.length * size);
  ys.forEach((y, row) => {
    xs.forEach((x, column) => {
      paintTile(
        bitmap,
        column * size,
        row * size,
        size,
        art.tile(x, y, pane),
        heat && heatLevel(art.heat, heat(x, y, pane)),
      );
    });
  });

  const ifShown = (spot: Spot | undefined, paint: (x: number, y: number) => void) => {
    const [column, row] = spot?.pane === pane ? [xs.indexOf(spot.x), ys.indexOf(spot.y)] : [-1, -1];
    if (column >= 0 && row >= 0) paint(column * size, row * size);
  };
  ifShown(pointer?.spot, (x, y) => paintPointer(bitmap, x, y, size));
  ifShown(cursor, (x, y) =>
    paintCursor(bitmap, x, y, size, picture.mark(cursor!.x, cursor!.y, pane).layer === 'piece'),
  );
  for (const spot of effect?.effect.spots ?? [])
    ifShown(spot, (x, y) => paintEffect(bitmap, x, y, size, effect!.effect, effect!.frame));
  bitmap.drawOn(canvas, margin, header);
}
