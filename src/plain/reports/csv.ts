import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean | null | undefined;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function csvLines(rows: readonly (readonly CsvValue[])[]): string[] {
  const text = stringify([...rows], {
    escape_formulas: true,
    // Spreadsheets in much of the world split at semicolons, which would start a new cell inside a name.
    quoted_match: /[;\t]/,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }), boolean: String },
  });
  return text.trimEnd().split('\n');
}
