/** A column of a table, declared once for the dashboard and for plain text. */
export interface TextColumn<Row> {
  heading: string;
  /** For numbers. */
  right?: boolean;
  textOf: (row: Row) => string;
}

export function cellsIn<Row>(columns: readonly TextColumn<Row>[], row: Row): string[] {
  return columns.map(({ textOf }) => textOf(row));
}
