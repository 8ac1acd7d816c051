import { firstBest, smallestHidden, type Belief } from '../belief/belief';
import type { Coverage } from '../belief/coverage';
import { cellsAround } from '../rules/fleet';
import { nearestLattice } from './lattice';
import { closeIn, type Usefulness } from './targeting';

/** Where to hunt for the hidden ships, and how much a probe anywhere else would help that hunt. */
export interface Survey {
  readonly best: number;
  readonly usefulness: Usefulness;
}

// These were tuned by playing, mostly on the classic board. The mean changes slowly around each.

/** The game lasts until the hardest ship is found, so a ship's weight is the likely length of its hunt, to this power. */
const HARDNESS_POWER = 0.75;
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
/** A merit is divided by that chance to this power. It matters most while every cell has to be probed or cleared. */
const RIM_POWER = { everyCell: 1.4, otherwise: 0.2 };

/** When following up an unnamed hit: what a miss is worth beside a hit, if it does a hunting probe's whole work. */
const WORTH_OF_MISS = 0.15;

/** What it is worth to test one placement of a ship: a whole number, so that sums are exact and a tie is a tie. */
export function placementWorth({ total, length }: Pick<Coverage, 'total' | 'length'>): number {
  return Math.round((WORTH_SCALE * (total / length) ** HARDNESS_POWER) / total);
}

/**
 * A placement that other good probes would test anyway is worth less than one that only this probe is
 * likely to reach. Allowing for that stops the hunt from leaving scraps that each need a probe of their own.
 */
function discountOverlaps({ hidden, closed, options: { size } }: Belief, plain: Float64Array): Float64Array {
  const merits = plain.slice();
  const most = plain[firstBest(plain)]!;
  for (const { coverage } of hidden) {
    const { length } = coverage;
    const rate = (OVERLAP_DISCOUNT * placementWorth(coverage)) / (length - 1) / most;
    const discountLine = (first: number, step: number) => {
      for (let end = first, open = 0; end < first + size * step; end += step) {
        open = closed[end] ? 0 : open + 1;
        if (open < length) continue;
        const start = end - (length - 1) * step;
        let sum = 0;
        for (let cell = start; cell <= end; cell += step) sum += plain[cell]!;
        for (let cell = start; cell <= end; cell += step) merits[cell]! -= rate * (sum - plain[cell]!);
      }
    };
    for (let line = 0; line < size; line++) {
      discountLine(line * size, 1);
      discountLine(line, size);
    }
  }
  return merits;
}

export function latticeBonus(length: number, margin: number): number {
  const { base, perCell, perCellForTwo, mostCells } = LATTICE_BONUS;
  return 1 + base + (length === 2 ? perCellForTwo : perCell) * Math.min(margin, mostCells);
}

/** How much a probe helps the hunt, given its cell's merit as a share of the best. */
export function usefulnessOf(share: number): number {
  return Math.min(USEFULNESS.most, USEFULNESS.scale * share);
}

function favourLattices(belief: Belief, ...tables: Float64Array[]): void {
  const longest = Math.max(smallestHidden(belief).length, LONGEST_ALWAYS_LATTICED);
  for (const coverage of new Set(belief.hidden.map((ship) => ship.coverage))) {
    if (coverage.length > longest) continue;
    const { cells, margin } = nearestLattice(belief.options.size, coverage);
    const factor = latticeBonus(coverage.length, margin);
    for (const merits of tables) for (const cell of cells) merits[cell]! *= factor;
  }
}

/**
 * Where ships keep apart, a sinking clears the cells around it for nothing. So a probe beside a likely ship is partly
 * wasted.
 */
function discountRims({ hidden, options: { size } }: Belief, power: number, ...tables: Float64Array[]): void {
  const nearby = new Float64Array(size * size);
  for (const { coverage } of hidden) coverage.addShares(nearby, coverage.length > 1 ? RIM.longShips : 1);
  nearby.forEach((share, cell) => {
    if (share === 0) return;
    const divisor = cellsAround(size, cell).reduce((sum, near) => sum + nearby[near]!, RIM.floor) ** power;
    for (const merits of tables) merits[cell]! /= divisor;
  });
}

/**
 * Hunts any fleet on any board. It is `density` with changes: a ship that will take longer to find weighs more,
 * overlaps are discounted, and the nearest lattice has a bonus. `lean` scales each cell's merit, for a fleet that was
 * not dealt uniformly.
 */
export function survey(belief: Belief, lean?: Float64Array): Survey & { merits: Float64Array } {
  const { hidden, options } = belief;
  const rough = new Float64Array(belief.closed.length);
  // No pattern catches a ship of one cell, so while one is hidden nearly every miss has to be made in the end.
  const needsEveryCell = hidden.some(({ coverage }) => coverage.length === 1);
  for (const { coverage } of hidden) {
    const { counts } = coverage;
    const worth = needsEveryCell ? 1 / coverage.total : placementWorth(coverage);
    for (let cell = 0; cell < rough.length; cell++) rough[cell]! += worth * counts[cell]!;
  }
  // For a ship on its own, the plain count already lays a lattice that the discount and the bonus do not improve on.
  const isPlanned = options.fleet.length > 1 && !needsEveryCell;
  const merits =
    isPlanned && rough.length <= LARGEST_DISCOUNTED ? discountOverlaps(belief, rough) : rough.slice();
  if (isPlanned) favourLattices(belief, rough, merits);
  if (options.apart)
    discountRims(belief, needsEveryCell ? RIM_POWER.everyCell : RIM_POWER.otherwise, rough, merits);
  for (const table of [rough, merits]) {
    lean?.forEach((factor, cell) => (table[cell]! *= factor));
    belief.dropForegone(table);
  }

  const most = rough[firstBest(rough)]! || 1;
  for (let cell = 0; cell < rough.length; cell++) if (rough[cell]! < SHORTLIST * most) merits[cell] = 0;
  return { merits, best: firstBest(merits), usefulness: (cell) => usefulnessOf(rough[cell]! / most) };
}

/** The best probe on any board: it follows up a hit if there is one, preferring cells whose miss would help the hunt. */
export function surveyedProbe(belief: Belief, lean?: Float64Array): number {
  const { options, view, hidden, targets } = belief;
  const hunt = hidden.length > 0 ? survey(belief, lean) : undefined;
  if (hunt && !belief.hasLead()) return hunt.best;
  if (targets.length > 0) return closeIn(options, view, targets, hunt && (() => hunt.usefulness));
  // Without a named ship there are no placements to tell apart, so it takes the likeliest hit.
  return firstBest(
    belief.chances().map((chance, cell) => {
      const lead = belief.unnamedChance(cell);
      return lead > 0 ? chance + WORTH_OF_MISS * (1 - lead) * (hunt?.usefulness(cell) ?? 0) : 0;
    }),
  );
}
