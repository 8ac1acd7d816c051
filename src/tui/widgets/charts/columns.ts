import { clamp } from '../../../core/numbers';
import type { Canvas, Style } from '../../terminal/canvas';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const FEWEST_COLUMNS = 12;

export interface ColumnChart {
  values: readonly number[];
  /** The top of the scale, and how it is labelled. */
  most: number;
  topLabel: string;
  /** At the two ends of the bottom row. */
  ends: readonly [string, string];
  /** How values that share a column become one. */
  merge: (values: readonly number[]) => number;
  styleOf: (value: number, first: number, last: number) => Style;
}

/** A column for each value, in eighths of a row, so that a long series fits a small panel. */
export function drawColumns(
  canvas: Canvas,
  { values, most, topLabel, ends, merge, styleOf }: ColumnChart,
): void {
  const [left, rows] = [topLabel.length + 1, canvas.height - 1];
  if (rows < 1 || values.length === 0) return;
  const columns = Math.min(values.length, canvas.width - left);
  const pitch = Math.min(
    Math.max(4, Math.floor(canvas.width / FEWEST_COLUMNS)),
    Math.floor((canvas.width - left) / columns),
  );
  canvas.text(0, 0, topLabel, { tone: 'dim' });
  if (rows > 1) canvas.text(left - 2, rows - 1, '0', { tone: 'dim' });
  for (let column = 0; column < columns; column++) {
    const [first, end] = [column, column + 1].map((at) => Math.floor((at * values.length) / columns)) as [
      number,
      number,
    ];
    const value = merge(values.slice(first, end));
    const height = value > 0 ? Math.max(1, Math.round((8 * rows * value) / most)) : 0;
    for (let row = 0; row < rows; row++) {
      const glyph = height === 0 && row === 0 ? '_' : EIGHTHS.charAt(clamp(height - 8 * row, 0, 8));
      canvas.text(
        left + column * pitch,
        rows - 1 - row,
        glyph.repeat(Math.max(1, pitch - 1)),
        height > 0 ? styleOf(value, first, end - 1) : { tone: 'rule' },
      );
    }
  }
  const after = canvas.text(left, rows, ends[0], { tone: 'dim' });
  canvas.text(Math.max(after + 2, left + columns * pitch - ends[1].length), rows, ends[1], { tone: 'dim' });
}
