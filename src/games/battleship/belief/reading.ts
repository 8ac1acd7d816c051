import { intrudes, type Berth } from '../rules/fleet';
import type { Site } from './sites';

// Where hits are unnamed, the ships cannot be taken one at a time. A reading says which ships lie on the hits, and how.

/** A reading is a linked list: the ship that was laid last, and the reading before that. The last link has no ship. */
export class Reading {
  /** A bit for each ship that it has laid. */
  readonly laid: number;
  /**
   * How likely it is: in proportion to the room that it leaves for the other ships, each taken on its own.
   * It starts as a fraction, or else the engine would put each of its values in a box of its own.
   */
  weight = 0.5;

  constructor(
    readonly earlier: Reading | undefined,
    readonly ship: number,
    readonly site: Site,
    /** How many like ships it could have been, if it is afloat. A sunk ship is named, and has 0. */
    readonly alike: number,
    weight: number,
  ) {
    this.laid = earlier ? earlier.laid | (1 << ship) : 0;
    this.weight = weight;
  }
}

/** Whether a ship could be added there. */
export function isClear(reading: Reading, { hull }: Berth): boolean {
  for (let link = reading; link.earlier !== undefined; link = link.earlier)
    if (intrudes(hull, link.site.claim)) return false;
  return true;
}

/** Whether one of a reading's ships lies on a cell. */
export function isCovered(reading: Reading, { claim }: Berth): boolean {
  for (let link = reading; link.earlier !== undefined; link = link.earlier)
    if (intrudes(link.site.hull, claim)) return true;
  return false;
}

export interface Readings {
  list: Reading[];
  /** Whether the list has every reading. Otherwise it is a fair sample of them. */
  isWhole: boolean;
}

/** The end of every reading's list. Its ship and its site are never read. */
export const emptyReading = (anySite: Site): Reading => new Reading(undefined, -1, anySite, 0, 1);

/** Samples up to `width` readings. They are picked at even steps of total weight, which needs no random number. */
export function thinned(readings: readonly Reading[], width: number): Reading[] {
  const spacing = readings.reduce((sum, { weight }) => sum + weight, 0) / width;
  let passed = spacing / 2;
  const sample: Reading[] = [];
  for (const { earlier, ship, site, alike, weight } of readings) {
    passed += weight;
    const shares = Math.floor(passed / spacing);
    passed -= shares * spacing;
    if (shares > 0) sample.push(new Reading(earlier, ship, site, alike, shares * spacing));
  }
  return sample;
}
