import type { Line } from '../../core/picture';
import { wrapLines } from '../terminal/canvas';
import type { Canvas } from '../terminal/canvas';
import { splitAcross } from '../terminal/rect';

export interface LogEntry {
  /** In the margin: a turn's number, say. */
  label: string;
  lines: readonly Line[];
  onClick?(): void;
}

/** A column for each side. A reply shares a row with the shot before it. The label keeps only its sign. */
export function drawSidedLog(
  canvas: Canvas,
  names: readonly string[],
  length: number,
  entryAt: (index: number) => LogEntry & { side: number },
): void {
  const rows: (LogEntry | undefined)[][] = [];
  for (let index = length - 1; index >= 0 && rows.length <= canvas.height; index--) {
    const entry = entryAt(index);
    if (entry.side === 1 || !rows[0] || rows[0][0]) rows.unshift([]);
    rows[0]![entry.side] = entry;
  }
  const shown = rows.slice(Math.max(0, rows.length - canvas.height + 1));
  splitAcross(canvas.rect, [0, 0]).forEach((rect, side) => {
    const column = canvas.at({ ...rect, width: rect.width - (side === 0 ? 1 : 0) });
    column.spans(0, 0, [{ text: names[side]!, tone: 'dim', underline: true }]);
    shown.forEach((row, index) => {
      const entry = row[side];
      if (!entry) return;
      column.spans(0, index + 1, [
        { text: entry.label.replace(/\d/g, ''), tone: 'dim' },
        { ...entry.lines[0]!, bold: index === shown.length - 1 },
      ]);
      column.onClick({ x: 0, y: index + 1, width: column.width, height: 1 }, () => entry.onClick?.());
    });
  });
}

/** The last entries that fit. Only those are asked for, so a long game costs no more than a short one. */
export function drawLog(canvas: Canvas, length: number, entryAt: (index: number) => LogEntry): void {
  const entries = Array.from({ length: Math.min(length, canvas.height) }, (_, back) =>
    entryAt(length - 1 - back),
  ).reverse();
  const margin = Math.max(0, ...entries.map(({ label }) => label.length && label.length + 1));
  const rows = entries.flatMap((entry) =>
    wrapLines(entry.lines, canvas.width - margin).map((line, index) => ({
      entry,
      line,
      isFirst: index === 0,
    })),
  );
  rows.slice(Math.max(0, rows.length - canvas.height)).forEach(({ entry, line, isFirst }, y) => {
    if (isFirst) canvas.text(0, y, entry.label.padStart(margin - 1), { tone: 'dim' });
    canvas.text(margin, y, line.text, {
      tone: line.tone,
      bold: entry.label !== '' && entry === entries.at(-1),
    });
    canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, () => entry.onClick?.());
  });
}
