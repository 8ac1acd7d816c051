// A lane's board. It is always a square of the same size, whatever the game does, so that the lanes hold still.
import type { Effect, Tile } from '../../../core/display/art';
import type { Overview } from '../../../core/display/overview';
import { HAZE, stepOf, TRAIL } from '../../../core/display/palette';
import { spanAround, type Picture } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import type { Heat } from '../../../core/game/strategy';
import { Bitmap } from '../../art/bitmap';
import { paintBurst } from '../../art/bursts';
import { GLOWS, paintTile } from '../../art/tiles';
import type { Canvas } from '../../terminal/canvas';
import type { Theme } from '../../terminal/theme';
import { heatLevel, styleOf } from '../../widgets/board/grid-cell';
import { lengthOf } from '../../widgets/board/grid-fit';

export interface LaneFit {
  /** The board's cells along a side, and the tiles that show them. */
  cells: number;
  tiles: number;
  /** In pixels. Undefined for a board in letters. */
  tileSize?: number;
  width: number;
  height: number;
}

/** Of a board larger than this, only the part around the player is shown. */
const [LARGEST_WHOLE, PART_SHOWN] = [100, 25];
/** Cells of one pixel are stretched unevenly only to gain this much. */
const LEAST_STRETCH = 1.4;
const STEPS_LIT = 5;
const SMALLEST_WITH_GLOW = 3;
const FAINTEST_HAZE = 0.22;

/** The largest in a box. On a board with more cells than there is room for, they merge. */
export function fitLane(picture: Picture, width: number, height: number, { hasPixels }: Theme): LaneFit {
  const side = Math.max(lengthOf(picture.columns), lengthOf(picture.rows));
  const cells = side > LARGEST_WHOLE ? PART_SHOWN : side;
  if (!hasPixels || !picture.tile) {
    // Letters need a wider gap than pixels do to part one lane from the next.
    const tiles = Math.max(1, Math.min(cells, (width - 1) >> 1, height));
    return { cells, tiles, width: 2 * tiles - 1, height: tiles };
  }
  const room = Math.max(1, Math.min(width, 2 * height));
  const tileSize = Math.max(1, Math.floor(room / cells));
  const tiles = room < cells || (tileSize === 1 && room >= LEAST_STRETCH * cells) ? room : cells;
  return { cells, tiles, tileSize, width: tiles * tileSize, height: Math.ceil((tiles * tileSize) / 2) };
}

/** How the cells around the player, on the player's pane, map to a lane's tiles. */
class Lens {
  private readonly left: number;
  private readonly first: number;

  constructor(
    private readonly picture: Picture,
    private readonly fit: LaneFit,
  ) {
    [this.left] = spanAround(picture.columns, picture.focus.x, fit.cells);
    [this.first] = spanAround(picture.rows, picture.focus.y, fit.cells);
  }

  /** What stands for a tile's cells: the first, unless another has a piece. */
  read<T>(
    column: number,
    row: number,
    at: (x: number, y: number, pane: number) => T,
    isPiece?: (cell: T) => boolean,
  ): T {
    const { picture, fit } = this;
    const ratio = fit.cells / fit.tiles;
    const down = picture.upward ? fit.tiles - 1 - row : row;
    const [left, top] = [Math.floor(column * ratio), Math.floor(down * ratio)];
    const first = at(this.left + left, this.first + top, picture.focus.pane);
    if (ratio <= 1 || !isPiece) return first;
    for (let y = top; y < Math.floor((down + 1) * ratio); y++) {
      for (let x = left; x < Math.floor((column + 1) * ratio); x++) {
        const cell = at(this.left + x, this.first + y, picture.focus.pane);
        if (isPiece(cell)) return cell;
      }
    }
    return first;
  }

  /** The first pixel of a cell's tile. */
  pixelOf({ x, y }: Spot): [x: number, y: number] {
    const { cells, tiles, tileSize = 1 } = this.fit;
    const [column, row] = [x - this.left, y - this.first].map((at) =>
      Math.floor(((at + 0.5) * tiles) / cells),
    );
    return [column! * tileSize, (this.picture.upward ? tiles - 1 - row! : row!) * tileSize];
  }
}

