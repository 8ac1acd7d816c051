import type { Canvas, Style } from '../terminal/canvas';
import { windowStart } from '../terminal/rect';
import { truncate, widthOf } from '../terminal/text-layout';

export interface Column {
  heading: string;
  /** 0 takes what the others leave. */
  width: number;
  right?: boolean;
}

export interface TableView {
  columns: readonly Column[];
  length: number;
  /** Asked only for the rows in sight. A row of one cell spans the table. */
  rowAt(index: number): { cells: string[]; style?: Style };
  selected?: number;
  onClick(index: number): void;
}

export function drawTable(canvas: Canvas, view: TableView): void {
  const { columns, length, selected } = view;
  const room = canvas.width - 2;
  const spare = Math.max(4, room - columns.reduce((sum, { width }) => sum + width + 2, -2));
  const lineOf = (cells: string[]) =>
    cells
      .map((cell, index) => {
        const { width, right } = columns[index]!;
        const text = truncate(cell, cells.length === 1 ? room : width || spare);
        const padding = ' '.repeat(Math.max(0, (width || spare) - widthOf(text)));
        return right ? padding + text : text + padding;
      })
      .join('  ');

  canvas.text(2, 0, lineOf(columns.map(({ heading }) => heading)), { tone: 'dim' });
  const top = columns.some(({ heading }) => heading !== '') ? 1 : 0;
  const shown = Math.min(length, canvas.height - top);
  const first = windowStart(selected ?? 0, shown, length);
  for (let index = first; index < first + shown; index++) {
    const { cells, style } = view.rowAt(index);
    const y = top + index - first;
    if (index === selected)
      canvas.text(0, y, `▸ ${lineOf(cells)}${' '.repeat(room)}`, {
        tone: 'accent',
        inverse: true,
        bold: true,
      });
    else canvas.text(2, y, lineOf(cells), style);
    canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, () => view.onClick(index));
  }
}
