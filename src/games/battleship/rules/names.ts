import type { Placement } from './types';

// No two share an initial, because the grid marks a hit with it.
const SHIP_CLASSES = [
  { name: 'Carrier', length: 5 },
  { name: 'Battleship', length: 4 },
  { name: 'Submarine', length: 3 },
  { name: 'Frigate', length: 3 },
  { name: 'Destroyer', length: 2 },
  { name: 'Gunboat', length: 2 },
  { name: 'Minesweeper', length: 3 },
  { name: 'Tanker', length: 6 },
  { name: 'Liner', length: 5 },
  { name: 'Raider', length: 4 },
];

/** For ships of one cell. */
const BOATS = ['Punt', 'Yawl', 'Ketch', 'Junk', 'Whaler', 'Hoy', 'Umiak', 'Narrowboat', 'Ark', 'Ironclad'];

export const MOST_SHIPS = SHIP_CLASSES.length;

/** Gives each ship the unused name whose class is nearest in length. */
export function shipNames(fleet: readonly number[]): string[] {
  const unused = [...SHIP_CLASSES];
  const boats = [...BOATS];
  return fleet.map((length) => {
    if (length === 1) return boats.shift()!;
    const gaps = unused.map((shipClass) => Math.abs(shipClass.length - length));
    return unused.splice(gaps.indexOf(Math.min(...gaps)), 1)[0]!.name;
  });
}

export function rowAndColumn(cell: number, size: number): [number, number] {
  return [Math.floor(cell / size), cell % size];
}

export function cellName(cell: number, size: number): string {
  return `(${rowAndColumn(cell, size).join(',')})`;
}

const CELL = /^\(? ?(\d{1,3})(?: ?[,;] ?| )(\d{1,3}) ?\)?$/;

/** Reads normalised text such as `(3,4)` or `3 4`. Undefined unless it is a cell of the board. */
export function readRowAndColumn(text: string, size: number): number | undefined {
  const [row = size, column = size] = (CELL.exec(text) ?? []).slice(1).map(Number);
  return row < size && column < size ? row * size + column : undefined;
}

/** A ship's two end cells, the smaller first. */
export function endsOf({ start, step }: Placement, length: number): [number, number] {
  return [start, start + (length - 1) * step];
}

export function describeFleet(fleet: readonly number[]): string {
  return shipNames(fleet)
    .map((name, ship) => `${name} (${fleet[ship]})`)
    .join(', ');
}
