import stringWidth from 'string-width';

/** Up to here, and in the arrows, box drawing and shapes, every character is one column wide. */
const NARROW =
  /^[\u0020-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u21ff\u2500-\u25fc\u2605\u266a\u2800-\u28ff]*$/;

export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  return stringWidth(text);
}

/** What fills one cell, or two: a character with its combining marks. Joiners and the like are dropped. */
export function glyphsOf(text: string): string[] {
  if (NARROW.test(text)) return text.split('');
  const visible = text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '');
  return visible.match(/\P{M}\p{Mn}{0,2}/gu) ?? [];
}

/** The longest start of the text that fits. */
function head(text: string, width: number): string {
  let used = 0;
  return glyphsOf(text)
    .filter((glyph) => (used += widthOf(glyph)) <= width)
    .join('');
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width > 0 ? `${head(text, width - 1)}…` : '';
}

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const room = Math.max(2, width);
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    const longer = line === '' ? word : `${line} ${word}`;
    if (widthOf(longer) <= room) {
      line = longer;
      continue;
    }
    if (line !== '') lines.push(line);
    line = '';
    for (const glyph of glyphsOf(word)) {
      if (widthOf(line + glyph) > room) {
        lines.push(line);
        line = '';
      }
      line += glyph;
    }
  }
  return [...lines, line];
}

/** Packs items into rows, in order. */
export function flow<T>(
  items: readonly T[],
  widthOfItem: (item: T) => number,
  width: number,
  gap: number,
): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    const needed = widthOfItem(item);
    const fits = used + gap + needed <= width;
    if (fits) rows.at(-1)!.push(item);
    else rows.push([item]);
    used = fits ? used + gap + needed : needed;
  }
  return rows;
}
