import { glyphsOf, widthOf } from '../../core/text/width';

/** The longest start of the text that fits. */
function head(text: string, width: number): string {
  let used = 0;
  return glyphsOf(text)
    .filter((glyph) => (used += widthOf(glyph)) <= width)
    .join('');
}

/** The first words that fit, or nothing. */
export function firstWords(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return /^(.*\S)\s/.exec(head(text, width + 1))?.[1] ?? '';
}

/** Ends in an ellipsis if it does not fit, after a whole word where there is one. Part of a number would read as another. */
export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  if (width <= 0) return '';
  const kept = firstWords(text, width - 1).replace(/ ·$|[,:]$/, '') || head(text, width - 1);
  const cutsNumber = /^[.,:]?\d/.test(text.slice(kept.length));
  return `${cutsNumber ? kept.replace(/\d[\d.,:]*$/, '') : kept}…`;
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
