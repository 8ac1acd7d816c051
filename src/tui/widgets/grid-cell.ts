import type { Mark } from '../../core/picture';
import type { Span, Style } from '../canvas';
import type { Theme } from '../theme';
import type { Form } from './grid-fit';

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
  // Squared, so that the few best cells stand out from a field of fairly good ones.
  return ramp[Math.min(ramp.length - 1, Math.floor(heat ** 2 * ramp.length))];
}

export function artOf(mark: Mark, { art, width, height }: Form): string[] {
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

/** A cell's rows. Without colours to spare, heat is drawn as shades, on bare ground only. */
export function drawCell(cell: Cell, form: Form, theme: Theme): { rows: string[]; style: Style } {
  const { mark, isCursor } = cell;
  const shade = theme.heat.length === 0 && mark.layer === 'ground' ? level(SHADES, cell) : undefined;
  const rows = artOf(mark, form).map((row) => (shade ? shade.repeat(form.width) : row));
  if (isCursor) {
    const hasRoom = form.width >= 3 && mark.face === undefined;
    const bracketed = rows.map((row) => (hasRoom ? `[${row.slice(1, -1)}]` : row));
    const tone = mark.layer === 'piece' ? mark.tone : 'warn';
    return { rows: bracketed, style: { tone, inverse: !mark.solid, bold: true } };
  }
  const [background, colour] = level(theme.heat, cell) ?? [];
  return { rows, style: { ...styleOf(mark), colour, background } };
}

/** Two cells in one character. A piece takes the whole of it, since half a block cannot say what it is. */
export function drawHalves(top: Cell, bottom: Cell | undefined, theme: Theme): Span {
  const piece = [top, bottom].find((cell) => cell?.mark.layer === 'piece');
  if (piece) return { text: piece.mark.glyph, tone: piece.mark.tone, bold: true, inverse: true };

  const colourOf = (cell: Cell | undefined) => {
    if (cell?.mark.layer === 'trace') return theme.tones.rule;
    return cell && level(theme.heat, cell)?.[0];
  };
  const [upper, lower] = [colourOf(top), colourOf(bottom)];
  if (upper === undefined && lower === undefined) {
    const shade = theme.heat.length === 0 && Math.max(top.heat, bottom?.heat ?? 0) > 0.9;
    return { text: shade ? '░' : '·', tone: 'rule' };
  }
  if (upper === undefined) return { text: '▄', colour: lower };
  return upper === lower ? { text: '█', colour: upper } : { text: '▀', colour: upper, background: lower };
}
