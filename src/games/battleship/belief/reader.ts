// Finds the readings of the hits: by giving a ship to each sinking, and then to each hit that is still uncovered.

import { berthOf, cellsOf, type Berth } from '../rules/fleet';
import { MISS, type BattleshipOptions, type Placement } from '../rules/types';
import type { Answers } from './belief';
import { emptyReading, Reading, siteOf, thinned, type Readings, type Site } from './reading';

/**
 * The most readings to keep. A tidy search has a few dozen, but scattered hits can have millions, and then a sample is
 * kept. The larger limit is tried if no reading of the first sample works out.
 */
const WIDTHS = [1500, 12_000];

/** With a bit for each sunk ship, and the hits that are part of a wreck in every reading. */
type Wreckage = Readings & { sunk: number; settled: number[] };

export class Reader {
  /** For each length, a bit for each ship of that length. */
  private readonly groups: number[];
  private wreckage: Wreckage | undefined;
  /** For each sunk ship, its placements. No later answer changes them. */
  private readonly wrecks: (Placement[] | undefined)[] = [];

  /** `room` gives the number of places that a ship has in open water. */
  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly room: (ship: number) => number,
  ) {
    const { fleet } = options;
    this.groups = [...new Set(fleet)].map((length) =>
      fleet.reduce((ships, own, ship) => (own === length ? ships | (1 << ship) : ships), 0),
    );
  }

  /** The list is empty only if a sample was needed, and every reading in it came to a dead end. */
  read(): Readings {
    let readings: Readings = { list: [], isWhole: false };
    for (const width of WIDTHS) if (readings.list.length === 0) readings = this.readWithin(width);
    return readings;
  }

  /** The same as reading again, given every reading from before these misses, and far quicker. */
  afterMisses({ list }: Readings, misses: readonly number[]): Readings {
    let kept = list;
    for (const miss of misses.map((cell) => this.berthAt(cell)))
      kept = kept.filter((reading) => reading.isClearOf(miss, 0));
    kept = this.withRoom(kept);
    for (const reading of kept) reading.weight = this.weightOf(reading);
    return { list: kept, isWhole: true };
  }

  /** Where a sunk ship can lie: over the probe that sank it, and otherwise only on cells that were hit before that. */
  wreckPlacements(ship: number): Placement[] {
    const { probes, sunkAt } = this.view;
    const [length, sinking] = [this.options.fleet[ship]!, sunkAt[ship]!];
    return (this.wrecks[ship] ??= this.through(sinking, length, true).filter((placement) =>
      cellsOf(placement, length).every((cell) => probes.indexOf(cell) <= probes.indexOf(sinking)),
    ));
  }

  /**
   * The placements through a hit that avoid every miss. A sunk ship lies only on hits; one afloat has a cell unprobed.
   */
  through(hit: number, length: number, isSunk: boolean): Placement[] {
    const { size, apart } = this.options;
    const { marks } = this.view;
    const found: Placement[] = [];
    for (const step of length > 1 ? [1, size] : [1]) {
      const along = step === 1 ? hit % size : Math.floor(hit / size);
      for (let back = Math.max(0, along + length - size); back <= Math.min(along, length - 1); back++) {
        const placement = { start: hit - back * step, step };
        let hits = 0;
        let misses = 0;
        for (let index = 0; index < length; index++) {
          const mark = marks[placement.start + index * step]!;
          if (mark > 0) hits++;
          else if (mark === MISS) misses++;
        }
        if (misses === 0 && (hits === length) === isSunk && !(apart && this.touchesHit(placement, length)))
          found.push(placement);
      }
    }
    return found;
  }

  private touchesHit(placement: Placement, length: number): boolean {
    const { size } = this.options;
    const { left, right, top, bottom } = berthOf(placement, length, size);
    for (let row = Math.max(0, top - 1); row <= Math.min(size - 1, bottom + 1); row++) {
      for (let column = Math.max(0, left - 1); column <= Math.min(size - 1, right + 1); column++) {
        const isOwn = row >= top && row <= bottom && column >= left && column <= right;
        if (!isOwn && this.view.marks[row * size + column]! > 0) return true;
      }
    }
    return false;
  }

  /** The readings of the sunk ships alone. They change only with a sinking. */
  private wreckReadings(width: number): Wreckage {
    const { sunkAt, marks } = this.view;
    let sunk = 0;
    for (let ship = 0; ship < sunkAt.length; ship++) if (sunkAt[ship]! >= 0) sunk |= 1 << ship;
    if (this.wreckage?.sunk === sunk && this.wreckage.isWhole) return this.wreckage;

    let list = [emptyReading()];
    let isWhole = true;
    for (let ship = 0; ship < sunkAt.length; ship++) {
      if (sunkAt[ship]! < 0) continue;
      const next: Reading[] = [];
      const sites = this.sitesOf(this.wreckPlacements(ship), ship);
      for (const reading of list) this.lay(reading, ship, sites, 0, next);
      isWhole &&= next.length <= width;
      list = next.length > width ? thinned(next, width) : next;
    }
    const settled = this.view.probes.filter(
      (cell) => marks[cell]! > 0 && list.every((reading) => !reading.isClearOf(this.berthAt(cell), 0)),
    );
    return (this.wreckage = { list, isWhole, sunk, settled });
  }

  private readWithin(width: number): Readings {
    const { size } = this.options;
    const { marks, probes } = this.view;
    const wreckage = this.wreckReadings(width);
    let { list, isWhole } = wreckage;
    const open = probes.filter((cell) => marks[cell]! > 0 && !wreckage.settled.includes(cell));
    for (const hit of inClusters(open, size)) {
      const next = this.covering(hit, list);
      isWhole &&= next.length <= width;
      list = next.length > width ? thinned(next, width) : next;
    }
    return { list: this.withRoom(list), isWhole };
  }

  /** Each reading that covers a hit already, and each way to add a ship there to one that does not. */
  private covering(hit: number, list: readonly Reading[]): Reading[] {
    const { fleet } = this.options;
    const cell = this.berthAt(hit);
    const byLength: Site[][] = [];
    const next: Reading[] = [];
    for (const reading of list) {
      if (!reading.isClearOf(cell, 0)) {
        next.push(reading);
        continue;
      }
      for (const ships of this.groups) {
        // Ships of one length are alike, so the first that is not laid stands for them all.
        const unlaid = ships & ~reading.laid;
        if (unlaid === 0) continue;
        const ship = 31 - Math.clz32(unlaid & -unlaid);
        const sites = (byLength[fleet[ship]!] ??= this.sitesOf(this.through(hit, fleet[ship]!, false), ship));
        this.lay(reading, ship, sites, bitsIn(unlaid), next);
      }
    }
    return next;
  }

  /** Drops a reading that leaves out a ship which fits nowhere else. */
  private withRoom(list: Reading[]): Reading[] {
    let cramped = 0;
    for (let ship = 0; ship < this.options.fleet.length; ship++)
      if (this.room(ship) === 0) cramped |= 1 << ship;
    return cramped === 0 ? list : list.filter(({ laid }) => (cramped & ~laid) === 0);
  }

  /** What laying a ship multiplies a reading's weight by. */
  private oddsOf(ship: number, alike: number): number {
    return alike === 0 ? 1 : alike / Math.max(1, this.room(ship));
  }

  /** In the order in which `lay` multiplies, so that the two agree to the last bit. */
  private weightOf({ earlier, ship, alike }: Reading): number {
    return earlier ? this.weightOf(earlier) * this.oddsOf(ship, alike) : 1;
  }

  private lay(earlier: Reading, ship: number, sites: readonly Site[], alike: number, into: Reading[]): void {
    const weight = earlier.weight * this.oddsOf(ship, alike);
    for (const site of sites)
      if (earlier.isClearOf(site.berth, this.options.apart ? 1 : 0))
        into.push(new Reading(earlier, ship, site, alike, weight));
  }

  private sitesOf(placements: readonly Placement[], ship: number): Site[] {
    const sites: Site[] = [];
    for (const placement of placements)
      sites.push(siteOf(placement, this.options.fleet[ship]!, this.options.size));
    return sites;
  }

  private berthAt(cell: number): Berth {
    return berthOf({ start: cell, step: 1 }, 1, this.options.size);
  }
}

function bitsIn(set: number): number {
  return set === 0 ? 0 : 1 + bitsIn(set & (set - 1));
}

/**
 * Orders the hits so that each is followed by the nearest one that remains. One cluster is then read to its end, and
 * its wrong readings dropped, before the next cluster multiplies them.
 */
function inClusters(hits: number[], size: number): number[] {
  const gap = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) + Math.abs(((a / size) | 0) - ((b / size) | 0));
  for (let done = 1; done < hits.length; done++) {
    let nearest = done;
    for (let at = done + 1; at < hits.length; at++)
      if (gap(hits[done - 1]!, hits[at]!) < gap(hits[done - 1]!, hits[nearest]!)) nearest = at;
    [hits[done], hits[nearest]] = [hits[nearest]!, hits[done]!];
  }
  return hits;
}
