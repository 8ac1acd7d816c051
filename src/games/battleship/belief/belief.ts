import { leastBy } from '../../../core/numbers';
import type { BattleshipOptions, BattleshipView, Placement } from '../rules/types';
import type { Contact } from './contacts';
import type { Coverage } from './coverage';

export type Answers = Readonly<Pick<BattleshipView, 'marks' | 'hits' | 'probes' | 'sunkAt'>>;

/** A ship that may not have been hit yet, and where it can then lie. */
export interface Hidden {
  readonly ship: number;
  readonly coverage: Coverage;
}

/** The chance that a ship covers a cell is `count / total`. For a named ship, both are numbers of placements. */
export interface Share {
  /** UNNAMED stands for all the ships that the answers do not tell apart. */
  readonly ship: number;
  readonly count: number;
  readonly total: number;
}

/** A ship's `Share` of every unprobed cell. */
export interface Spread {
  readonly ship: number;
  readonly counts: Float64Array | Uint8Array;
  readonly total: number;
}

/** One way in which a ship that has been hit, and needs more probes, may lie. */
export interface Suspect {
  readonly ship: number;
  readonly length: number;
  readonly placement: Placement;
  readonly chance: number;
}

/** What the answers say about the fleet. It depends on the answers alone, not on when it was updated. */
export interface Belief {
  readonly options: BattleshipOptions;
  readonly view: Answers;
  /** 1 where no hidden ship can be. */
  readonly closed: Uint8Array;
  readonly hidden: readonly Hidden[];
  /** A bit for each hidden ship. Unlike `hidden`, it takes no counting. */
  readonly hiddenShips: number;
  /** The ships that are known to have been hit. */
  readonly contacts: readonly Contact[];
  /** The contacts that need more probes. */
  readonly targets: readonly Contact[];
  /** Catches up with the view. */
  update(): this;
  /** For each cell worth probing, the chance of a hit. The next call may reuse the array. */
  chances(): Float64Array;
  /** The chances to show to a person. They take longer, and are exact where there are few enough layouts to count. */
  shownChances(): Float64Array;
  /** The chance of a hit on an unprobed cell, split by ship as far as the answers allow. */
  shares(cell: number): Share[];
  /** The chance that an unprobed cell holds a ship which has been hit without being named. */
  unnamedChance(cell: number): number;
  /** Where the ships that have been hit, and need more probes, may lie. */
  hitShips(): Spread[];
  /** The same, placement by placement. */
  suspects(): Suspect[];
  /** The chance that one of the hidden ships has not been hit. */
  untouchedChance(ship: number): number;
  /** Whether some hit is worth following up before the hunt goes on. */
  hasLead(): boolean;
  /** The ship to follow up first, and the cells beside it that could continue it. There must be a lead. */
  followUp(): { ship: number; cells: number[] };
}

export function chanceOfHit(belief: Belief, cell: number): number {
  return Math.min(
    1,
    belief.shares(cell).reduce((sum, { count, total }) => sum + count / total, 0),
  );
}

/** Counting this many layouts takes a few milliseconds. */
export const MOST_LAYOUTS_COUNTED = 20_000;

/** Where the shortest hidden ship can lie. There must be one. */
export function smallestHidden({ hidden }: Belief): Coverage {
  return leastBy(hidden, ({ coverage }) => coverage.length).coverage;
}

/** The first cell with the highest merit. A merit is any measure of how good a cell is to probe. */
export function firstBest(merits: Float64Array): number {
  let best = 0;
  let most = merits[0]!;
  for (let cell = 1; cell < merits.length; cell++) {
    if (merits[cell]! > most) {
      best = cell;
      most = merits[cell]!;
    }
  }
  return best;
}
