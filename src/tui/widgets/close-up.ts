import type { CloseUp } from '../../core/picture';
import { paintTableau } from '../art/bitmap';
import { wrapLines } from '../terminal/canvas';
import type { Canvas } from '../terminal/canvas';
import { centred, clamp, splitAcross } from '../terminal/rect';

const WIDEST = 64;

/** Drawings side by side, each over its health bar, and a caption. Drawings give way first when it is cramped. */
export function drawCloseUp(whole: Canvas, { title, sides, caption }: CloseUp): void {
  const width = Math.min(WIDEST, whole.width);
  const lines = wrapLines(caption, width);
  // Pixels are shown whole or not at all, since the mood is in the face.
  const pictures = sides.map(({ portrait }) =>
    whole.theme.hasPixels && portrait ? paintTableau(portrait) : undefined,
  );
  const hasPictures = pictures.every((picture) => picture && picture.rows + lines.length + 2 <= whole.height);
  const tallest = Math.max(
    ...sides.map(({ art }, index) => (hasPictures ? pictures[index]!.rows : art.length)),
  );
  const artRows = clamp(whole.height - lines.length - 2, 0, tallest);
  const spacing = whole.height >= artRows + lines.length + 5 ? 1 : 0;
  const top = 2 * spacing;
  const canvas = whole.at(centred(whole.rect, width, top + artRows + 2 + spacing + lines.length));

  if (spacing > 0) canvas.centre(0, title, { bold: true });
  splitAcross(
    canvas.rect,
    sides.map(() => 0),
  ).forEach((rect, index) => {
    const { name, art, tone, health, fullHealth } = sides[index]!;
    const side = canvas.at(rect);
    const left = (side.width - Math.max(...art.map((row) => row.length))) >> 1;
    if (hasPictures)
      pictures[index]!.drawOn(side, Math.max(0, side.width - pictures[index]!.width) >> 1, top);
    else art.slice(0, artRows).forEach((row, y) => side.text(left, top + y, row, { tone, bold: true }));
    const scale = side.width >= 2 * fullHealth + 2 ? 2 : 1;
    side.centre(top + artRows, '█'.repeat(scale * health).padEnd(scale * fullHealth, '░'), { tone });
    side.centre(top + artRows + 1, `${name} ${health}/${fullHealth}`, { bold: true });
  });
  lines.forEach((line, y) => canvas.centre(top + artRows + 2 + spacing + y, line.text, line));
}
