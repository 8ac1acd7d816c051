import type { Portrait } from '../../../core/display/art';
import { portraitSpans } from '../../art/tiles';
import { spansWidth, type Span } from '../../terminal/canvas';
import { flow } from '../../terminal/text-layout';

const SIZES = [8, 5, 4, 2];
const GAP = 2;

/** Some portraits side by side. */
interface Band {
  count: number;
  rows: Span[][];
}

const rowsOf = (bands: readonly Band[]) => bands.flatMap(({ rows }) => rows);

/** Each with its name beneath or, at the smallest size, beside it. Whole rows of them, for as long as they fit. */
function layOut(portraits: readonly Portrait[], size: number, width: number): Band[] {
  const items = portraits.map((portrait) => {
    const picture = portraitSpans(portrait, size);
    const name: Span = {
      text: [portrait.label, portrait.note].filter(Boolean).join(' '),
      tone: portrait.tone ?? 'dim',
    };
    return picture.length > 1 ? [...picture, [name]] : [[...picture[0]!, { ...name, text: ` ${name.text}` }]];
  });
  const widthOfItem = (item: Span[][]) => Math.max(...item.map(spansWidth));
  const padded = (item: Span[][], y: number) => [
    ...item[y]!,
    { text: ' '.repeat(widthOfItem(item) - spansWidth(item[y]!) + GAP) },
  ];
  return flow(items, widthOfItem, width, GAP).map((row) => ({
    count: row.length,
    rows: row[0]!.map((_, y) => row.flatMap((item) => padded(item, y)).slice(0, -1)),
  }));
}

/**
 * Portraits in at most so many rows, as large as they can be up to the board's own size. They are drawn no
 * smaller than a piece can be recognised: those that still do not fit are listed as text in the rows that are left, unless `mustBeWhole`.
 */
export function portraitRows(
  portraits: readonly Portrait[],
  room: { width: number; rows: number; tileSize: number },
  mustBeWhole = false,
): Span[][] {
  const widest = Math.max(...portraits.map(({ tiles }) => tiles.length));
  const sizes = SIZES.filter(
    (size) =>
      size <= Math.max(room.tileSize, mustBeWhole ? 4 : 0) &&
      size * widest <= room.width &&
      (size > 2 || (!mustBeWhole && room.tileSize < 4)),
  );
  let bands: Band[] = [];
  for (const size of sizes) {
    bands = layOut(portraits, size, room.width);
    if (rowsOf(bands).length <= room.rows) return rowsOf(bands);
  }
  if (mustBeWhole || bands.length === 0) return [];
  const shown = bands.slice(0, Math.max(0, Math.floor(room.rows / bands[0]!.rows.length)));
  const rest = portraits.slice(shown.reduce((sum, { count }) => sum + count, 0));
  return rowsOf([...shown, ...layOut(rest, SIZES.at(-1)!, room.width)]).slice(0, Math.max(0, room.rows));
}
