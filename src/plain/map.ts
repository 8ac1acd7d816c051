import { asciiGlyph } from '../core/ascii';
import { spanAround } from '../core/picture';
import type { Axis, Mark, Picture } from '../core/picture';
import type { Presentation } from '../core/presentation';
import type { View } from '../core/rules';

const MOST_CELLS_ACROSS = 100;

function valuesOf(axis: Axis, focus: number): number[] {
  const [first, length] = spanAround(axis, focus, MOST_CELLS_ACROSS);
  return Array.from({ length }, (_, index) => first + index);
}

function drawPane(picture: Picture, pane: number): string[] {
  const { columns, rows, focus, ruled } = picture;
  const xs = valuesOf(columns, focus.x);
  const ys = picture.upward ? valuesOf(rows, focus.y).reverse() : valuesOf(rows, focus.y);
  const margin = Math.max(...ys.map((y) => rows.label(y).length));
  const width = Math.min(3, Math.max(...xs.map((x) => columns.label(x).length)));
  const row = (label: string, cells: string[], divider: string) =>
    [label.padStart(margin), ...cells.map((cell) => cell.padStart(width)), ''].join(divider).trimEnd();
  const rule = row(
    '',
    xs.map(() => '-'.repeat(width)),
    '+',
  );

  return [
    ...(picture.panes[pane] ? [`${picture.panes[pane]}:`] : []),
    row(
      '',
      xs.map((x) => columns.label(x).slice(-width)),
      ' ',
    ),
    ...ys.flatMap((y) => {
      const glyphs = xs.map((x) => asciiGlyph(picture.mark(x, y, pane).glyph));
      return ruled ? [rule, row(rows.label(y), glyphs, '|')] : [row(rows.label(y), glyphs, ' ')];
    }),
    ...(ruled ? [rule] : []),
  ];
}

/** The board in ASCII: the pane with the focus, or every one. */
export function drawMap(picture: Picture, legend: readonly Mark[], panes: 'focus' | 'all'): string[] {
  const shown = panes === 'all' ? picture.panes.map((_, pane) => pane) : [picture.focus.pane];
  return [
    ...shown.flatMap((pane) => drawPane(picture, pane)),
    legend
      .filter((mark, index) => legend.findIndex(({ glyph }) => glyph === mark.glyph) === index)
      .map(({ glyph, label }) => `${[...glyph].map(asciiGlyph).join('')} ${label}`)
      .join(', '),
  ];
}

/** The board or, in a duel, both. */
export function drawBoards(
  { painter, sides }: Presentation,
  view: View,
  name: string,
  panes: 'focus' | 'all',
  secret?: unknown,
): string[] {
  const draw = (picture: Picture) => drawMap(picture, painter.legend(secret !== undefined), panes);
  const board = draw(painter.picture(view, secret));
  if (!sides) return board;
  const inset = sides.inset(view, name, secret);
  return [
    `${sides.heading(view, name).title}:`,
    ...board.slice(0, -1),
    `${inset.title}:`,
    ...draw(inset.picture),
  ];
}
