import { cells, fourFloats, LISTED, ROUGH } from './tables';

let word = 0;
let left: u64 = 0;

function areAtLeast(least: v128, cell: i32): v128 {
  return i16x8.narrow_i32x4_s(
    f32x4.ge(fourFloats(ROUGH, cell), least),
    f32x4.ge(fourFloats(ROUGH, cell + 4), least),
  );
}

/** Lists the cells whose rough merit is at least this, and returns how many there are. */
export function shortlist(merit: f32): i32 {
  let count = 0;
  const least = f32x4.splat(merit);
  for (let cell = 0, end = cells; cell < end; cell += 16) {
    const listed = i8x16.bitmask(i8x16.narrow_i16x8_s(areAtLeast(least, cell), areAtLeast(least, cell + 8)));
    store<u16>(LISTED + (cell >> 3), listed);
    count += popcnt(listed);
  }
  store<u64>(LISTED + (cells >> 3), 0);
  word = 0;
  left = load<u64>(LISTED);
  return count;
}

/** The listed cells in reading order, and then -1. */
export function nextListed(): i32 {
  while (left == 0) {
    if (64 * ++word >= cells) return -1;
    left = load<u64>(LISTED + 8 * word);
  }
  const cell = 64 * word + <i32>ctz(left);
  left &= left - 1;
  return cell;
}
