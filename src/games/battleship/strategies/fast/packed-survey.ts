import type { Answers } from '../../belief/belief';
import {
  LONGEST_ALWAYS_LATTICED,
  OVERLAP_DISCOUNT,
  placementWorth,
  SHORTLIST,
  usefulnessOf,
  type Survey,
} from '../survey';
import { FIELD_BITS, FIELD_MASK, GUARDS, MOST_FIELDS, type PackedBelief } from './packed-belief';
import { PackedLattices } from './packed-lattices';

/** The sum of the fields, each times its weight. */
function weigh(weights: Float64Array, counts: number): number {
  const low = weights[0]! * (counts & FIELD_MASK) + weights[1]! * ((counts >> FIELD_BITS) & FIELD_MASK);
  if (counts >> (2 * FIELD_BITS) === 0) return low;
  return (
    low +
    weights[2]! * ((counts >> (2 * FIELD_BITS)) & FIELD_MASK) +
    weights[3]! * ((counts >> (3 * FIELD_BITS)) & FIELD_MASK) +
    weights[4]! * (counts >> (4 * FIELD_BITS))
  );
}

/** Sets the guard bit of each field whose count is not 0. */
const occupied = (counts: number) => (counts + GUARDS - (GUARDS >> (FIELD_BITS - 1))) & GUARDS;

/** `Math.max` without a branch, since the processor would often mispredict one here. */
function larger(one: number, other: number): number {
  const gap = (one - other) | 0;
  return (one - (gap & (gap >> 31))) | 0;
}

/** `survey`, on a packed belief. */
export class PackedSurvey implements Survey {
  /** Each cell's merit before the discount and the lattices. */
  private readonly plain: Int32Array;
  /** The first `liveCount` entries are the cells whose plain merit is not 0. */
  private readonly live: Int32Array;
  private liveCount = 0;
  /** The first `listed` entries are the cells that may be on the shortlist. */
  private readonly shortlist: Int32Array;
  private listed = 0;
  /** The best merit without the lattices' bonus, and with it. */
  private mostPlain = 0;
  private mostRough = 0.5;
  /** For each field: what testing one placement is worth to all its hidden ships, and the rate of its discount. */
  private readonly worths = new Int32Array(MOST_FIELDS);
  private readonly rates = new Float64Array(MOST_FIELDS);
  /** `placementWorth` for each field, by the number of placements left. */
  private readonly worthTables: Int32Array[];
  private readonly lattices: PackedLattices[];
  /** The fields whose lattices are favoured, which may be one and the same, and their guards. */
  private first = 0;
  private second = 0;
  private latticed = 0;
  /** For each cell, the guard bits of the fields whose lattices count it as a cell left. */
  private readonly counted: Int32Array;
  /** The bonus for a cell on neither lattice, on the first, on the second and on both. */
  private readonly bonuses = new Float64Array(4).fill(1);
  /** The game that the live cells were counted for. */
  private view: Answers | undefined;

  constructor(private readonly belief: PackedBelief) {
    const { size, lengths, packed } = belief;
    this.plain = new Int32Array(packed.length);
    this.live = new Int32Array(packed.length);
    this.shortlist = new Int32Array(packed.length);
    this.counted = new Int32Array(packed.length);
    this.worthTables = lengths.map((length) =>
      Int32Array.from({ length: 2 * size * size }, (_, total) => placementWorth({ total, length })),
    );
    this.lattices = lengths.map((length) => new PackedLattices(size, length));
  }

  /** Some ship must be hidden. */
  update(): this {
    const { lengths, hidden, totals, view } = this.belief;
    let first = -1;
    let second = -1;
    for (let field = 0; field < lengths.length; field++) {
      this.worths[field] = hidden[field]! * this.worthTables[field]![totals[field]!]!;
      if (hidden[field] === 0) continue;
      if (first < 0) first = second = field;
      else if (lengths[field]! <= LONGEST_ALWAYS_LATTICED) second = field;
    }
    this.first = first;
    this.second = second;
    const before = this.latticed;
    this.latticed =
      GUARDS & (((FIELD_MASK + 1) << (FIELD_BITS * first)) | ((FIELD_MASK + 1) << (FIELD_BITS * second)));
    if (view !== this.view || (this.latticed & ~before) !== 0) this.countAfresh();
    this.addUp();
    this.chooseLattices();
    this.listBest();
    return this;
  }

  readonly usefulness = (cell: number): number =>
    usefulnessOf((this.plain[cell]! * this.bonusAt(cell)) / this.mostRough);

