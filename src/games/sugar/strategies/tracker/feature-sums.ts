import type { JungleTables } from '../../belief/jungle-tables';
import { estimateGuesses, scentAt, stepsForScent, type Features } from './estimate';
import type { Network } from './network';

/** One thing that a turn of the search can tell the player. */
export interface Prospect {
  chance: number;
  /** The guesses likely to be left after it, the walk home included. */
  guesses: number;
  /** What that estimate was made from, if Sugar is still hidden. */
  features?: Features;
}

/** Sums over the cells that would give one warmth, weighted by their probabilities. */
export class FeatureSums {
  private chance = 0;
  private roots = 0;
  private steps = 0;
  private agreement = 0;
  private adjacent = 0;
  private twoAway = 0;
  private threeAway = 0;
  private fourAway = 0;
  private pounce = 0;
  private odd = 0;
  private home = 0;
  private scent = 0;
  private scentedHome = 0;
  private column = 0;
  private row = 0;
  private level = 0;
  private realm = 0;
  private squares = 0;

  constructor(private readonly tables: JungleTables) {}

  add(cell: number, chance: number, steps: number, fromCamp: number): void {
    const scent = chance * scentAt(steps);
    this.chance += chance;
    this.roots += Math.sqrt(chance);
    this.steps += chance * steps;
    this.agreement += chance * chance;
    if (steps === 1) {
      this.adjacent += chance;
      this.pounce = Math.max(this.pounce, chance);
    } else if (steps === 2) this.twoAway += chance;
    else if (steps === 3) this.threeAway += chance;
    else if (steps === 4) this.fourAway += chance;
    if (steps % 2 === 1) this.odd += chance;
    this.home += chance * fromCamp;
    this.scent += scent;
    this.scentedHome += scent * fromCamp;

    const { coordinates } = this.tables;
    const column = coordinates[4 * cell]!;
    const row = coordinates[4 * cell + 1]!;
    const level = coordinates[4 * cell + 2]!;
    const realm = coordinates[4 * cell + 3]!;
    this.column += chance * column;
    this.row += chance * row;
    this.level += chance * level;
    this.realm += chance * realm;
    this.squares += chance * (column * column + row * row + level * level + realm * realm);
  }

  /** Adds cells that are cold, and now `change` steps farther away than when they were summed. */
  merge(other: FeatureSums, change: number): void {
    const fading = change < 0 ? 1 / scentAt(-change) : scentAt(change);
    this.chance += other.chance;
    this.roots += other.roots;
    this.steps += other.steps + change * other.chance;
    this.agreement += other.agreement;
    this.odd += change === 0 ? other.odd : other.chance - other.odd;
    this.home += other.home;
    this.scent += fading * other.scent;
    this.scentedHome += fading * other.scentedHome;
    this.column += other.column;
    this.row += other.row;
    this.level += other.level;
    this.realm += other.realm;
    this.squares += other.squares;
  }

  /** The prospect of this warmth for a player on `player`, a cell that is `playerHome` steps from camp. */
  prospect(player: number, playerHome: number, correction: Network | undefined): Prospect {
    const { chance, scent } = this;
    if (scent === 0) return { chance, guesses: 0 };
    const centre = (this.column ** 2 + this.row ** 2 + this.level ** 2 + this.realm ** 2) / chance;
    const { jungle, coordinates } = this.tables;
    const sums = [this.column, this.row, this.level, this.realm];
    let [offset, outlying, playerOutlying] = [0, 0, 0];
    for (let axis = 0; axis < jungle.extents.length; axis++) {
      const mean = sums[axis]! / chance;
      const own = coordinates[4 * player + axis]!;
      const middle = (jungle.extents[axis]! - 1) / 2;
      offset += Math.abs(mean - own);
      outlying += (mean - middle) ** 2;
      playerOutlying += (own - middle) ** 2;
    }
    const features = {
      distance: this.steps / chance,
      nearDistance: stepsForScent(scent / chance),
      offset,
      adjacent: this.adjacent / chance,
      twoAway: this.twoAway / chance,
      threeAway: this.threeAway / chance,
      fourAway: this.fourAway / chance,
      pounce: this.pounce / chance,
      odd: this.odd / chance,
      area: this.roots ** 2 / chance,
      focus: this.agreement / chance / chance,
      spread: Math.sqrt(Math.max(0, this.squares - centre) / chance),
      home: this.home / chance,
      nearHome: this.scentedHome / scent,
      playerHome,
      outlying: Math.sqrt(outlying),
      playerOutlying: Math.sqrt(playerOutlying),
    };
    return { chance, guesses: estimateGuesses(features, correction), features };
  }
}
