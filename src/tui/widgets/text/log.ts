import type { Line } from '../../../core/display/picture';
import { widthOf } from '../../../core/text/width';
import { wrapLines, type Canvas } from '../../terminal/canvas';
import { splitAcross } from '../../terminal/rect';
import { firstWords } from '../../terminal/text-layout';

export interface LogEntry {
  /** In the margin: a turn's number, say. */
  label: string;
  /** Before the label, such as a review's `??`. */
  sign?: string;
  /** Whose turn it was, in a game for two. */
  seat?: number;
  lines: readonly Line[];
  onClick?(): void;
}

/** A column for each seat. A reply shares a row with the move before it, and an entry keeps only the words that fit. */
export function drawSeatedLog(canvas: Canvas, names: readonly string[], entries: readonly LogEntry[]): void {
  const rows: (LogEntry | undefined)[][] = [];
  for (const entry of entries.toReversed()) {
    if (entry.seat === 1 || !rows[0] || rows[0][0]) rows.unshift([]);
    rows[0]![entry.seat!] = entry;
  }
  const top = names.every((name) => widthOf(name) < canvas.width / 2) ? 1 : 0;
  const shown = rows.slice(Math.max(0, rows.length - canvas.height + top));
  splitAcross(canvas.rect, [0, 0]).forEach((rect, seat) => {
    const column = canvas.at({ ...rect, width: rect.width - (seat === 0 ? 1 : 0) });
    if (top > 0) column.spans(0, 0, [{ text: names[seat]!, tone: 'dim' }]);
    shown.forEach((row, index) => {
      const entry = row[seat];
      if (!entry) return;
      const { text, tone } = entry.lines[0]!;
      const at = column.text(0, index + top, entry.sign ?? '', { tone: 'dim' });
      const words = firstWords(text, column.width - at);
      // With its words gone, only its colour would say that it was of note.
      const sign = words !== text && !words.includes(' ') && tone !== 'plain' ? '*' : '';
      column.text(at, index + top, words + sign, { tone, bold: index === shown.length - 1 });
      column.onClick({ x: 0, y: index + top, width: column.width, height: 1 }, () => entry.onClick?.());
    });
  });
}

/** The last entries that fit. */
export function drawLog(canvas: Canvas, all: readonly LogEntry[]): void {
  const entries = all
    .slice(Math.max(0, all.length - canvas.height))
    .map((entry) => ({ ...entry, label: (entry.sign ?? '') + entry.label }));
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
