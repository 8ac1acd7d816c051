import type { Answers } from '../../belief/belief';
import { UNPROBED } from '../../rules/types';
import { FIELD_BITS, FIELD_MASK, GUARDS, type PackedBelief } from './packed-belief';

/** `firstBest(belief.chances())`, without working out most of the chances. */
export class Likeliest {
  /** The chance of each cell that a ship already hit may cover, and a list of those cells. */
  private readonly leads: Float64Array;
  private readonly leadCells: Int32Array;
  /** For each ship, what one of its placements adds to a cell's chance, and where its field begins. */
  private readonly shares: Float64Array;
  private readonly shifts: number[];
  private chance = 0;

  constructor(private readonly belief: PackedBelief) {
    this.leads = new Float64Array(belief.packed.length);
    this.leadCells = new Int32Array(belief.packed.length);
    this.shares = new Float64Array(belief.ships.length);
    this.shifts = belief.fieldOf.map((field) => FIELD_BITS * field);
  }

  cell(view: Answers): number {
    const belief = this.belief.follow(view);
    const { shares } = this;
    const { ships, totals, fieldOf, packed, mask } = belief;
    let ceiling = 0;
    for (let ship = 0; ship < ships.length; ship++) {
      shares[ship] = ships[ship]!.anchor < 0 ? 1 / totals[fieldOf[ship]!]! : 0;
      ceiling += 2 * ships[ship]!.length * shares[ship]!;
    }
    let best = this.bestLead();
    let most = this.chance;
    if (most > ceiling) return best;

    // Skip a cell if none of its counts is above the best cell's so far, since the earlier cell wins a tie.
    for (let cell = 0, earlier = GUARDS; cell < packed.length; cell++) {
      const counts = packed[cell]! & mask;
      if (((earlier - counts) & GUARDS) === GUARDS) continue;
      const chance = this.hiddenChance(counts);
      if (chance < most || (chance === most && cell > best)) continue;
      best = cell;
      most = chance;
      earlier = counts | GUARDS;
    }
    return best;
  }

  private hiddenChance(counts: number): number {
    const { shares, shifts } = this;
    let chance = 0;
    for (let ship = 0; ship < shifts.length; ship++)
      chance += shares[ship]! * ((counts >> shifts[ship]!) & FIELD_MASK);
    return chance;
  }

  /** The likeliest cell of a ship that has been hit, or -1. Its chance is left in `this.chance`, to avoid allocating. */
  private bestLead(): number {
    const { belief, leads, leadCells } = this;
    const { marks } = belief.view!;
    let found = 0;
    for (let ship = 0; belief.targets >> ship !== 0; ship++) {
      if ((belief.targets & (1 << ship)) === 0) continue;
      const packedShip = belief.ships[ship]!;
      const { places, length } = packedShip;
      for (let axis = 0; axis < 2; axis++) {
        const run = packedShip.placesAlong(axis);
        const step = belief.steps[axis]!;
        for (
          let offset = 0, cell = packedShip.anchor + packedShip.first[axis]! * step;
          run > 0 && offset < run + length - 1;
          offset++, cell += step
        ) {
          if (marks[cell] !== UNPROBED) continue;
          if (leads[cell] === 0) leads[(leadCells[found++] = cell)] = this.hiddenChance(belief.packed[cell]!);
          leads[cell]! += Math.min(offset + 1, run, run + length - 1 - offset) / places;
        }
      }
    }
    let best = -1;
    this.chance = 0;
    for (let index = 0; index < found; index++) {
      const cell = leadCells[index]!;
      if (leads[cell]! > this.chance || (leads[cell] === this.chance && cell < best))
        this.chance = leads[(best = cell)]!;
      leads[cell] = 0;
    }
    return best;
  }
}
