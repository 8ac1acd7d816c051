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

/** A cell that tests few placements counts for up to this much more, since its probe is partly wasted. */
export const LATTICE_WASTE = 0.3;
/** Lattices whose work differs by less are tied, whatever the rounding, and the first is taken. */
export const LATTICE_TIE = 1e-9;

/**
 * The lattice that a hunt for ships of one length is nearest to finishing,
 * and by about how many probes it leads the next.
 */
export function nearestLattice(
  size: number,
  { counts, length }: Coverage,
): { cells: number[]; lead: number } {
  const rising = new Float64Array(2 * size);
  const falling = new Float64Array(2 * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const count = counts[row * size + column]!;
      if (count === 0) continue;
      const work = 1 + LATTICE_WASTE * (1 - count / (2 * length));
      rising[column + row]! += work;
      falling[column - row + size]! += work;
    }
  }

  const choices: { phase: number; slope: 1 | -1; work: number }[] = [];
  // With a spacing of 2 both slopes give the same two lattices.
  for (const slope of length === 2 ? ([1] as const) : ([1, -1] as const)) {
    const diagonals = slope === 1 ? rising : falling;
    for (let first = 0; first < length; first++) {
      let work = 0;
      for (let diagonal = first; diagonal < 2 * size; diagonal += length) work += diagonals[diagonal]!;
      choices.push({ phase: slope === 1 ? first : first - size, slope, work });
    }
  }
  const [nearest, next] = choices.sort((a, b) =>
    Math.abs(a.work - b.work) < LATTICE_TIE ? 0 : a.work - b.work,
  );
  return { cells: lattice(size, length, nearest!.phase, nearest!.slope), lead: next!.work - nearest!.work };
}
