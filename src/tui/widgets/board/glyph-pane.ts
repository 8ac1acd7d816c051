import type { Canvas } from '../../terminal/canvas';
import { drawCell, type Cell } from './grid-cell';
import type { Fit } from './grid-fit';
import { isAt, type GridView, type Window } from './grid-view';

/** Full rules where there is a row for them. Otherwise the rows are underlined as they are drawn. */
function drawRules(canvas: Canvas, { shape, margin, header, columns, rows, framed }: Fit): void {
  const line = ([left, middle, right]: string, fill: string) =>
    left + new Array<string>(columns).fill(fill.repeat(shape.width)).join(middle) + right;
  const isTight = shape.pitchY === shape.height;
  const last = rows * shape.pitchY - (isTight || framed ? 1 : 2);
  for (let row = framed ? -1 : 0; row <= last; row++) {
    const isRule = row < 0 || row % shape.pitchY >= shape.height;
    const text = isRule ? line(row < 0 ? '┌┬┐' : row === last ? '└┴┘' : '├┼┤', '─') : line('│││', ' ');
    canvas.text(margin - 1, header + row, text, { tone: 'rule' });
  }
}

/** One pane in characters, for terminals and boards without pixels. */
export function drawGlyphs(canvas: Canvas, view: GridView, fit: Fit, { xs, ys }: Window, pane: number): void {
  const { picture, heat, cursor, pointer, effect } = view;
  const { shape, margin, header } = fit;
  const { theme } = canvas;
  const flashing = effect && effect.frame % 4 < 2 ? effect.effect.map(({ spot }) => spot) : [];
  const cellAt = (x: number, y: number): Cell => ({
    mark: isAt(pointer?.spot, x, y, pane) ? pointer!.mark : picture.mark(x, y, pane),
    heat: heat?.(x, y, pane) ?? 0,
    isCursor: isAt(cursor, x, y, pane) || flashing.some((spot) => isAt(spot, x, y, pane)),
  });

  if (picture.ruled) drawRules(canvas, fit);
  const underline = picture.ruled && shape.pitchY === shape.height;
  ys.forEach((y, row) => {
    xs.forEach((x, column) => {
      const cell = cellAt(x, y);
      const { rows, style } = drawCell(cell, shape, theme);
      if (underline && y % 2 === 1) style.background ??= theme.surfaces?.track;
      // A blank cell gets underscores, which also show where the terminal cannot underline.
      const isBlank = underline && !cell.isCursor && rows[0]!.trim() === '';
      if (isBlank) style.tone = 'rule';
      style.underline = underline && !isBlank;
      // Heat and ships run on between the cells of a tight, open grid, so that each reads as one shape.
      const gap =
        !picture.ruled && shape.height === shape.pitchY && !cell.isCursor ? shape.pitchX - shape.width : 0;
      (isBlank ? ['_'.repeat(shape.width)] : rows).forEach((text, line) => {
        canvas.text(
          margin + column * shape.pitchX,
          header + row * shape.pitchY + line,
          text + ' '.repeat(gap),
          style,
        );
      });
    });
  });
}
