import { firstBest, smallestHidden, type Belief, type Hidden } from '../belief/belief';
import type { Coverage } from '../belief/coverage';
import { nearestLattice } from './lattice';
import { closeIn, type Usefulness } from './targeting';

/** Where to hunt for the hidden ships, and how much a probe anywhere else would help that hunt. */
export interface Survey {
  readonly best: number;
  readonly usefulness: Usefulness;
}

// These were tuned by playing, mostly on the classic board. The mean changes slowly around each.

/** The game lasts until the hardest ship is found, so a ship's weight is the likely length of its hunt, to the power 3/4. */
const hardness = (hunt: number): number => Math.sqrt(hunt * Math.sqrt(hunt));

/**
 * Worths are scaled to whole numbers. This is fine enough for any board, and small enough that a merit fits in 30 bits.
 */
const WORTH_SCALE = 2 ** 20;
/** How far a placement's worth falls when its other cells are good probes too. */
export const OVERLAP_DISCOUNT = 0.48;
/** A cell can be chosen only if, before the discount, it has this share of the best merit. */
export const SHORTLIST = 0.92;
/** Past this many cells the discount costs too much time for what it gains. */
export const LARGEST_DISCOUNTED = 400;
/** The bonus for keeping to a lattice grows with its margin over the second best, and fastest for a ship of two cells. */
const LATTICE_BONUS = { base: 0.04, perCell: 0.045, perCellForTwo: 0.18, mostCells: 7 };
/** A ship up to this long is so slow to find that it has its own lattice, even while a shorter one is hidden. */
export const LONGEST_ALWAYS_LATTICED = 3;
/** How much a probe that closes in can help the hunt. However well it lies, it does less than the best hunting probe. */
const USEFULNESS = { scale: 1.2, most: 0.9 };
/**
 * These shape the chance that a cell touches a ship. A long ship would be counted at several neighbours, so it is
 * scaled down, and the floor keeps the chance above 0.
 */
const RIM = { longShips: 0.6, floor: 0.3 };
/** A chance that falls short of 1 only by rounding. */
const CERTAIN = 1 - 1e-9;

/** When following up an unnamed hit: what a miss is worth beside a hit, if it does a hunting probe's whole work. */
const WORTH_OF_MISS = 0.15;

/** What it is worth to test one placement of a ship: a whole number, so that sums are exact and a tie is a tie. */
export function placementWorth({ total, length }: Pick<Coverage, 'total' | 'length'>): number {
  return Math.round((WORTH_SCALE * hardness(total / length)) / total);
}

/** A survey's tables, with a number for each cell. They are reused, since making one takes longer than filling it. */
function tablesFor(cells: number) {
  const table = () => new Float64Array(cells);
  return {
    /** The worth of the placements that cover it. */
    plain: table(),
    /** The same with the bonuses and penalties that every cell is given. */
    rough: table(),
    /** The chance that it holds a ship, and the sum of that over the cell and its two neighbours in the row. */
    nearby: table(),
    inRow: table(),
  };
}

let tables = tablesFor(0);

/**
 * A placement that other good probes would test anyway is worth less than one that only this probe is
 * likely to reach. Allowing for that stops the hunt from leaving scraps that each need a probe of their own.
 */
function overlapAt(
  { hidden, closed, options: { size } }: Belief,
  cell: number,
  rates: readonly number[],
): number {
  const { plain } = tables;
  let overlap = 0;
  for (let axis = 0; axis < 2; axis++) {
    const step = axis === 0 ? 1 : size;
    const along = axis === 0 ? cell % size : (cell / size) | 0;
    let back = 0;
    while (back < along && !closed[cell - (back + 1) * step]) back++;
    let ahead = 0;
    while (along + ahead + 1 < size && !closed[cell + (ahead + 1) * step]) ahead++;
    for (let ship = 0; ship < hidden.length; ship++) {
      const reach = hidden[ship]!.coverage.length - 1;
      const behind = Math.min(back, reach);
      const before = Math.min(ahead, reach);
      const placements = behind + before + 1 - reach;
      let sum = 0;
      for (let offset = -behind; placements > 0 && offset <= before; offset++)
        if (offset !== 0)
          sum +=
            plain[cell + offset * step]! * Math.min(behind + offset + 1, placements, before - offset + 1);
      overlap += rates[ship]! * sum;
    }
  }
  return overlap;
}

