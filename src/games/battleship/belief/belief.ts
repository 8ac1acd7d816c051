import { leastBy } from '../../../core/numbers';
import type { BattleshipOptions, BattleshipView } from '../rules/types';
import type { Contact } from './contacts';
import type { Coverage } from './coverage';

export type Answers = Readonly<Pick<BattleshipView, 'marks' | 'hits' | 'probes' | 'sunkAt'>>;

/** A ship that may not have been hit yet, and where it can then lie. */
export interface Hidden {
  readonly ship: number;
  readonly coverage: Coverage;
}

/** What the answers say about the fleet. It depends on the answers alone, not on when it was updated. */
export interface Belief {
  readonly options: BattleshipOptions;
  readonly view: Answers;
  /** 1 where no hidden ship can be. */
  readonly closed: Uint8Array;
  readonly hidden: readonly Hidden[];
  /** The ships that are known to have been hit. */
  readonly contacts: readonly Contact[];
  /** Catches up with the view. */
  update(): this;
  /** For each cell worth probing, the chance of a hit. The next call may reuse the array. */
  chances(): Float64Array;
  /** The same for a person, and exact where there are few enough layouts to count. */
  shownChances(): Float64Array;
  /** Zeroes the score of any cell whose answer is known and not needed. */
  dropForegone(scores: Float64Array): void;
}

/** Counting this many takes a few milliseconds. */
export const MOST_LAYOUTS_COUNTED = 20_000;

/** Where the shortest hidden ship can lie. There must be one. */
export function smallestHidden({ hidden }: Belief): Coverage {
  return leastBy(hidden, ({ coverage }) => coverage.length).coverage;
}

/** The first cell with the highest score. */
export function firstBest(scores: Float64Array): number {
  let best = 0;
  let most = scores[0]!;
  for (let cell = 1; cell < scores.length; cell++) {
    if (scores[cell]! > most) {
      best = cell;
      most = scores[cell]!;
    }
  }
  return best;
}
