import { cellsIn, type TextColumn } from '../../core/text/columns';
import { widthOf } from '../../core/text/width';

/** Rows with their columns lined up. `alignment` has `l` or `r` for each column, and any further ones go right. */
export function alignColumns(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat(widths[column]! - widthOf(cell));
        return alignment[column] === 'l' ? cell + padding : padding + cell;
      })
      .join('  ')
      .trimEnd(),
  );
}

/** With a line of headings. Empty without any rows. */
export function tableLines<Row>(columns: readonly TextColumn<Row>[], rows: readonly Row[]): string[] {
  const cells = [columns.map(({ heading }) => heading), ...rows.map((row) => cellsIn(columns, row))];
  return rows.length > 0 ? alignColumns(cells, columns.map(({ right }) => (right ? 'r' : 'l')).join('')) : [];
}