export function latticeBonus(length: number, margin: number): number {
  const { base, perCell, perCellForTwo, mostCells } = LATTICE_BONUS;
  return 1 + base + (length === 2 ? perCellForTwo : perCell) * Math.min(margin, mostCells);
}

/** How much a probe helps the hunt, given its cell's merit as a share of the best. */
export function usefulnessOf(share: number): number {
  return Math.min(USEFULNESS.most, USEFULNESS.scale * share);
}

function favourLattices(belief: Belief): void {
  const { hidden, options } = belief;
  const { rough } = tables;
  const longest = Math.max(smallestHidden(belief).length, LONGEST_ALWAYS_LATTICED);
  hidden.forEach(({ coverage }, ship) => {
    if (coverage.length > longest || !isFirstOfLength(hidden, ship)) return;
    const { cells, margin } = nearestLattice(options.size, coverage);
    const factor = latticeBonus(coverage.length, margin);
    for (let index = 0; index < cells.length; index++) rough[cells[index]!]! *= factor;
  });
}

/**
 * Where ships keep apart, a sinking clears the cells around it for nothing. So a probe beside a likely ship is partly
 * wasted, and its merit is divided by a power of that chance: 3/2 while every cell has to be probed or cleared, and
 * otherwise 1/4. Those are near the tuned values, and square roots are many times faster than other powers.
 */
function discountRims({ hidden, options: { size } }: Belief, needsEveryCell: boolean): void {
  const { rough, nearby, inRow } = tables;
  addUp(nearby, hidden, ({ length, total }) => (length > 1 ? RIM.longShips : 1) / total);
  for (let first = 0; first < nearby.length; first += size) {
    const last = first + size - 1;
    for (let cell = first; cell <= last; cell++)
      inRow[cell] =
        (cell > first ? nearby[cell - 1]! : 0) + nearby[cell]! + (cell < last ? nearby[cell + 1]! : 0);
  }
  for (let cell = 0; cell < nearby.length; cell++) {
    if (rough[cell] === 0) continue;
    const around =
      (cell >= size ? inRow[cell - size]! : 0) +
      inRow[cell]! +
      (cell + size < inRow.length ? inRow[cell + size]! : 0);
    const chance = RIM.floor + around - nearby[cell]!;
    rough[cell]! /= needsEveryCell ? chance * Math.sqrt(chance) : Math.sqrt(Math.sqrt(chance));
  }
}

/** Ships of one length share their coverage. */
function isFirstOfLength(hidden: readonly Hidden[], ship: number): boolean {
  for (let earlier = 0; earlier < ship; earlier++)
    if (hidden[earlier]!.coverage === hidden[ship]!.coverage) return false;
  return true;
}

/** Fills a table with the worth of the hidden ships' placements over each cell. */
function addUp(
  table: Float64Array,
  hidden: readonly Hidden[],
  worthOf: (coverage: Coverage) => number,
): void {
  table.fill(0);
  for (let ship = 0; ship < hidden.length; ship++) {
    if (!isFirstOfLength(hidden, ship)) continue;
    const { coverage } = hidden[ship]!;
    let alike = 0;
    for (const other of hidden) if (other.coverage === coverage) alike++;
    const [worth, { counts }] = [alike * worthOf(coverage), coverage];
    for (let cell = 0; cell < table.length; cell++) table[cell]! += worth * counts[cell]!;
  }
}

