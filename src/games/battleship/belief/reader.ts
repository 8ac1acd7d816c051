// Finds the readings of the hits: by giving a ship to each sinking, and then to each hit that is still uncovered.

import { intrudes } from '../rules/fleet';
import { MISS, type BattleshipOptions } from '../rules/types';
import type { Answers, Hidden } from './belief';
import { emptyReading, isClear, isCovered, Reading, thinned, type Readings } from './reading';
import { Sites, type Site } from './sites';

/**
 * The most readings to keep. A tidy search has a few dozen, but scattered hits can have millions, and then a sample is
 * kept. The larger limit is tried if no reading of the first sample works out.
 */
const WIDTH = 1500;
const LARGER_WIDTH = 12_000;

export class Reader {
  private readonly sites: Sites;
  /** For each length, a bit for each ship of that length. */
  private readonly groups: number[];
  /** The hits so far, in order. */
  private readonly hits: number[] = [];
  private seen = 0;
  /** The readings of the sunk ships alone, which change only with a sinking, and a bit for each of those ships. */
  private wreckage: Readings = { list: [], isWhole: false };
  private sunk = 0;
  /** The hits that are not part of a wreck in every reading. */
  private open: number[] = [];
  /** For each sunk ship, its sites. No later answer changes them. */
  private readonly wrecks: (Site[] | undefined)[];

