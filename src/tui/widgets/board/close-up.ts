import type { CloseUp } from '../../../core/display/picture';
import { clamp } from '../../../core/numbers';
import { Bitmap } from '../../art/bitmap';
import { wrapLines, type Canvas } from '../../terminal/canvas';
import { centred, splitAcross } from '../../terminal/rect';

const WIDEST_CAPTION = 72;

/** The portraits before their backdrop, as large as they fit. Pixels are shown whole or not at all, since the mood is in the face. */
function paintScene({ sides, backdrop }: CloseUp, width: number, rows: number): Bitmap | undefined {
  const portraits = sides.flatMap(({ portrait }) => portrait ?? []);
  const share = Math.floor(width / sides.length);
  const zoom = Math.floor(
    Math.min(...portraits.map((portrait) => Math.min(share / portrait.width, (2 * rows) / portrait.height))),
  );
  if (portraits.length < sides.length || zoom < 1) return undefined;

  const height = 2 * Math.min(rows, zoom * Math.max(...portraits.map((portrait) => portrait.height)));
  const bitmap = new Bitmap(width, height);
  if (backdrop) bitmap.compose(backdrop(width, height), 0, 0);
  portraits.forEach((portrait, index) => {
    const left = index * share + ((share - zoom * portrait.width) >> 1);
    bitmap.compose(portrait, left, height - zoom * portrait.height, zoom);
  });
  return bitmap;
}

/** Drawings side by side, each over its health bar, and a caption. Drawings give way first when it is cramped. */
export function drawCloseUp(whole: Canvas, closeUp: CloseUp): void {
  const { title, sides, caption } = closeUp;
  const lines = wrapLines(caption, Math.min(WIDEST_CAPTION, whole.width));
  const spare = whole.height - lines.length - 2;
  const spacing = spare >= 12 ? 1 : 0;
  const scene = whole.theme.hasPixels ? paintScene(closeUp, whole.width, spare - 4 * spacing) : undefined;
  const artRows = scene?.rows ?? clamp(spare, 0, Math.max(...sides.map(({ art }) => art.length)));
  const barsAt = artRows + 3 * spacing;
  const canvas = whole.at(centred(whole.rect, whole.width, barsAt + 2 + spacing + lines.length));
  if (spacing > 0) canvas.centre(0, title, { bold: true });
  scene?.drawOn(canvas, 0, 2 * spacing);

  splitAcross(
    canvas.rect,
    sides.map(() => 0),
  ).forEach((rect, index) => {
    const { name, art, tone, health, fullHealth } = sides[index]!;
    const side = canvas.at(rect);
    const left = (side.width - Math.max(...art.map((row) => row.length))) >> 1;
    if (!scene)
      art.slice(0, artRows).forEach((row, y) => side.text(left, 2 * spacing + y, row, { tone, bold: true }));
    const scale = clamp(Math.floor((side.width - 4) / fullHealth), 1, 4);
    side.centre(barsAt, '█'.repeat(scale * health).padEnd(scale * fullHealth, '░'), { tone });
    side.centre(barsAt + 1, `${name} ${health}/${fullHealth}${side.width > 24 ? ' health' : ''}`, {
      bold: true,
    });
  });
  lines.forEach((line, y) => canvas.centre(barsAt + 2 + spacing + y, line.text, line));
}
