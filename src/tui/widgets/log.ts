import type { Line } from '../../core/picture';
import { wrapLines } from '../terminal/canvas';
import type { Canvas } from '../terminal/canvas';

export interface LogEntry {
  /** In the margin: a turn's number, say. */
  label: string;
  lines: readonly Line[];
  onClick?(): void;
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