/** A line through the middles of the cells, which brightens toward the player. */
function paintPath(bitmap: Bitmap, lens: Lens, { path = [], picture }: Overview, size: number): void {
  const steps = path.flatMap((spots) => spots.slice(1).map((to, from) => [spots[from]!, to] as const));
  const thickness = Math.max(1, Math.floor(size / 3));
  const inset = (size - thickness) >> 1;
  steps.forEach(([from, to], step) => {
    if (from.pane !== picture.focus.pane || to.pane !== from.pane) return;
    const [[x, y], [toX, toY]] = [lens.pixelOf(from), lens.pixelOf(to)];
    const colour = stepOf(TRAIL, (steps.length - step) / STEPS_LIT);
    const length = Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
    for (let at = 0; at <= length; at++) {
      const [across, down] = [toX - x, toY - y].map((distance) => Math.round((distance * at) / length));
      bitmap.fill(x + across! + inset, y + down! + inset, thickness, thickness, colour);
    }
  });
}

export interface LaneBoard extends Overview {
  heat?: Heat;
  /** With the share of it that has passed. */
  flash?: { effect: Effect; passed: number };
}

function drawPixels(canvas: Canvas, board: LaneBoard, lens: Lens, { tiles }: LaneFit, size: number): void {
  const { picture, heat, flash } = board;
  const places = Array.from(
    { length: tiles * tiles },
    (_, at) => [at % tiles, Math.floor(at / tiles)] as const,
  );
  const heats = heat && places.map(([column, row]) => lens.read(column, row, heat));
  // A belief in nearly everything says little, and would hide the pattern of the search.
  const strength = heats ? (1 - heats.reduce((sum, value) => sum + value) / heats.length) ** 2 : 0;
  const hasPiece = ({ sprites }: Tile) => sprites.length > 0;

  const bitmap = new Bitmap(tiles * size, tiles * size);
  const pieces: [x: number, y: number, tile: Tile][] = [];
  places.forEach(([column, row], at) => {
    const { sprites, scenery, ground } = lens.read(column, row, picture.tile!, hasPiece);
    const [x, y, warmth] = [column * size, row * size, strength * (heats?.[at] ?? 0)];
    const isHazy = size < SMALLEST_WITH_GLOW && warmth >= FAINTEST_HAZE;
    const tile = { ground: isHazy ? stepOf(HAZE, warmth ** 1.5) : ground, scenery, sprites: [] };
    paintTile(
      bitmap,
      x,
      y,
      size,
      tile,
      size < SMALLEST_WITH_GLOW || warmth < FAINTEST_HAZE ? undefined : heatLevel(GLOWS, warmth),
    );
    if (sprites.length > 0) pieces.push([x, y, { sprites }]);
  });
  paintPath(bitmap, lens, board, size);
  for (const [x, y, tile] of pieces) paintTile(bitmap, x, y, size, tile);
  for (const burst of flash?.effect ?? [])
    paintBurst(bitmap, ...lens.pixelOf(burst.spot), size, burst, flash!.passed);
  bitmap.drawOn(canvas);
}

export function drawLaneBoard(canvas: Canvas, board: LaneBoard, fit: LaneFit): void {
  const { picture } = board;
  const lens = new Lens(picture, fit);
  if (fit.tileSize) return drawPixels(canvas, board, lens, fit, fit.tileSize);
  const markAt = (x: number, y: number, pane: number) => picture.mark(x, y, pane);
  for (let row = 0; row < fit.tiles; row++) {
    for (let column = 0; column < fit.tiles; column++) {
      const mark = lens.read(column, row, markAt, ({ layer }) => layer === 'piece');
      canvas.text(
        2 * column,
        row,
        mark.glyph.trim() || '·',
        mark.glyph.trim() ? styleOf(mark) : { tone: 'rule' },
      );
    }
  }
}
