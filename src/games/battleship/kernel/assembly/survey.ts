// The survey, which says where to hunt for the hidden ships.
//
// A cell's plain merit is the worth of the placements over it. Its rough merit adds the bonuses and penalties that every cell is
// given. The few with the best rough merits are then discounted for overlap, and the best of those is the one to probe.
//
// The constants were tuned by playing, mostly on the classic board. The mean changes slowly around each.
import { favourLattice } from './lattices';
import { discounted } from './overlap';
import { addUp, countPlacements, Kind, kindAt, kinds, shortest } from './placements';
import { discountRims } from './rims';
import { nextListed, shortlist } from './shortlist';
import {
  cells,
  countsOf,
  fourFloats,
  highest,
  highestOf,
  LEAN,
  floatAt,
  PLAIN,
  ROUGH,
  setFourFloats,
  ships,
  size,
} from './tables';

/** Worths are scaled to whole numbers, so that sums are exact and a tie is a tie. This is fine enough for any board. */
const WORTH_SCALE = 1 << 20;
/** A cell can be chosen only if its rough merit is at least this share of the best. */
const SHORTLIST: f32 = 0.92;
/** Past this many cells the discount costs too much time for what it gains. */
const LARGEST_DISCOUNTED = 400;
/** A ship up to this long is so slow to find that it has its own lattice, even while a shorter one is hidden. */
const LONGEST_ALWAYS_LATTICED = 3;

/** How much a probe that closes in can help the hunt. However well it lies, it does less than the best hunting probe. */
const USEFULNESS_SCALE = 1.2;
const MOST_USEFULNESS = 0.9;

let mostPlain: f32 = 0;
let mostRough: f32 = 0;
let isDiscounted = false;

/** The game lasts until the hardest ship is found, so a ship weighs the likely length of its hunt, to the power 3/4. */
function placementWorth(kind: Kind): f32 {
  const hunt = <f64>kind.total / kind.length;
  return <f32>nearest((WORTH_SCALE * sqrt(hunt * sqrt(hunt))) / kind.total);
}

function weighPlacements(needsEveryCell: bool): void {
  for (let index = 0; index < kinds; index++) {
    const kind = kindAt(index);
    kind.weight = needsEveryCell ? 1 / <f32>kind.total : placementWorth(kind);
  }
}

/** Until located, there is no need to probe a cell where a hidden ship must be. */
function dropForegone(kind: Kind): void {
  if (kind.total > 2 * kind.length) return;
  for (let cell = 0; cell < cells; cell++)
    if (<i32>load<u8>(countsOf(kind.ship) + cell) == kind.total) store<f32>(ROUGH + 4 * cell, 0);
}

/** Fills in the rough merits from CLOSED. `hidden` has a bit for each hidden ship. */
export function survey(hidden: i32, apart: bool, untilLocated: bool, hasLean: bool): void {
  countPlacements(hidden);
  // No pattern catches a ship of one cell, so while one is hidden nearly every miss has to be made in the end.
  const needsEveryCell = shortest == 1;
  weighPlacements(needsEveryCell);
  addUp(PLAIN);
  let most = i32x4.splat(0);
  for (let cell = 0, end = cells; cell < end; cell += 4) {
    const plain = fourFloats(PLAIN, cell);
    most = i32x4.max_s(most, plain);
    setFourFloats(ROUGH, cell, hasLean ? f32x4.mul(plain, fourFloats(LEAN, cell)) : plain);
  }
  mostPlain = highestOf(most);
  // For a ship on its own, the plain count already lays a lattice that the discount and the bonus do not improve on.
  const isPlanned = ships > 1 && !needsEveryCell;
  for (let index = 0; index < kinds; index++) {
    const kind = kindAt(index);
    if (isPlanned && kind.length <= max(shortest, LONGEST_ALWAYS_LATTICED)) favourLattice(kind);
    if (untilLocated) dropForegone(kind);
  }
  if (apart) {
    discountRims(needsEveryCell);
    weighPlacements(needsEveryCell);
  }
  isDiscounted = isPlanned && size * size <= LARGEST_DISCOUNTED;
  mostRough = highest(ROUGH);
}

/** The best cell of the last survey. The first wins a tie. */
export function best(): i32 {
  const listed = shortlist(isDiscounted ? SHORTLIST * mostRough : mostRough);
  if (!isDiscounted || listed == 1) return nextListed();
  let bestCell = 0;
  let bestMerit = 0.0;
  for (let cell = nextListed(); cell >= 0; cell = nextListed()) {
    const merit = discounted(cell, mostPlain);
    bestCell = select(cell, bestCell, merit > bestMerit);
    bestMerit = select(merit, bestMerit, merit > bestMerit);
  }
  return bestCell;
}

/** How much of a hunting probe's work a probe at this cell does, by the last survey. */
export function usefulness(cell: i32): f64 {
  return mostRough > 0 ? min(MOST_USEFULNESS, (USEFULNESS_SCALE * floatAt(ROUGH, cell)) / mostRough) : 0;
}
