// Where ships keep apart, a sinking clears the cells around it for nothing. So a probe beside a likely ship is partly
// wasted, and its merit is divided by a power of the chance that it touches one.
import { addUp, kindAt, kinds } from './placements';
import { cells, fourBytes, fourFloats, IN_ROW, NEARBY, ROUGH, setFourFloats, stepOf, toEdge } from './tables';

/** A long ship would be counted at several neighbours, so it is scaled down. */
const LONG_SHIPS: f32 = 0.6;
/** Keeps the chance above 0. */
const FLOOR: f32 = 0.3;

/** The neighbours of four cells in one direction, with 0 for any that is off the board. */
function beside(table: usize, cell: i32, direction: i32): v128 {
  const areOnEdge = i32x4.eq(fourBytes(toEdge(direction), cell), i32x4.splat(0));
  return v128.andnot(fourFloats(table, cell + stepOf(direction)), areOnEdge);
}

/**
 * The power is 3/2 while every cell has to be probed or cleared, and otherwise 1/4. Those are near the tuned values, and
 * square roots are many times faster than other powers.
 */
export function discountRims(needsEveryCell: bool): void {
  for (let index = 0; index < kinds; index++) {
    const kind = kindAt(index);
    kind.weight = (kind.length > 1 ? LONG_SHIPS : 1) / <f32>kind.total;
  }
  addUp(NEARBY);
  for (let cell = 0, end = cells; cell < end; cell += 4) {
    const sides = f32x4.add(beside(NEARBY, cell, 0), beside(NEARBY, cell, 1));
    setFourFloats(IN_ROW, cell, f32x4.add(sides, fourFloats(NEARBY, cell)));
  }
  for (let cell = 0, end = cells; cell < end; cell += 4) {
    const sides = f32x4.add(beside(NEARBY, cell, 0), beside(NEARBY, cell, 1));
    const rows = f32x4.add(beside(IN_ROW, cell, 2), beside(IN_ROW, cell, 3));
    const chance = f32x4.add(f32x4.splat(FLOOR), f32x4.add(sides, rows));
    const root = f32x4.sqrt(chance);
    const divisor = needsEveryCell ? f32x4.mul(chance, root) : f32x4.sqrt(root);
    setFourFloats(ROUGH, cell, f32x4.div(fourFloats(ROUGH, cell), divisor));
  }
}
