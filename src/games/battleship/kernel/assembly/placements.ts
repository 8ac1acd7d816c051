// Counts where the hidden ships can lie. Counting the whole board again, 16 cells at a time, is quicker than keeping
// counts up to date, and it leaves the kernel with nothing to remember from one probe to the next.
import {
  cells,
  CLOSED,
  countsOf,
  fourBytes,
  lengthOf,
  MOST_SHIPS,
  openRun,
  setFourFloats,
  ships,
  size,
  sumOf,
  toEdge,
} from './tables';

/** Hidden ships of one length can lie in the same places, so they are counted once, as a kind. */
@unmanaged
export class Kind {
  /** The first of them. */
  ship: i32 = 0;
  length: i32 = 0;
  alike: i32 = 0;
  /** The number of placements that each has. */
  total: i32 = 0;
  /** What one placement adds to each of its cells in `addUp`. */
  weight: f32 = 0;
}

const KINDS = memory.data(MOST_SHIPS * offsetof<Kind>(), 4);

export let kinds = 0;
export let shortest = 0;
export let longest = 0;

export function kindAt(index: i32): Kind {
  return changetype<Kind>(KINDS + index * offsetof<Kind>());
}

/** `hidden` has a bit for each ship that is to be counted. */
export function countPlacements(hidden: i32): void {
  longest = 0;
  shortest = i32.MAX_VALUE;
  kinds = 0;
  for (let ship = 0; ship < ships; ship++) {
    if (!(hidden & (1 << ship))) continue;
    const length = lengthOf(ship);
    longest = max(longest, length);
    shortest = min(shortest, length);
    let index = 0;
    while (index < kinds && kindAt(index).length != length) index++;
    const kind = kindAt(index);
    if (index == kinds) {
      kinds++;
      kind.ship = ship;
      kind.length = length;
      kind.alike = 0;
    }
    kind.alike++;
  }
  measureRuns(longest - 1);
  for (let index = 0; index < kinds; index++) count(kindAt(index));
}

/** All ones for each of 16 cells that is open. */
function areOpen(cell: i32): v128 {
  return i8x16.eq(v128.load(CLOSED + cell), i8x16.splat(0));
}

function storeRun(direction: i32, cell: i32, run: v128): void {
  v128.store(openRun(direction) + cell, i8x16.min_u(run, v128.load(toEdge(direction) + cell)));
}

/** Works inwards from the furthest cell: an open cell makes the run one longer, and a closed one makes it 0. */
function lengthened(run: v128, cell: i32): v128 {
  return v128.and(i8x16.add(run, i8x16.splat(1)), areOpen(cell));
}

function measureRuns(reach: i32): void {
  const row = size;
  for (let cell = 0, end = cells; cell < end; cell += 16) {
    let left = i8x16.splat(0);
    let right = left;
    let up = left;
    let down = left;
    for (let distance = reach; distance > 0; distance--) {
      left = lengthened(left, cell - distance);
      right = lengthened(right, cell + distance);
      up = lengthened(up, cell - distance * row);
      down = lengthened(down, cell + distance * row);
    }
    storeRun(0, cell, left);
    storeRun(1, cell, right);
    storeRun(2, cell, up);
    storeRun(3, cell, down);
  }
}

/** Along one axis, a cell has a placement for each open cell within reach, less the `reach - 1` that the first takes. */
function along(axis: i32, cell: i32, reach: v128): v128 {
  const behind = i8x16.min_u(reach, v128.load(openRun(2 * axis) + cell));
  const ahead = i8x16.min_u(reach, v128.load(openRun(2 * axis + 1) + cell));
  return i8x16.sub_sat_u(i8x16.add(i8x16.add(behind, ahead), i8x16.splat(1)), reach);
}

function count(kind: Kind): void {
  const reach = i8x16.splat(<i8>(kind.length - 1));
  // A ship of one cell lies the same way across as down.
  const hasTwoAxes = i8x16.splat(kind.length > 1 ? -1 : 0);
  const table = countsOf(kind.ship);
  let sums = i32x4.splat(0);
  for (let cell = 0, end = cells; cell < end; cell += 16) {
    const down = v128.and(hasTwoAxes, along(1, cell, reach));
    const counts = v128.and(areOpen(cell), i8x16.add(along(0, cell, reach), down));
    v128.store(table + cell, counts);
    sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts)));
  }
  kind.total = sumOf(sums) / kind.length;
}

/** Fills a float table with the weight of all the placements over each cell. */
export function addUp(table: usize): void {
  for (let cell = 0, end = cells; cell < end; cell += 16) {
    let first = f32x4.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let index = 0; index < kinds; index++) {
      const kind = kindAt(index);
      const weight = f32x4.splat(kind.weight * <f32>kind.alike);
      const counts = countsOf(kind.ship);
      first = weighed(first, weight, fourBytes(counts, cell));
      second = weighed(second, weight, fourBytes(counts, cell + 4));
      third = weighed(third, weight, fourBytes(counts, cell + 8));
      fourth = weighed(fourth, weight, fourBytes(counts, cell + 12));
    }
    setFourFloats(table, cell, first);
    setFourFloats(table, cell + 4, second);
    setFourFloats(table, cell + 8, third);
    setFourFloats(table, cell + 12, fourth);
  }
}

function weighed(sum: v128, weight: v128, counts: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weight, f32x4.convert_i32x4_s(counts)));
}
