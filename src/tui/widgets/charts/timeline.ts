import type { Colour } from '../../../core/display/palette';
import { clamp } from '../../../core/numbers';
import { grouped } from '../../../core/text';
import { heightAt, scaleOf, type Curve } from '../../../replay/curve';
import type { Canvas } from '../../terminal/canvas';

export interface Timeline {
  /** The first is drawn on top, and its mistakes are marked. */
  lines: readonly { curve: Curve; colour: Colour }[];
  move: number;
  lastMove: number;
  goTo: (move: number) => void;
}

const BRAILLE = 0x2800;
/** The bit for each dot of a cell, which is two dots wide and four high. */
const DOTS = [
  [1, 2, 4, 64],
  [8, 16, 32, 128],
] as const;

const MARKS = {
  mistake: { glyph: '▲', tone: 'warn' },
  blunder: { glyph: '▲', tone: 'bad' },
  fatal: { glyph: '×', tone: 'bad' },
} as const;

/** The heights that a curve passes through between two moves, which need not be whole. */
function spanOf(points: readonly number[], from: number, to: number): [least: number, most: number] {
  const passed = [
    heightAt(points, from),
    ...points.slice(Math.ceil(from), Math.floor(to) + 1),
    heightAt(points, to),
  ];
  return [Math.min(...passed), Math.max(...passed)];
}

/** The braille dots of one curve, by the cell that they are in. */
function plot(
  { points }: Curve,
  { least, most }: { least: number; most: number },
  { columns, rows, lastMove }: { columns: number; rows: number; lastMove: number },
): Map<number, number> {
  const cells = new Map<number, number>();
  const movesPerDot = Math.max(1, lastMove) / (2 * columns - 1);
  const dotOf = (value: number) => Math.round((4 * rows - 1) * clamp((most - value) / (most - least), 0, 1));
  for (let x = 0; x < 2 * columns && (x - 0.5) * movesPerDot <= points.length - 1 && points.length > 0; x++) {
    const [from, to] = [x - 0.5, x + 0.5].map((edge) => clamp(edge * movesPerDot, 0, points.length - 1));
    const [bottom, top] = spanOf(points, from!, to!).map(dotOf);
    // Each column leaves its last dot to the next, which keeps a slope thin.
    for (let y = top!; y <= Math.max(top!, bottom! - 1); y++) {
      const cell = (y >> 2) * columns + (x >> 1);
      cells.set(cell, (cells.get(cell) ?? 0) | DOTS[x & 1]![y & 3]!);
    }
  }
  return cells;
}

/** Curves over a row of moves, to be clicked. Without any, it is only the row. */
export function drawTimeline(canvas: Canvas, { lines, move, lastMove, goTo }: Timeline): void {
  const { surfaces } = canvas.theme;
  const scale = scaleOf(lines.map(({ curve }) => curve));
  const left = Math.max(2, grouped(scale?.most ?? 0).length) + 1;
  const [columns, rows] = [canvas.width - left, canvas.height - 1];
  if (columns < 2 || rows < 0) return;
  const columnOf = (at: number) => Math.round(((2 * columns - 1) * at) / Math.max(1, lastMove)) >> 1;
  const now = columnOf(move);

  for (let y = 0; y < rows; y++)
    canvas.text(left + now, y, surfaces ? ' ' : '│', { tone: 'dim', background: surfaces?.raised });
  if (scale && rows > 0) {
    canvas.text(0, rows - 1, grouped(scale.least).padStart(left - 1), { tone: 'dim' });
    canvas.text(0, 0, grouped(scale.most).padStart(left - 1), { tone: 'dim' });
    // A cell has one colour, so where the lines meet, the first lends the other its own.
    const drawn = new Map<number, number>();
    for (const [place, { curve, colour }] of [...lines.entries()].reverse()) {
      for (const [cell, dots] of plot(curve, scale, { columns, rows, lastMove })) {
        const [x, y] = [cell % columns, Math.floor(cell / columns)];
        drawn.set(cell, dots | (drawn.get(cell) ?? 0));
        // Where colours are few, a rival's line is dashed.
        if (surfaces || place === 0 || x % 2 === 0)
          canvas.text(left + x, y, String.fromCharCode(BRAILLE + drawn.get(cell)!), {
            colour,
            background: x === now ? surfaces?.raised : undefined,
          });
      }
    }
  }

  canvas.text(left, rows, '━'.repeat(now).padEnd(columns, '─'), { tone: 'rule' });
  for (const mark of lines[0]?.curve.marks ?? []) {
    const { glyph, tone } = MARKS[mark.kind];
    canvas.text(left + columnOf(mark.move), rows, glyph, { tone, bold: mark.kind === 'fatal' });
  }
  canvas.text(left + now, rows, '●', { tone: 'accent', bold: true });
  canvas.onClick({ x: left, y: 0, width: columns, height: canvas.height }, (x) => {
    // A column may stand for several moves, and a click on a mark means that one.
    const marked = lines[0]?.curve.marks.findLast((mark) => columnOf(mark.move) === x);
    goTo(marked?.move ?? Math.round((lastMove * x) / (columns - 1)));
  });
}
