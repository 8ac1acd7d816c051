import { HEAT, PAINT } from '../../../core/display/palette';
import type { Mark } from '../../../core/display/picture';
import type { Style } from '../../terminal/canvas';
import type { Theme } from '../../terminal/theme';
import type { CellShape } from './grid-fit';

export const SHADES = ['░', '▒', '▓'];
/** Below this, a cell is drawn without heat. */
const FAINTEST = 0.02;

export interface Cell {
  mark: Mark;
  /** From 0 to 1. */
  heat: number;
  isCursor: boolean;
}

export function heatLevel<T>(ramp: readonly T[], heat: number): T | undefined {
  if (!(heat >= FAINTEST)) return undefined;
  // Curved, so that the few best cells stand out from a field of fairly good ones.
  return ramp[Math.min(ramp.length - 1, Math.floor(heat ** 1.5 * ramp.length))];
}

function artOf(mark: Mark, { art, width, height }: CellShape): string[] {
  const text = art === 'glyph' ? mark.glyph : (mark.face ?? mark.glyph);
  const rows = (art === 'drawing' && mark.drawing) || [text];
  const top = (height - rows.length + (rows.length > 1 ? 1 : 0)) >> 1;
  return Array.from({ length: height }, (_, row) => rows[row - top] ?? '').map((row) =>
    row.padStart((width + row.length) >> 1).padEnd(width),
  );
}

export function styleOf({ tone, layer, solid }: Mark): Style {
  return { tone, bold: layer === 'piece', inverse: solid };
}

/** Hundreds of cells share a few marks, and padding each anew would take most of a frame. */
const artDrawn = new WeakMap<Mark, { shape: CellShape; rows: readonly string[] }>();

/** A cell's rows. Without colours to spare, heat is drawn as shades, on bare ground only. */
export function drawCell(
  cell: Cell,
  shape: CellShape,
  theme: Theme,
): { rows: readonly string[]; style: Style } {
  const { mark, isCursor } = cell;
  if (artDrawn.get(mark)?.shape !== shape) artDrawn.set(mark, { shape, rows: artOf(mark, shape) });
  let { rows } = artDrawn.get(mark)!;
  const shade = !theme.surfaces && mark.layer === 'ground' ? heatLevel(SHADES, cell.heat) : undefined;
  if (shade) rows = rows.map(() => shade.repeat(shape.width));

  const style = styleOf(mark);
  if (isCursor) {
    if (shape.width >= 3 && mark.face === undefined) rows = rows.map((row) => `[${row.slice(1, -1)}]`);
    Object.assign(style, {
      tone: mark.layer === 'piece' ? mark.tone : 'warn',
      inverse: !mark.solid,
      bold: true,
    });
  } else {
    const heat = mark.layer !== 'piece' && theme.surfaces ? heatLevel(HEAT, cell.heat) : undefined;
    if (heat) Object.assign(style, { background: heat, colour: PAINT.black });
  }
  return { rows, style };
}
