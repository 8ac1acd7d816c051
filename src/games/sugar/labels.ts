import type { Jungle } from './jungle';

const ALPHABET = 26;
const CODE_OF_A = 'A'.charCodeAt(0);
const COORDINATE = /^([a-z]{1,2}) ?(\d{1,2})(?:[ .,:/]+(\d))?(?:[ .,:/]+(\d))?$/;

/** A, B, ... Z, AA, AB, ... */
export function columnLabel(column: number): string {
  const last = String.fromCharCode(CODE_OF_A + (column % ALPHABET));
  return column < ALPHABET ? last : columnLabel(Math.floor(column / ALPHABET) - 1) + last;
}

/** `B2`, followed by the level and the realm where the jungle has them: `B2.3.1`. */
export function cellLabel(jungle: Jungle, cell: number): string {
  const [column = 0, ...rest] = jungle.coordinates(cell);
  return columnLabel(column) + rest.map((value) => value + 1).join('.');
}

export function sliceLabel(jungle: Jungle, slice: number): string {
  const [level, realm] = jungle.coordinates(slice * jungle.size ** 2).slice(2);
  if (level === undefined) return '';
  return realm === undefined ? `level ${level + 1}` : `level ${level + 1}, realm ${realm + 1}`;
}

/** The coordinates that normalised text names, from 0. They may lie outside the jungle. */
export function readCoordinates(text: string): number[] | undefined {
  const [, letters, ...numbers] = COORDINATE.exec(text) ?? [];
  if (letters === undefined) return undefined;
  const column = [...letters.toUpperCase()].reduce(
    (value, letter) => value * ALPHABET + letter.charCodeAt(0) - CODE_OF_A + 1,
    0,
  );
  return [column, ...numbers.filter(Boolean).map(Number)].map((value) => value - 1);
}
