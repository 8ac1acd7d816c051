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
