import type { Coverage } from '../belief/coverage';

/**
 * Every `spacing`th diagonal of the board, in reading order. A ship at least that long must cross one.
 * A spacing of 1 gives every cell.
 */
export function lattice(size: number, spacing: number, phase = 0, slope: 1 | -1 = 1): number[] {
  const cells: number[] = [];
  for (let row = 0; row < size; row++) {
    const first = (((phase - slope * row) % spacing) + spacing) % spacing;
    for (let column = first; column < size; column += spacing) cells.push(row * size + column);
  }
  return cells;
}

/** Every lattice for one length of ship on one board: the rising ones, then the falling ones. */
const lattices = new Map<number, number[][]>();

function latticesFor(size: number, length: number): number[][] {
  const key = size * (size + 1) + length;
  if (!lattices.has(key)) {
    const phases = Array.from({ length }, (_, phase) => phase);
    const rising = phases.map((phase) => lattice(size, length, phase));
    // With a spacing of 2 both slopes give the same two lattices.
    lattices.set(
      key,
      length === 2 ? rising : [...rising, ...phases.map((phase) => lattice(size, length, phase - size, -1))],
    );
  }
  return lattices.get(key)!;
}

/**
 * The lattice that is nearest to catching a ship: the one with the fewest cells left where it could lie. `margin` is
 * how many more cells the second best has.
 */
export function nearestLattice(
  size: number,
  { counts, length }: Coverage,
): { cells: readonly number[]; margin: number } {
  let nearest: readonly number[] = [];
  let fewest = counts.length + 1;
  let next = fewest;
  for (const cells of latticesFor(size, length)) {
    let left = 0;
    // The sign bit of a negated count is 1 unless the count is 0. A branch here would often be mispredicted.
    for (let index = 0; index < cells.length; index++) left += -counts[cells[index]!]! >>> 31;
    next = Math.min(next, Math.max(fewest, left));
    if (left >= fewest) continue;
    nearest = cells;
    fewest = left;
  }
  return { cells: nearest, margin: next - fewest };
}
