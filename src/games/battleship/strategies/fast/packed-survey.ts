import type { Answers } from '../../belief/belief';
import { LATTICE_TIE, LATTICE_WASTE } from '../lattice';
import { latticeBonus, OVERLAP_DISCOUNT, placementWorth, SHORTLIST, usefulnessOf } from '../survey';
import type { Survey } from '../survey';
import { LANE, LANE_BITS, MOST_LANES } from './packed-belief';
import type { PackedBelief } from './packed-belief';

/** `survey`, on a packed belief. */
export class PackedSurvey implements Survey {
  private found = 0;
  private mostPlain = 0.5;
  private mostRough = 0.5;
  /** Each cell's score before the discount and the lattice, and the cells where that is not 0. */
  private readonly plain: Float64Array;
  private readonly live: Int32Array;
  /** With the lattice's bonus, but no discount. */
  private readonly rough: Float64Array;
  /** For each lane: what testing one placement is worth to all its hidden ships, and the rate of its discount. */
  private readonly worths: Float64Array;
  private readonly rates: Float64Array;
  /** `placementWorth` for each lane, by the number of placements left. */
  private readonly worthTables: Float64Array[];
  /** For each lane and each slope, the lattice that each cell is on. */
  private readonly lattices: Uint8Array[][];
  private readonly work = new Float64Array(32);
  private favoured: Uint8Array;
  /** For each lattice of the favoured slope, what it multiplies a score by. */
  private readonly bonuses = new Float64Array(32);
  /** The game whose cells `live` lists. */
  private view: Answers | undefined;

  constructor(private readonly belief: PackedBelief) {
    const { size, lengths, closed } = belief;
    this.plain = new Float64Array(closed.length);
    this.live = new Int32Array(closed.length);
    this.rough = new Float64Array(closed.length);
    this.worths = new Float64Array(MOST_LANES);
    this.rates = new Float64Array(lengths.length);
    this.worthTables = lengths.map((length) =>
      Float64Array.from({ length: 2 * size * size }, (_, total) => placementWorth({ total, length })),
    );
    this.lattices = lengths.map((length) => [
      Uint8Array.from(closed, (_, cell) => ((cell % size) + Math.floor(cell / size)) % length),
      Uint8Array.from(
        closed,
        (_, cell) => length + (((cell % size) - Math.floor(cell / size) + size) % length),
      ),
    ]);
    this.favoured = this.lattices[0]![0]!;
  }

  /** Some ship must be hidden. */
  update(): this {
    const { belief, worths, plain, live } = this;
    const { lengths, hidden, totals } = belief;
    let shortest = 0;
    for (let lane = lengths.length - 1; lane >= 0; lane--) {
      worths[lane] = hidden[lane]! > 0 ? hidden[lane]! * this.worthTables[lane]![totals[lane]!]! : 0;
      if (hidden[lane]! > 0) shortest = lane;
    }
    const found = (this.found = this.addUp(shortest));
    this.chooseLattice(shortest);

    const { favoured, bonuses, rough } = this;
    let mostPlain = 0;
    let mostRough = 0;
    for (let index = 0; index < found; index++) {
      const cell = live[index]!;
      const score = (rough[cell] = plain[cell]! * bonuses[favoured[cell]!]!);
      if (plain[cell]! > mostPlain) mostPlain = plain[cell]!;
      if (score > mostRough) mostRough = score;
    }
    this.mostPlain = mostPlain;
    this.mostRough = mostRough;
    return this;
  }

  readonly usefulness = (cell: number): number =>
    this.plain[cell] === 0 ? 0 : usefulnessOf(this.rough[cell]! / this.mostRough);

  get best(): number {
    const { live, rates, worths, found } = this;
    const { lengths } = this.belief;
    for (let lane = 0; lane < lengths.length; lane++)
      rates[lane] = (OVERLAP_DISCOUNT * worths[lane]!) / (lengths[lane]! - 1) / this.mostPlain;
    const least = SHORTLIST * this.mostRough;
    let best = 0;
    let most = 0;
    for (let index = 0; index < found; index++) {
      const cell = live[index]!;
      if (this.rough[cell]! < least) continue;
      const score = this.score(cell);
      if (score > most) {
        best = cell;
        most = score;
      }
    }
    return best;
  }

  private score(cell: number): number {
    const { belief, plain, rates } = this;
    const { lengths } = belief;

    let discount = 0;
    for (let axis = 0; axis < 2; axis++) {
      const step = belief.steps[axis]!;
      const back = belief.room(cell, axis, -1);
      const ahead = belief.room(cell, axis, 1);
      for (let lane = 0; lane < lengths.length && lengths[lane]! <= back + ahead + 1; lane++) {
        if (rates[lane] === 0) continue;
        // A window slides over the placements through the cell, and sums what each covers.
        const length = lengths[lane]!;
        const end = cell + Math.min(ahead, length - 1) * step;
        let tail = cell - Math.min(back, length - 1) * step;
        let head = tail;
        let covered = -plain[cell]!;
        for (let index = 1; index < length; index++, head += step) covered += plain[head]!;
        for (; head <= end; head += step, tail += step) {
          covered += plain[head]!;
          discount += rates[lane]! * covered;
          covered -= plain[tail]!;
        }
      }
    }
    return (plain[cell]! - discount) * this.bonuses[this.favoured[cell]!]!;
  }

  /** Fills in the plain scores and each lattice's work, and returns the number of live cells. */
  private addUp(shortest: number): number {
    const { plain, live, worths, work } = this;
    const { packed, mask, lengths } = this.belief;
    const rising = this.lattices[shortest]![0]!;
    const falling = this.lattices[shortest]![1]!;
    const length = lengths[shortest]!;
    const wastePerCount = LATTICE_WASTE / (2 * length);
    for (let index = 0; index < 2 * length; index++) work[index] = 0;
    if (this.view !== this.belief.view) {
      this.view = this.belief.view;
      this.found = packed.length;
      for (let cell = 0; cell < packed.length; cell++) live[cell] = cell;
    }
    const shift = LANE_BITS * shortest;
    let found = 0;
    // Cells only ever die, and a branch here would be guessed wrong too often.
    for (let index = 0; index < this.found; index++) {
      const cell = live[index]!;
      const counts = packed[cell]! & mask;
      const isLive = -counts >>> 31;
      const cost = isLive * (1 + LATTICE_WASTE - wastePerCount * ((counts >> shift) & LANE));
      work[rising[cell]!]! += cost;
      work[falling[cell]!]! += cost;
      plain[cell] =
        worths[0]! * (counts & LANE) +
        worths[1]! * ((counts >> LANE_BITS) & LANE) +
        worths[2]! * ((counts >> (2 * LANE_BITS)) & LANE) +
        worths[3]! * ((counts >> (3 * LANE_BITS)) & LANE) +
        worths[4]! * (counts >> (4 * LANE_BITS));
      live[found] = cell;
      found += isLive;
    }
    return found;
  }

  private chooseLattice(shortest: number): void {
    const { work } = this;
    const length = this.belief.lengths[shortest]!;
    let nearest = 0;
    let next = Infinity;
    for (let index = 1; index < (length === 2 ? 2 : 2 * length); index++) {
      const isNearer = work[index]! < work[nearest]! - LATTICE_TIE;
      next = Math.min(next, work[isNearer ? nearest : index]!);
      if (isNearer) nearest = index;
    }
    this.favoured = this.lattices[shortest]![nearest < length ? 0 : 1]!;
    for (let index = 0; index < 2 * length; index++) this.bonuses[index] = 1;
    this.bonuses[nearest] = latticeBonus(next - work[nearest]!);
  }
}