  /** `fleet` says where each ship could lie in open water. */
  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly fleet: readonly Hidden[],
  ) {
    const lengths = options.fleet;
    this.sites = Sites.of(options);
    this.wrecks = new Array<undefined>(lengths.length).fill(undefined);
    this.groups = [];
    for (let ship = 0; ship < lengths.length; ship++) {
      const group = this.groups.findIndex((ships) => lengths[lowestOf(ships)] === lengths[ship]);
      if (group < 0) this.groups.push(1 << ship);
      else this.groups[group]! |= 1 << ship;
    }
  }

  /** The list is empty only if a sample was needed, and every reading in it came to a dead end. */
  read(): Readings {
    const { probes, marks } = this.view;
    for (; this.seen < probes.length; this.seen++) {
      const cell = probes[this.seen]!;
      if (marks[cell] === MISS) continue;
      this.hits.push(cell);
      this.open.push(cell);
    }
    for (let width = WIDTH; ; width = LARGER_WIDTH) {
      const readings = this.readWithin(width);
      if (readings.list.length > 0 || width === LARGER_WIDTH) return readings;
    }
  }

  /** The same as reading again, given every reading from before the probes since `turn`, which all missed. */
  afterMisses({ list }: Readings, turn: number): Readings {
    const { probes } = this.view;
    // Misses tell nothing about wrecks, which lie only on hits.
    if (list !== this.wreckage.list) {
      for (; turn < probes.length; turn++) {
        const miss = this.sites.cells[probes[turn]!]!;
        list = list.filter((reading) => !isCovered(reading, miss));
      }
      for (const reading of list) reading.weight = this.weightOf(reading);
    }
    return { list: this.withRoom(list), isWhole: true };
  }

  /** Where a sunk ship can lie: over the probe that sank it, and otherwise only on cells that were hit before that. */
  wreckSites(ship: number): Site[] {
    return (this.wrecks[ship] ??= this.findWreck(ship));
  }

  /** The sites through a hit that avoid every miss. A sunk ship lies only on hits; one afloat has a cell unprobed. */
  through(hit: number, length: number, isSunk: boolean): Site[] {
    const { marks } = this.view;
    const sites = this.sites.through(hit, length);
    const found: Site[] = [];
    for (let index = 0; index < sites.length; index++) {
      const site = sites[index]!;
      const { start, step } = site.placement;
      let hits = 0;
      let cell = start;
      for (; cell < start + length * step && marks[cell] !== MISS; cell += step) if (marks[cell]! > 0) hits++;
      const fits = cell === start + length * step && (hits === length) === isSunk;
      if (fits && !(this.options.apart && this.hitsWithin(site.claim) > hits)) found.push(site);
    }
    return found;
  }

  private hitsWithin(claim: number): number {
    const { hits, sites } = this;
    let count = 0;
    for (let index = 0; index < hits.length; index++)
      if (intrudes(sites.cells[hits[index]!]!.hull, claim)) count++;
    return count;
  }

  private findWreck(ship: number): Site[] {
    const sinking = this.view.sunkAt[ship]!;
    const later = this.hits.slice(this.hits.indexOf(sinking) + 1);
    return this.through(sinking, this.options.fleet[ship]!, true).filter(({ hull }) =>
      later.every((hit) => !intrudes(hull, this.sites.cells[hit]!.claim)),
    );
  }

  private readWrecks(width: number): void {
    const { sunkAt } = this.view;
    let list = [emptyReading(this.sites.through(0, 1)[0]!)];
    let isWhole = true;
    for (let ship = 0; ship < sunkAt.length; ship++) {
      if (sunkAt[ship]! < 0) continue;
      const next: Reading[] = [];
      const sites = this.wreckSites(ship);
      for (let index = 0; index < list.length; index++) this.lay(list[index]!, ship, sites, 0, next);
      isWhole &&= next.length <= width;
      list = next.length > width ? thinned(next, width) : next;
    }
    this.wreckage = { list, isWhole };
    this.open = this.hits.filter((hit) =>
      list.some((reading) => !isCovered(reading, this.sites.cells[hit]!)),
    );
  }

  private readWithin(width: number): Readings {
    const { sunkAt } = this.view;
    let sunk = 0;
    for (let ship = 0; ship < sunkAt.length; ship++) if (sunkAt[ship]! >= 0) sunk |= 1 << ship;
    if (sunk !== this.sunk || !this.wreckage.isWhole) this.readWrecks(width);
    this.sunk = sunk;

    let { list, isWhole } = this.wreckage;
    const open = inClusters(this.open.slice(), this.options.size);
    for (let index = 0; index < open.length; index++) {
      const next = this.covering(open[index]!, list);
      isWhole &&= next.length <= width;
      list = next.length > width ? thinned(next, width) : next;
    }
    return { list: this.withRoom(list), isWhole };
  }

  /** Each reading that covers a hit already, and each way to add a ship there to one that does not. */
  private covering(hit: number, list: readonly Reading[]): Reading[] {
    const { groups, options, sunk } = this;
    const cell = this.sites.cells[hit]!;
    const sitesByGroup: Site[][] = [];
    for (let group = 0; group < groups.length; group++) {
      const afloat = groups[group]! & ~sunk;
      sitesByGroup.push(afloat === 0 ? [] : this.through(hit, options.fleet[lowestOf(afloat)]!, false));
    }
    const next: Reading[] = [];
    for (let index = 0; index < list.length; index++) {
      const reading = list[index]!;
      if (isCovered(reading, cell)) {
        next.push(reading);
        continue;
      }
      for (let group = 0; group < groups.length; group++) {
        // Ships of one length are alike, so the first that is not laid stands for them all.
        const unlaid = groups[group]! & ~reading.laid;
        if (unlaid !== 0) this.lay(reading, lowestOf(unlaid), sitesByGroup[group]!, bitsIn(unlaid), next);
      }
    }
    return next;
  }

  /** Drops a reading that leaves out a ship which fits nowhere else. */
  private withRoom(list: Reading[]): Reading[] {
    const { fleet } = this;
    let cramped = 0;
    for (let ship = 0; ship < fleet.length; ship++)
      if (fleet[ship]!.coverage.total === 0) cramped |= 1 << ship;
    return (cramped & ~this.sunk) === 0 ? list : list.filter(({ laid }) => (cramped & ~laid) === 0);
  }

  /** What laying a ship multiplies a reading's weight by. */
  private oddsOf(ship: number, alike: number): number {
    return alike === 0 ? 1 : alike / Math.max(1, this.fleet[ship]!.coverage.total);
  }

  /** In the order in which `lay` multiplies, so that the two agree to the last bit. */
  private weightOf({ earlier, ship, alike }: Reading): number {
    return alike === 0 ? 1 : this.weightOf(earlier!) * this.oddsOf(ship, alike);
  }

  private lay(earlier: Reading, ship: number, sites: readonly Site[], alike: number, into: Reading[]): void {
    const weight = earlier.weight * this.oddsOf(ship, alike);
    for (let index = 0; index < sites.length; index++)
      if (isClear(earlier, sites[index]!))
        into.push(new Reading(earlier, ship, sites[index]!, alike, weight));
  }
}

const lowestOf = (set: number) => 31 - Math.clz32(set & -set);

function bitsIn(set: number): number {
  let bits = 0;
  for (; set !== 0; set &= set - 1) bits++;
  return bits;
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
    const next = hits[nearest]!;
    hits[nearest] = hits[done]!;
    hits[done] = next;
  }
  return hits;
}
