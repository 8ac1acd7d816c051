// A placement that other good probes would test anyway is worth less than one that only this probe is likely to reach.
// Allowing for that stops the hunt from leaving scraps that each need a probe of their own.
import { kindAt, kinds, longest } from './placements';
import { floatAt, LINE, openRun, PLAIN, ROUGH, size } from './tables';

/** How far a placement's worth falls when its other cells are good probes too. */
const OVERLAP_DISCOUNT = 0.48;

/** The running sum of the running sums of the plain merits along an axis. Four of these total any row of placements. */
function summedTo(axis: i32, offset: i32): f64 {
  return load<f64>(LINE + 16 * offset + 8 * axis);
}

/** The plain merits under each of a ship's placements through a cell along one axis, leaving out the cell's own. */
function meritsAlong(axis: i32, cell: i32, reach: i32): f64 {
  const first = -min<i32>(load<u8>(openRun(2 * axis) + cell), reach);
  const last = max(first - 1, min<i32>(load<u8>(openRun(2 * axis + 1) + cell), reach) - reach);
  const ends = summedTo(axis, last + reach) - summedTo(axis, first + reach - 1);
  const starts = summedTo(axis, last - 1) - summedTo(axis, first - 2);
  return ends - starts - floatAt(PLAIN, cell) * (last - first + 1);
}

/** A cell's rough merit, less its overlap. */
export function discounted(cell: i32, mostPlain: f64): f64 {
  let sums = f64x2.splat(0);
  let sumsOfSums = sums;
  v128.store(LINE - 16 * (longest + 1), sums);
  v128.store(LINE - 16 * longest, sums);
  for (let offset = 1 - longest, end = longest, row = size; offset < end; offset++) {
    const merits = v128.load32_lane(
      PLAIN + 4 * (cell + offset * row),
      v128.load32_zero(PLAIN + 4 * (cell + offset)),
      1,
    );
    sums = f64x2.add(sums, f64x2.promote_low_f32x4(merits));
    v128.store(LINE + 16 * offset, (sumsOfSums = f64x2.add(sumsOfSums, sums)));
  }
  let overlap = 0.0;
  for (let index = 0; index < kinds; index++) {
    const kind = kindAt(index);
    const reach = kind.length - 1;
    overlap +=
      (<f64>kind.weight * kind.alike * (meritsAlong(0, cell, reach) + meritsAlong(1, cell, reach))) / reach;
  }
  return floatAt(ROUGH, cell) * (1 - (OVERLAP_DISCOUNT * overlap) / (mostPlain * floatAt(PLAIN, cell)));
}
