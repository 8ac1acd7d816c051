import type { Cast, Portrait } from '../../../core/display/art';
import { HEAT } from '../../../core/display/palette';
import type { Mark, Picture } from '../../../core/display/picture';
import { portraitSpans } from '../../art/tiles';
import { spansWidth, type Span } from '../../terminal/canvas';
import { flow } from '../../terminal/text-layout';
import type { Theme } from '../../terminal/theme';
import { SHADES, styleOf } from './grid-cell';

const GAP = 2;
/** The sizes of tile at which a piece can be recognised, and the size of a swatch. */
const SIZES = [8, 5, 4];
const SWATCH = 2;

export function flowSpans(items: readonly Span[][], width: number): Span[][] {
  const gap = { text: ' '.repeat(GAP) };
  return flow(items, spansWidth, width, GAP).map((row) => row.flatMap((item) => [gap, ...item]).slice(1));
}

/** For a board in letters, with cells of this width. */
export function markEntries(marks: readonly Mark[], cellWidth: number): Span[][] {
  return marks.map((mark) => [
    { text: cellWidth < 3 ? mark.glyph : (mark.face ?? mark.glyph), ...styleOf(mark) },
    { text: ` ${mark.label}`, tone: 'dim' },
  ]);
}

/** What the heat's colours mean. It names what is sought if there is room. */
export function heatKey({ quarry }: Picture, { surfaces }: Theme, width: number): Span[] {
  const scale: Span[] = [
    { text: 'unlikely ', tone: 'dim' },
    ...(surfaces ? HEAT.map((background) => ({ text: ' ', background })) : [{ text: SHADES.join('') }]),
    { text: ' likely', tone: 'dim' },
  ];
  const named: Span[] = [{ text: `${quarry} `, tone: 'dim' }, ...scale];
  return quarry && spansWidth(named) <= width ? named : scale;
}

const nameOf = ({ label, note, tone = 'dim' }: Portrait): Span => ({
  text: note ? `${label} ${note}` : label,
  tone,
});

export function swatchRows(swatches: readonly Portrait[], width: number): Span[][] {
  const entries = swatches.map((swatch) => [
    ...portraitSpans(swatch, SWATCH)[0]!,
    { text: ' ' },
    nameOf(swatch),
  ]);
  return flowSpans(entries, width);
}

/** Each under its name. */
function portraitRows(portraits: readonly Portrait[], size: number, width: number): Span[][] {
  const items = portraits.map((portrait) => [[nameOf(portrait)], ...portraitSpans(portrait, size)]);
  const widthOfItem = (item: Span[][]) => Math.max(...item.map(spansWidth));
  const padded = (item: Span[][], y: number) => [
    ...item[y]!,
    { text: ' '.repeat(widthOfItem(item) - spansWidth(item[y]!) + GAP) },
  ];
  return flow(items, widthOfItem, width, GAP).flatMap((band) =>
    band[0]!.map((_, y) => band.flatMap((item) => padded(item, y)).slice(0, -1)),
  );
}

/**
 * The pieces as large as they fit, up to the board's own size, and then the swatches. Where no size fits, or the board's
 * own pieces are letters, `small` stands for them.
 */
export function castRows(
  { portraits, swatches }: Cast,
  { width, rows, tileSize }: { width: number; rows: number; tileSize: number },
  small?: Span[][],
): Span[][] {
  const marks = swatchRows(swatches, width);
  const widest = Math.max(...portraits.map(({ tiles }) => tiles.length));
  const sizes =
    tileSize === 3 && !small
      ? [tileSize]
      : SIZES.filter((size) => size <= tileSize && size * widest <= width);
  for (const size of sizes) {
    const pictures = portraitRows(portraits, size, width);
    if (pictures.length + marks.length <= rows) return [...pictures, ...marks];
  }
  return small ? [...small, ...marks] : swatchRows([...portraits, ...swatches], width);
}
