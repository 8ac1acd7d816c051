// A lattice is every nth diagonal of the board, which a ship of n cells must cross. Keeping to one wastes no probes.
import { countPlacements, Kind, kindAt } from './placements';
import { cells, countsOf, fourBytes, fourFloats, latticesOf, ROUGH, setFourFloats, size } from './tables';

// The bonus grows with the lattice's margin over the second best, and fastest for a ship of two cells.
const BASE_BONUS = 0.04;
const BONUS_PER_CELL = 0.045;
const BONUS_PER_CELL_FOR_TWO = 0.18;
const MOST_MARGIN = 7;

/** How many of a lattice's cells the ship could still lie on. */
function cellsLeft(counts: usize, lattices: usize, phase: i32): i32 {
  const wanted = i8x16.splat(<i8>phase);
  let left = 0;
  for (let cell = 0, end = cells; cell < end; cell += 16) {
    const areEmpty = i8x16.eq(v128.load(counts + cell), i8x16.splat(0));
    left += popcnt(i8x16.bitmask(v128.andnot(i8x16.eq(v128.load(lattices + cell), wanted), areEmpty)));
  }
  return left;
}

// The lattice that `findNearest` last found.
let nearest: usize = 0;
let nearestPhase = 0;

/**
 * Finds the lattice that is nearest to catching this kind of ship: the one with the fewest cells left. Returns its
 * margin, which is how many more cells the second best has.
 */
function findNearest(kind: Kind): i32 {
  let fewest = size * size + 1;
  let next = fewest;
  // With a spacing of 2, both slopes give the same two lattices.
  for (let slope = 0; slope < (kind.length == 2 ? 1 : 2); slope++) {
    const lattices = latticesOf(kind.ship, slope);
    for (let phase = 0; phase < kind.length; phase++) {
      const left = cellsLeft(countsOf(kind.ship), lattices, phase);
      next = min(next, max(fewest, left));
      if (left >= fewest) continue;
      fewest = left;
      nearest = lattices;
      nearestPhase = phase;
    }
  }
  return next - fewest;
}

/** The margin of the nearest lattice for a hidden ship, if the cell is on it. Otherwise 0. */
export function latticeMargin(ship: i32, cell: i32): i32 {
  countPlacements(1 << ship);
  const margin = findNearest(kindAt(0));
  return <i32>load<u8>(nearest + cell) == nearestPhase ? margin : 0;
}

export function favourLattice(kind: Kind): void {
  const margin = findNearest(kind);
  const perCell = kind.length == 2 ? BONUS_PER_CELL_FOR_TWO : BONUS_PER_CELL;
  const bonus = f32x4.splat(<f32>(1 + BASE_BONUS + perCell * min(margin, MOST_MARGIN)));
  for (let cell = 0, end = cells; cell < end; cell += 4) {
    const areOn = i32x4.eq(fourBytes(nearest, cell), i32x4.splat(nearestPhase));
    setFourFloats(
      ROUGH,
      cell,
      f32x4.mul(fourFloats(ROUGH, cell), v128.bitselect(bonus, f32x4.splat(1), areOn)),
    );
  }
}
