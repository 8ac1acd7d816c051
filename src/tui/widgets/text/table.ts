import { clamp, sumOf } from '../../../core/numbers';
import { widthOf } from '../../../core/text/width';
import type { Canvas, Style } from '../../terminal/canvas';
import { windowStart } from '../../terminal/rect';
import { truncate } from '../../terminal/text-layout';
import type { Theme } from '../../terminal/theme';

const GAP = 2;
const NARROWEST = 4;
/** A list gives up room between its rows before it shows fewer than this. */
const LEAST_SHOWN = 8;

export interface Column {
  heading: string;
  /** Without it, a column of numbers is as wide as they need, and one of text takes what the others leave. */
  width?: number;
  /** For numbers, which widen their column rather than be cut. */
  right?: boolean;
  /** Makes it optional. In a table that is too narrow, the columns with the lowest priority are left out first. */
  priority?: number;
}

export interface TableView {
  columns: readonly Column[];
  length: number;
  /** Asked only for the rows in sight. A row of one cell spans the table. */
  rowAt(index: number): { cells: string[]; style?: Style };
  selected?: number;
  onClick(index: number): void;
}

/** The rows that each item of a list takes: on a touch screen, up to three. */
export function rowPitch({ theme, height }: Canvas, items: number): number {
  return theme.isTouch ? clamp(Math.floor(height / items), 1, 3) : 1;
}

/** For the chosen row of any list. */
export function selectedStyle({ surfaces }: Theme): Style {
  return { tone: 'accent', bold: true, background: surfaces?.raised, inverse: !surfaces };
}

const takesRest = ({ width, right }: Column) => !width && !right;

/** The width of each column for these rows, which is 0 for one that is left out. */
function widthsOf(columns: readonly Column[], rows: readonly string[][], room: number): number[] {
  const needs = columns.map(({ heading, width = 0, right }, index) =>
    width === 0 || right
      ? Math.max(width, widthOf(heading), ...rows.map((row) => widthOf(row[index]!)))
      : width,
  );
  const spare = () => room - sumOf(needs.map((need) => need && need + GAP)) + GAP;
  for (const column of columns.filter(({ priority }) => priority).sort((a, b) => a.priority! - b.priority!))
    if (spare() < 0) needs[columns.indexOf(column)] = 0;
  return needs.map((need, index) =>
    takesRest(columns[index]!) ? Math.max(NARROWEST, need + spare()) : need,
  );
}

export function drawTable(canvas: Canvas, view: TableView): void {
  const { columns, length, selected } = view;
  const room = canvas.width - 2;
  const top = columns.some(({ heading }) => heading !== '') ? 1 : 0;
  const pitch = rowPitch(canvas, Math.min(length, LEAST_SHOWN));
  const shown = Math.max(0, Math.min(length, Math.ceil((canvas.height - top) / pitch)));
  const first = windowStart(selected ?? 0, shown, length);
  const rows = Array.from({ length: shown }, (_, row) => view.rowAt(first + row));
  const widths = widthsOf(
    columns,
    rows.map(({ cells }) => cells).filter((cells) => cells.length > 1),
    room,
  );
  const padded = (cell: string, index: number) => {
    const text = truncate(cell, widths[index]!);
    const padding = ' '.repeat(Math.max(0, widths[index]! - widthOf(text)));
    return columns[index]!.right ? padding + text : text + padding;
  };
  const lineOf = (cells: string[]) =>
    cells.length === 1
      ? truncate(cells[0]!, room)
      : cells.flatMap((cell, index) => (widths[index] ? padded(cell, index) : [])).join(' '.repeat(GAP));
  canvas.text(2, 0, lineOf(columns.map(({ heading }) => heading)), { tone: 'dim' });

  for (let index = first; index < first + shown; index++) {
    const { cells, style } = rows[index - first]!;
    const y = top + pitch * (index - first);
    if (index === selected)
      canvas.text(0, y, `▸ ${lineOf(cells)}${' '.repeat(room)}`, selectedStyle(canvas.theme));
    else canvas.text(2, y, lineOf(cells), style);
    canvas.onClick({ x: 0, y, width: canvas.width, height: pitch }, () => view.onClick(index));
  }
}
