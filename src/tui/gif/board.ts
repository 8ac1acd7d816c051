import type { Effect } from '../../core/display/art';
import { spanAround, type Axis, type Picture } from '../../core/display/picture';
import type { Spot } from '../../core/display/spot';
import { clamp } from '../../core/numbers';
import { Bitmap } from '../art/bitmap';
import { paintBurst } from '../art/bursts';
import { paintCursor, paintTile } from '../art/tiles';
import { FONT_HEIGHT, typeset } from './font';
import type { Raster } from './raster';

/** A board comes out about this many pixels wide. */
const WIDTH = 340;
/** Of a vast Rescue, only the part around the ship is shown. */
const MOST_CELLS = 100;
const PANE_GAP = 6;
/** An effect is shown as it is at this share of its time. */
const EFFECT_MOMENT = 0.35;

function spanning(axes: readonly Axis[]): Axis {
  return {
    ...axes[0]!,
    least: Math.min(...axes.map(({ least }) => least)),
    most: Math.max(...axes.map(({ most }) => most)),
  };
}

/** How a board is drawn in every frame. */
export class BoardPainter {
  readonly width: number;
  readonly height: number;
  private readonly axes: Record<'x' | 'y', Axis>;
  private readonly columns: number;
  private readonly rows: number;
  /** A tile's pixels, and how many of the picture's each becomes. */
  private readonly size: number;
  private readonly zoom: number;

  /** It makes room for all of these pictures. */
  constructor(pictures: readonly Picture[]) {
    const { panes, panesAcross } = pictures[0]!;
    this.axes = {
      x: spanning(pictures.map(({ columns }) => columns)),
      y: spanning(pictures.map(({ rows }) => rows)),
    };
    [this.columns, this.rows] = [
      spanAround(this.axes.x, 0, MOST_CELLS)[1],
      spanAround(this.axes.y, 0, MOST_CELLS)[1],
    ];
    const panesDown = panes.length / panesAcross;
    const across = Math.max(this.columns * panesAcross, this.rows * panesDown);
    this.size = across > 60 ? 4 : 8;
    this.zoom = clamp(Math.round(WIDTH / (across * this.size)), 1, 6);
    this.width = panesAcross * (this.columns * this.tile + PANE_GAP) - PANE_GAP;
    this.height = panesDown * (this.rows * this.tile + PANE_GAP) - PANE_GAP;
  }

  private get tile(): number {
    return this.size * this.zoom;
  }

  paint(
    raster: Raster,
    left: number,
    top: number,
    picture: Picture,
    cursor?: Spot,
    effect: Effect = [],
  ): void {
    const { size, zoom, tile, columns, rows } = this;
    const { focus, upward, panesAcross } = picture;
    const [firstX] = spanAround(this.axes.x, focus.x, columns);
    const [firstY] = spanAround(this.axes.y, focus.y, rows);
    const placeOf = ({ x, y }: Omit<Spot, 'pane'>) =>
      [x - firstX, upward ? firstY + rows - 1 - y : y - firstY] as const;

    picture.panes.forEach((_, pane) => {
      const bitmap = new Bitmap(columns * size, rows * size);
      const tags = [];
      for (let y = firstY; y < firstY + rows; y++) {
        for (let x = firstX; x < firstX + columns; x++) {
          const [[column, row], { tag, ...art }] = [placeOf({ x, y }), picture.tile!(x, y, pane)];
          paintTile(bitmap, column * size, row * size, size, art);
          if (tag) tags.push({ column, row, tag });
        }
      }
      const pixelOf = (spot: Spot) => placeOf(spot).map((place) => place * size) as [number, number];
      if (cursor?.pane === pane) paintCursor(bitmap, ...pixelOf(cursor), size, true);
      for (const burst of effect.filter(({ spot }) => spot.pane === pane))
        paintBurst(bitmap, ...pixelOf(burst.spot), size, burst, EFFECT_MOMENT);

      const x = left + (pane % panesAcross) * (columns * tile + PANE_GAP);
      const y = top + Math.floor(pane / panesAcross) * (rows * tile + PANE_GAP);
      raster.paste(bitmap, x, y, zoom);
      const type = Math.floor(tile / 12);
      for (const { column, row, tag } of type > 0 ? tags : []) {
        const [middle, line] = [
          x + (column + 0.5) * tile,
          y + row * tile + ((tile - type * FONT_HEIGHT) >> 1),
        ];
        const width = type * (typeset(tag.text)[0]!.length + 2);
        if (tag.background !== undefined)
          raster.fill(middle - (width >> 1), line - type, width, (FONT_HEIGHT + 2) * type, tag.background);
        raster.write(middle, line, tag.text, tag.colour, type, 0.5);
      }
    });
  }
}