/**
 * Hunts any fleet on any board. It is `density` with changes: a ship that will take longer to find weighs more,
 * overlaps are discounted, and the nearest lattice has a bonus. `lean` scales each cell's merit, for a fleet that was
 * not dealt uniformly. The result holds until the next survey.
 */
export function survey(belief: Belief, lean?: Float64Array): Survey & { meritAt(cell: number): number } {
  const { hidden, options, closed } = belief;
  if (tables.plain.length !== closed.length) tables = tablesFor(closed.length);
  const { plain, rough } = tables;
  // No pattern catches a ship of one cell, so while one is hidden nearly every miss has to be made in the end.
  const needsEveryCell = hidden.some(({ coverage }) => coverage.length === 1);
  addUp(plain, hidden, needsEveryCell ? ({ total }) => 1 / total : placementWorth);
  rough.set(plain);
  // For a ship on its own, the plain count already lays a lattice that the discount and the bonus do not improve on.
  const isPlanned = options.fleet.length > 1 && !needsEveryCell;
  if (isPlanned) favourLattices(belief);
  if (options.apart) discountRims(belief, needsEveryCell);
  lean?.forEach((factor, cell) => (rough[cell]! *= factor));
  belief.dropForegone(rough);
  const most = rough[firstBest(rough)]! || 1;

  const isDiscounted = isPlanned && plain.length <= LARGEST_DISCOUNTED;
  const mostPlain = isDiscounted ? plain[firstBest(plain)]! : 0;
  const rates = isDiscounted
    ? hidden.map(
        ({ coverage }) => (OVERLAP_DISCOUNT * placementWorth(coverage)) / (coverage.length - 1) / mostPlain,
      )
    : undefined;
  const meritAt = (cell: number) =>
    rates ? rough[cell]! * (1 - overlapAt(belief, cell, rates) / plain[cell]!) : rough[cell]!;
  return new Findings(rough, most, meritAt);
}

class Findings implements Survey {
  constructor(
    private readonly rough: Float64Array,
    private readonly most: number,
    readonly meritAt: (cell: number) => number,
  ) {}

  readonly usefulness = (cell: number): number => usefulnessOf(this.rough[cell]! / this.most);

  /** Worked out only when it is asked for, since closing in on a ship needs only the usefulness. */
  get best(): number {
    const { rough } = this;
    const least = SHORTLIST * this.most;
    let best = 0;
    let bestMerit = 0;
    for (let cell = 0; cell < rough.length; cell++) {
      const merit = rough[cell]! < least ? 0 : this.meritAt(cell);
      if (merit <= bestMerit) continue;
      best = cell;
      bestMerit = merit;
    }
    return best;
  }
}

/** The best probe on any board: it follows up a hit if there is one, preferring cells whose miss would help the hunt. */
export function surveyedProbe(belief: Belief, lean?: Float64Array): number {
  const { options, view, hidden, targets } = belief;
  if (!belief.hasLead()) return survey(belief, lean).best;
  const usefulness = hidden.length > 0 ? () => survey(belief, lean).usefulness : undefined;
  return targets.length > 0 ? closeIn(options, view, targets, usefulness) : likeliestLead(belief, usefulness);
}

/** Without a named ship there are no placements to tell apart, so it takes the likeliest hit. */
function likeliestLead(belief: Belief, usefulnessNow?: () => Usefulness): number {
  const leads = belief.hitShips()[0]!.counts;
  // A certain hit has to be made in any case.
  for (let cell = 0; cell < leads.length; cell++) if (leads[cell]! >= CERTAIN) return cell;
  const usefulness = usefulnessNow?.();
  const chances = belief.chances();
  let best = 0;
  let most = 0;
  for (let cell = 0; cell < chances.length; cell++) {
    const lead = leads[cell]!;
    const merit = lead > 0 ? chances[cell]! + WORTH_OF_MISS * (1 - lead) * (usefulness?.(cell) ?? 0) : 0;
    if (merit <= most) continue;
    best = cell;
    most = merit;
  }
  return best;
}
