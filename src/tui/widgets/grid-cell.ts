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
  return ramp[Math.min(ramp.length - 1, Math.floor(heat * ramp.length))];
}

function artOf(mark: Mark, form: Form): string[] {
  const pad = (text: string) => text.padStart((form.width + text.length) >> 1).padEnd(form.width);
  if (form.art === 'drawing') return (mark.drawing ?? [mark.face ?? mark.glyph, '']).map(pad);
  return [pad(form.art === 'face' ? (mark.face ?? mark.glyph) : mark.glyph)];
}

/** A cell's rows. Without colours to spare, heat is drawn as shades, on bare ground only. */
export function drawCell(cell: Cell, form: Form, theme: Theme): { rows: string[]; style: Style } {
  const { mark, isCursor } = cell;
  const shade = theme.heat.length === 0 && mark.layer === 'ground' ? level(SHADES, cell) : undefined;
  const rows = artOf(mark, form).map((row) => (shade ? shade.repeat(form.width) : row));
  if (isCursor) {
    const bracketed =
      mark.layer === 'piece' || form.width < 3
        ? rows
        : rows.map((row, index) => (index === 0 ? `[${row.slice(1, -1)}]` : row));
    return {
      rows: bracketed,
      style: { tone: mark.layer === 'piece' ? mark.tone : 'accent', inverse: true, bold: true },
    };
  }
  const [background, colour] = level(theme.heat, cell) ?? [];
  return { rows, style: { tone: mark.tone, colour, background, bold: mark.layer === 'piece' } };
}

/** Two cells in one character. A piece takes the whole of it, since half a block cannot say what it is. */
export function drawHalves(top: Cell, bottom: Cell | undefined, theme: Theme): Span {
  const piece = [top, bottom].find((cell) => cell?.mark.layer === 'piece');
  if (piece) return { text: piece.mark.glyph, tone: piece.mark.tone, bold: true, inverse: true };

  const colourOf = (cell: Cell | undefined) => {
    if (cell?.mark.layer === 'trace') return theme.tones[cell.mark.tone];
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