  get best(): number {
    const { plain, shortlist, rates, worths } = this;
    const { lengths } = this.belief;
    for (let field = 0; field < lengths.length; field++)
      rates[field] = (OVERLAP_DISCOUNT * worths[field]!) / (lengths[field]! - 1) / this.mostPlain;
    let best = 0;
    let most = 0;
    for (let index = 0; index < this.listed; index++) {
      const cell = shortlist[index]!;
      const bonus = this.bonusAt(cell);
      if (plain[cell]! * bonus < SHORTLIST * this.mostRough) continue;
      const merit = (plain[cell]! - this.discountAt(cell)) * bonus;
      if (merit > most) {
        best = cell;
        most = merit;
      }
    }
    return best;
  }

  private bonusAt(cell: number): number {
    return this.bonuses[
      this.lattices[this.first]!.nearest[cell]! + 2 * this.lattices[this.second]!.nearest[cell]!
    ]!;
  }

  private discountAt(cell: number): number {
    const { belief, plain, rates } = this;
    const { mask } = belief;
    // The sums below take in the cell itself.
    let discount = -plain[cell]! * weigh(rates, belief.packed[cell]! & mask);
    for (let axis = 0; axis < 2; axis++) {
      const step = belief.steps[axis]!;
      const back = belief.behind(cell, axis);
      const shared = belief.shared(back, belief.ahead(cell, axis));
      for (let index = 0, at = cell - back * step; index < shared.length; index++, at += step)
        discount += plain[at]! * weigh(rates, shared[index]! & mask);
    }
    return discount;
  }

  /** Resets the lattices' counts. The next `addUp` fills them in again. */
  private countAfresh(): void {
    const { live } = this;
    this.view = this.belief.view;
    this.counted.fill(0);
    this.lattices[this.first]!.clear();
    this.lattices[this.second]!.clear();
    for (let cell = 0; cell < live.length; cell++) live[cell] = cell;
    this.liveCount = live.length;
  }

  /** Fills in the plain merits, and drops from `live` the cells where no hidden ship fits any more. */
  private addUp(): void {
    const { plain, live, liveCount, worths, counted, latticed } = this;
    const { packed, mask } = this.belief;
    const first = worths[0]!;
    const second = worths[1]!;
    const third = worths[2]!;
    const fourth = worths[3]!;
    const fifth = worths[4]!;
    let kept = 0;
    let most = 0;
    for (let index = 0; index < liveCount; index++) {
      const cell = live[index]!;
      const counts = packed[cell]! & mask;
      const merit =
        (Math.imul(first, counts & FIELD_MASK) +
          Math.imul(second, (counts >> FIELD_BITS) & FIELD_MASK) +
          Math.imul(third, (counts >> (2 * FIELD_BITS)) & FIELD_MASK) +
          Math.imul(fourth, (counts >> (3 * FIELD_BITS)) & FIELD_MASK) +
          Math.imul(fifth, counts >> (4 * FIELD_BITS))) |
        0;
      plain[cell] = merit;
      most = larger(most, merit);
      live[kept] = cell;
      kept += -counts >>> 31;
      const guards = occupied(counts);
      if (((guards ^ counted[cell]!) & latticed) !== 0) this.recount(cell, guards);
    }
    this.liveCount = kept;
    this.mostPlain = most;
  }

  private recount(cell: number, guards: number): void {
    const before = this.counted[cell]!;
    this.counted[cell] = guards;
    for (let field = this.first; field <= this.second; field++) {
      const shift = FIELD_BITS * (field + 1) - 1;
      this.lattices[field]!.count(cell, ((guards >> shift) & 1) - ((before >> shift) & 1));
    }
  }

  private chooseLattices(): void {
    const { bonuses } = this;
    const first = this.lattices[this.first]!;
    const second = this.lattices[this.second]!;
    first.choose();
    if (second !== first) second.choose();
    bonuses[1] = first.bonus;
    bonuses[2] = second === first ? 1 : second.bonus;
    bonuses[3] = bonuses[1] * bonuses[2];
  }

  /**
   * Lists each cell that is near enough to the best so far. A bonus only adds, so the best is no worse than
   * `mostPlain`.
   */
  private listBest(): void {
    const { plain, live, liveCount, shortlist, bonuses } = this;
    const onFirst = this.lattices[this.first]!.nearest;
    const onSecond = this.lattices[this.second]!.nearest;
    let most = this.mostPlain;
    let least = SHORTLIST * most;
    let listed = 0;
    for (let index = 0; index < liveCount; index++) {
      const cell = live[index]!;
      const merit = plain[cell]! * bonuses[onFirst[cell]! + 2 * onSecond[cell]!]!;
      if (merit < least) continue;
      shortlist[listed++] = cell;
      if (merit > most) least = SHORTLIST * (most = merit);
    }
    this.listed = listed;
    this.mostRough = most;
  }
}
