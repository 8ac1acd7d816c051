import type { Fact } from '../../../core/display/painter';
import { spansWidth, type Span } from '../../terminal/canvas';
import type { Theme } from '../../terminal/theme';
import { flowSpans } from './legend';

const GAP = 2;

/** A ship as a block for each cell, `wide` columns to each. A wreck's have another shape, so that colour is not all that tells. */
function shipSpans({ value, tone, pips }: Fact, wide: number, { hasPixels }: Theme): Span[] {
  if (!pips || !hasPixels) return [{ text: value, tone }];
  const [wreck, hull] = wide > 1 ? ['▂▂', '▆▆'] : ['×', '■'];
  return pips.map((colour) => ({ text: tone === 'dim' ? wreck : hull, colour }));
}

/** In so many aligned columns, each ship after its name. */
function table(ships: readonly Fact[], columns: number, wide: number, theme: Theme): Span[][] {
  const length = Math.ceil(ships.length / columns);
  const rows = Array.from({ length }, (): Span[] => []);
  for (let first = 0; first < ships.length; first += length) {
    const column = ships.slice(first, first + length);
    const left = first > 0 ? Math.max(...rows.map(spansWidth)) + GAP : 0;
    const nameWidth = Math.max(...column.map(({ label }) => label.length)) + 1;
    column.forEach((ship, y) => {
      const text = ' '.repeat(left - spansWidth(rows[y]!)) + ship.label.padEnd(nameWidth);
      rows[y]!.push({ text, tone: ship.tone }, ...shipSpans(ship, wide, theme));
    });
  }
  return rows;
}

/** The state of each ship, as fully as fits: with names and wide blocks, down to a line of blocks alone. */
export function fleetRows(ships: readonly Fact[], width: number, rows: number, theme: Theme): Span[][] {
  if (ships.length === 0) return [];
  const tables = [1, 2, 3].flatMap((columns) => [2, 1].map((wide) => table(ships, columns, wide, theme)));
  const fitting = tables.find(
    (tried) => tried.length <= rows && tried.every((row) => spansWidth(row) <= width),
  );
  return (
    fitting ??
    flowSpans(
      ships.map((ship) => shipSpans(ship, 1, theme)),
      width,
    )
  );
}
