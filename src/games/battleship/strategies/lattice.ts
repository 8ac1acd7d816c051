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

/**
 * The lattice that is nearest to catching a ship: the one with the fewest cells left where it could lie. `margin` is
 * how many more cells the second best has.
 */
export function nearestLattice(
  size: number,
  { counts, length }: Coverage,
): { cells: number[]; margin: number } {
  const rising = new Int32Array(length);
  const falling = new Int32Array(length);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (counts[row * size + column] === 0) continue;
      rising[(column + row) % length]!++;
      falling[(column - row + size) % length]!++;
    }
  }
  // With a spacing of 2 both slopes give the same two lattices.
  const left = length === 2 ? [...rising] : [...rising, ...falling];
  const [fewest, next] = left.toSorted((a, b) => a - b) as [number, number];
  const nearest = left.indexOf(fewest);
  const cells = nearest < length ? lattice(size, length, nearest) : lattice(size, length, nearest - size, -1);
  return { cells, margin: next - fewest };
}
