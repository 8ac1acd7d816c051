import { asciiGlyph } from '../../core/display/ascii';
import { spanAround, type Axis, type Mark, type Picture } from '../../core/display/picture';
import { boardsOf, isRevealed, type Presentation } from '../../core/display/presentation';
import type { View } from '../../core/game/rules';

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

/** A board in ASCII: the pane with the focus, or every one. */
export function drawPanes(picture: Picture, panes: 'focus' | 'all'): string[] {
  const shown = panes === 'all' ? picture.panes.map((_, pane) => pane) : [picture.focus.pane];
  return shown.flatMap((pane) => drawPane(picture, pane));
}

export function legendLine(legend: readonly Mark[]): string {
  return legend
    .filter((mark, index) => legend.findIndex(({ glyph }) => glyph === mark.glyph) === index)
    .map(({ glyph, label }) => `${[...glyph].map(asciiGlyph).join('')} ${label}`)
    .join(', ');
}

/** Every board of a position, with one legend beneath. */
export function drawBoards(
  presentation: Presentation,
  view: View,
  name: string,
  panes: 'focus' | 'all',
  secret?: unknown,
): string[] {
  const { painter } = presentation;
  const boards = boardsOf(presentation, { view, secret }, name);
  return [
    ...boards.flatMap((board) => [
      ...(board.heading ? [`${board.heading.title}:`] : []),
      ...drawPanes(painter.picture(board.view, board.secret), panes),
    ]),
    legendLine(painter.legend(isRevealed(boards))),
  ];
}
