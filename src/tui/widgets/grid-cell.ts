import type { Mark } from '../../core/picture';
import type { Span, Style } from '../terminal/canvas';
import type { Theme } from '../terminal/theme';
import type { CellShape } from './grid-fit';

const SHADES = ['░', '▒', '▓'];
/** Below this, a cell is drawn without heat. */
const FAINTEST = 0.02;

export interface Cell {
  mark: Mark;
  /** From 0 to 1. */
  heat: number;
  isCursor: boolean;
}

function level<T>(ramp: readonly T[], { mark, heat }: Cell): T | undefined {
  if (mark.layer === 'piece' || !(heat >= FAINTEST)) return undefined;
  // Curved, so that the few best cells stand out from a field of fairly good ones.
  return ramp[Math.min(ramp.length - 1, Math.floor(heat ** 1.5 * ramp.length))];
}

export function artOf(mark: Mark, { art, width, height }: CellShape): string[] {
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
  const shade = theme.heat.length === 0 && mark.layer === 'ground' ? level(SHADES, cell) : undefined;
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
    const heat = level(theme.heat, cell);
    style.background = heat?.[0];
    style.colour = heat?.[1];
  }
  return { rows, style };
}

/** Two cells in one character. A piece shows its glyph only where that hides nothing else. */
export function drawHalves(top: Cell, bottom: Cell | undefined, theme: Theme): Span {
  const { mark } = top;
  if (mark.layer === 'piece' && (!bottom || bottom.mark === mark))
    return { text: mark.glyph, tone: mark.tone, bold: true, inverse: true };

  const colourOf = (cell: Cell | undefined) => {
    if (cell?.mark.layer === 'piece') return theme.tones[cell.mark.tone];
    if (cell?.mark.layer === 'trace') return theme.tones.rule;
    return cell && level(theme.heat, cell)?.[0];
  };
  const [upper, lower] = [colourOf(top), colourOf(bottom)];
  if (upper === undefined && lower === undefined) return { text: '·', tone: 'rule' };
  if (upper === undefined) return { text: '▄', colour: lower };
  return upper === lower ? { text: '█', colour: upper } : { text: '▀', colour: upper, background: lower };
}
