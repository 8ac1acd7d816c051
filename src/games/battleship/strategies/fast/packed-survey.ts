import { LATTICE_TIE, LATTICE_WASTE } from '../lattice';
import { latticeBonus, OVERLAP_DISCOUNT, placementWorth, usefulnessOf } from '../survey';
import type { Survey } from '../survey';
import { LANE, LANE_BITS } from './packed-belief';
import type { PackedBelief } from './packed-belief';

/** `survey`, which works out the overlap discount only for the cells that could be the best. */
export class PackedSurvey implements Survey {
  best = 0;
  private most = 1;
  /** Each cell's score before the discount and the lattice, and the cells where that is not 0. */
  private readonly plain: Float64Array;
  private readonly live: Int32Array;
  /** For each lane: what testing one placement is worth to all its hidden ships, and the rate of its discount. */
  private readonly worths: Float64Array;
  private readonly rates: Float64Array;
  /** `placementWorth` for each lane, by the number of placements left. */
  private readonly worthTables: Float64Array[];
  /** For each lane and each slope, the lattice that each cell is on. */
  private readonly lattices: Uint8Array[][];
  private readonly work = new Float64Array(32);
  private favoured: Uint8Array;
  private phase = 0;
  private bonus = 1;

  constructor(private readonly belief: PackedBelief) {
    const { size, lengths, closed } = belief;
    this.plain = new Float64Array(closed.length);
    this.live = new Int32Array(closed.length);
    this.worths = new Float64Array(lengths.length);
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

  readonly usefulness = (cell: number): number => usefulnessOf(this.score(cell) / this.most);

  /** Some ship must be hidden. */
  update(): this {
    const { belief, plain, live, worths, rates } = this;
    const { lengths, hidden, totals } = belief;
    let shortest = 0;
    for (let lane = lengths.length - 1; lane >= 0; lane--) {
      worths[lane] = hidden[lane]! > 0 ? hidden[lane]! * this.worthTables[lane]![totals[lane]!]! : 0;
      if (hidden[lane]! > 0) shortest = lane;
    }
    const found = this.addUp(shortest);
    this.chooseLattice(shortest);

    let [top, mostPlain, ceiling] = [0, 0, 0];
    for (let index = 0; index < found; index++) {
      const cell = live[index]!;
      mostPlain = Math.max(mostPlain, plain[cell]!);
      if (this.ceiling(cell) > ceiling) ceiling = this.ceiling((top = cell));
    }
    for (let lane = 0; lane < lengths.length; lane++)
      rates[lane] = (OVERLAP_DISCOUNT * worths[lane]!) / (lengths[lane]! - 1) / mostPlain;
    this.most = this.score((this.best = top));
    for (let index = 0; index < found; index++) {
      const cell = live[index]!;
      if (cell === top || this.ceiling(cell) <= this.most) continue;
      const score = this.score(cell);
      if (score > this.most) [this.best, this.most] = [cell, score];
    }
    return this;
  }

  score(cell: number): number {
    const { belief, plain, rates } = this;
    const { lengths } = belief;
    if (plain[cell] === 0) return 0;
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
    return (plain[cell]! - discount) * (this.favoured[cell] === this.phase ? this.bonus : 1);
  }

  private ceiling(cell: number): number {
    return this.plain[cell]! * (this.favoured[cell] === this.phase ? this.bonus : 1);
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
    let found = 0;
    for (let cell = 0; cell < packed.length; cell++) {
      let counts = (packed[cell]! & mask) >> (LANE_BITS * shortest);
      let score = 0;
      // Wherever a longer ship fits, so does the shortest.
      if (counts !== 0) {
        const cost = 1 + LATTICE_WASTE - wastePerCount * (counts & LANE);
        work[rising[cell]!]! += cost;
        work[falling[cell]!]! += cost;
        for (let lane = shortest; counts !== 0; lane++, counts >>= LANE_BITS)
          score += worths[lane]! * (counts & LANE);
        live[found++] = cell;
      }
      plain[cell] = score;
    }
    return found;
  }

  private chooseLattice(shortest: number): void {
    const { work } = this;
    const length = this.belief.lengths[shortest]!;
    let [nearest, next] = [0, Infinity];
    for (let index = 1; index < (length === 2 ? 2 : 2 * length); index++) {
      const isNearer = work[index]! < work[nearest]! - LATTICE_TIE;
      next = Math.min(next, work[isNearer ? nearest : index]!);
      if (isNearer) nearest = index;
    }
    this.favoured = this.lattices[shortest]![nearest < length ? 0 : 1]!;
    this.phase = nearest;
    this.bonus = latticeBonus(next - work[nearest]!);
  }
}
