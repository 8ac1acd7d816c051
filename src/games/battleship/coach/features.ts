// Sums up a position in the few numbers that decide how long it will take to finish.
import { sumOf } from '../../../core/numbers';
import type { Belief } from '../belief/belief';
import type { Coverage } from '../belief/coverage';
import { MISS } from '../rules/types';
import { closingCost } from './closing';
import { claimsOfHidden, claimsOfSuspects, meanWhereItLies } from './crowding';

/** Four ways to guess how many probes would catch a ship wherever it is. Each sees something that the others miss. */
interface Hunt {
  /** If every probe tested as many placements as one in open water does. */
  inOpenWater: number;
  /** If every placement were tested at its busiest cell. It is 1 where a single cell catches them all. */
  atBusiestCells: number;
  /** If the rows and the columns could share all their probes: the mean of what each needs. */
  byLines: number;
  /** The useful cells of the diagonal lattice that has fewest. */
  onLattice: number;
}

export interface HiddenFeatures extends Hunt {
  length: number;
  /** The chance that it has not been hit. */
  untouched: number;
  /** The mean number of its placements that will be left once it is hit. */
  placementsOnHit: number;
  /** The share of its water that each hidden ship will turn out to claim, and that the ships already hit will. */
  claimedBy: number[];
  claimedBySuspects: number;
}

export interface Features {
  /** The hits that must still be made, wherever the ships are. */
  hitsDue: number;
  closing: number;
  areHitsNamed: boolean;
  hidden: HiddenFeatures[];
}

function huntFor({ counts, total, length }: Coverage, closed: Uint8Array, size: number): Hunt {
  if (length === 1) return { inOpenWater: total, atBusiestCells: total, byLines: total, onLattice: total };
  let [atBusiestCells, byLines] = [0, 0];
  for (const [along, across] of [
    [1, size],
    [size, 1],
  ] as const) {
    for (let line = 0; line < size; line++) {
      for (let at = 0, run = 0, cell = line * across; at < size; at++, cell += along) {
        run = closed[cell] ? 0 : run + 1;
        if (run < length) continue;
        if (run % length === 0) byLines += 0.5;
        let busiest = 0;
        for (let back = 0; back < length; back++) busiest = Math.max(busiest, counts[cell - back * along]!);
        atBusiestCells += 1 / busiest;
      }
    }
  }
  const lattices = new Array<number>(2 * length).fill(0);
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      if (counts[cell] === 0) continue;
      lattices[(row + column) % length]!++;
      lattices[length + ((row + size - column) % length)]!++;
    }
  }
  return { inOpenWater: total / (2 * length), atBusiestCells, byLines, onLattice: Math.min(...lattices) };
}

export function featuresOf(belief: Belief): Features {
  const { options, view, closed } = belief;
  const { size, fleet, until, reports } = options;
  const hidden = belief.hidden.filter(({ coverage }) => coverage.total > 0);
  // Ships of one length share their coverage, and all that follows from it.
  const coverages = [...new Set(hidden.map(({ coverage }) => coverage))];
  const kinds = hidden.map(({ coverage }) => coverages.indexOf(coverage));
  const claims = coverages.map((coverage) => claimsOfHidden(coverage, options));
  const bySuspects = claimsOfSuspects(belief);
  const shared = coverages.map((coverage) => {
    const byKind = claims.map((claim) => meanWhereItLies(coverage, claim));
    return {
      ...huntFor(coverage, closed, size),
      length: coverage.length,
      placementsOnHit: meanWhereItLies(coverage, coverage.counts),
      claimedBy: kinds.map((kind) => byKind[kind]!),
      claimedBySuspects: meanWhereItLies(coverage, bySuspects),
    };
  });
  const hitsMade = view.probes.filter((cell) => view.marks[cell] !== MISS).length;
  return {
    hitsDue: until === 'sunk' ? sumOf(fleet) - hitsMade : 0,
    closing: closingCost(belief),
    areHitsNamed: reports !== 'sunk',
    hidden: hidden.map(({ ship }, index) => ({
      ...shared[kinds[index]!]!,
      untouched: belief.untouchedChance(ship),
    })),
  };
}
