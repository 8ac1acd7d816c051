// The kernel's memory. A table has a byte or a float for each cell, in reading order. Loops take 16 bytes or 4 floats
// at a time, so a table runs on past the board, over cells that are always closed.

export const LARGEST_BOARD = 100;
export const MOST_SHIPS = 10;
const MOST_CELLS = LARGEST_BOARD * LARGEST_BOARD;

/** Neighbours are read as far as a whole board away, and are masked out where they lie off the board. */
export const CLOSED = memory.data(3 * MOST_CELLS, 16) + MOST_CELLS;

export const PROBED = memory.data(MOST_CELLS, 16);

/** A byte table for each of the four directions: left, right, up and down. */
const TO_EDGE = memory.data(4 * MOST_CELLS, 16);
const OPEN_RUNS = memory.data(4 * MOST_CELLS, 16);

/** Byte tables for each ship. */
const COUNTS = memory.data(MOST_SHIPS * MOST_CELLS, 16);
const LATTICES = memory.data(2 * MOST_SHIPS * MOST_CELLS, 16);

/** Float tables. */
export const LEAN = memory.data(4 * MOST_CELLS, 16);
export const PLAIN = memory.data(8 * MOST_CELLS, 16) + 4 * MOST_CELLS;
export const ROUGH = memory.data(4 * MOST_CELLS, 16);
export const NEARBY = memory.data(4 * MOST_CELLS, 16);
export const IN_ROW = memory.data(4 * MOST_CELLS, 16);

/** A bit for each cell on the shortlist. */
export const LISTED = memory.data(MOST_CELLS / 8 + 8, 16);
/** Two doubles for each distance from a cell, before and after it: one for its row and one for its column. */
export const LINE = memory.data(16 * (2 * LARGEST_BOARD + 2), 16) + 16 * (LARGEST_BOARD + 1);

const LENGTHS = memory.data(MOST_SHIPS);

export let size = 0;
export let ships = 0;
/** The board's cells, rounded up to whole vectors. */
export let cells = 0;

export function toEdge(direction: i32): usize {
  return TO_EDGE + direction * MOST_CELLS;
}

/** How many open cells follow each cell in a direction, as far as a hidden ship could reach. */
export function openRun(direction: i32): usize {
  return OPEN_RUNS + direction * MOST_CELLS;
}

/** How many of a ship's placements cover each cell. */
export function countsOf(ship: i32): usize {
  return COUNTS + ship * MOST_CELLS;
}

/** Which of a ship's lattices each cell is on: among the rising ones for a slope of 0, or the falling ones for 1. */
export function latticesOf(ship: i32, slope: i32): usize {
  return LATTICES + (2 * ship + slope) * MOST_CELLS;
}

export function lengthOf(ship: i32): i32 {
  return load<u8>(LENGTHS + ship);
}

export function stepOf(direction: i32): i32 {
  return (direction < 2 ? 1 : size) * (direction & 1 ? 1 : -1);
}

/** Starts on a board of another size, with no ships. */
export function setBoard(boardSize: i32): void {
  size = boardSize;
  ships = 0;
  cells = (size * size + 15) & ~15;
  memory.fill(CLOSED, 1, cells);
  // Overlaps are sums that run off the board, and they are exact only if nothing is left there from another board.
  memory.fill(PLAIN, 0, 4 * MOST_CELLS);
  for (let cell = 0; cell < cells; cell++) {
    const row = min(cell / size, size - 1);
    store<u8>(toEdge(0) + cell, cell % size);
    store<u8>(toEdge(1) + cell, size - 1 - (cell % size));
    store<u8>(toEdge(2) + cell, row);
    store<u8>(toEdge(3) + cell, size - 1 - row);
  }
}

export function addShip(length: i32): void {
  store<u8>(LENGTHS + ships, length);
  for (let cell = 0; cell < cells; cell++) {
    store<u8>(latticesOf(ships, 0) + cell, ((cell % size) + cell / size) % length);
    store<u8>(latticesOf(ships, 1) + cell, ((cell % size) - cell / size + size) % length);
  }
  ships++;
}

/** Four cells of a byte table, as integers. */
export function fourBytes(table: usize, cell: i32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(table + cell)));
}

export function fourFloats(table: usize, cell: i32): v128 {
  return v128.load(table + 4 * cell);
}

export function setFourFloats(table: usize, cell: i32, values: v128): void {
  v128.store(table + 4 * cell, values);
}

export function floatAt(table: usize, cell: i32): f64 {
  return load<f32>(table + 4 * cell);
}

/** The highest value of a float table that has none below 0. Such floats compare as integers do, which is quicker. */
export function highest(table: usize): f32 {
  let most = i32x4.splat(0);
  for (let cell = 0, end = cells; cell < end; cell += 4) most = i32x4.max_s(most, fourFloats(table, cell));
  return highestOf(most);
}

export function highestOf(four: v128): f32 {
  const most = i32x4.max_s(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(i32x4.max_s(most, i32x4.shuffle(most, most, 1, 0, 3, 2)), 0);
}

export function sumOf(four: v128): i32 {
  const pairs = i32x4.add(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}
