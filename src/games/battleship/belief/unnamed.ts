import { Grid } from '../../../core/game/grid';
import { cellsOf, clash, placementsOf } from '../rules/fleet';
import { MISS, UNNAMED, UNPROBED, type BattleshipOptions, type Placement } from '../rules/types';
import {
  MOST_LAYOUTS_COUNTED,
  type Answers,
  type Belief,
  type Hidden,
  type Share,
  type Spread,
  type Suspect,
} from './belief';
import type { Contact } from './contacts';
import { OpenWater } from './open-water';
import { Reader } from './reader';
import type { Reading, Readings } from './reading';
import type { Site } from './sites';

/** A sample of the readings can miss the true one, so every placement over a hit keeps at least this chance. */
const UNSAMPLED = 0.001;

/** Fractions that should add up to 1 may miss it by a rounding error. A chance as small as this counts as 0. */
const ROUNDING = 1e-9;

/** A hit is followed up once some cell has this chance of continuing its ship. */
const WORTH_FOLLOWING = 0.2;

/** The belief where a hit does not name its ship. It weighs every reading of the hits. */
export class UnnamedBelief implements Belief {
  readonly closed: Uint8Array;
  hidden: readonly Hidden[] = [];
  hiddenShips = 0;
  /** A sunk ship needs no more probes, so there are none. */
  readonly targets = [];
  /** For each unprobed cell, the chance that a ship which has been hit lies there. */
  private readonly leads: Float64Array;
  private readonly water: OpenWater;
  /** Where each ship could lie, if it has not been hit. */
  private readonly fleet: readonly Hidden[];
  private readonly reader: Reader;
  /** For each ship, the chance that it has not been hit. */
  private readonly untouched: Float64Array;
  /** For each ship, the chance of the readings that lay it. */
  private readonly touched: Float64Array;
  private scratch: Float64Array | undefined;
  private readings: Readings | undefined;
  private strongestLead = 0;
  private seen = 0;

  constructor(
    readonly options: BattleshipOptions,
    readonly view: Answers,
  ) {
    const { size, fleet } = options;
    this.water = new OpenWater(options);
    this.closed = this.water.closed;
    this.fleet = this.water.coverageOf((1 << fleet.length) - 1);
    this.leads = new Float64Array(size * size);
    this.untouched = new Float64Array(fleet.length);
    this.touched = new Float64Array(fleet.length);
    this.reader = new Reader(options, view, this.fleet);
  }

  /** Only a sinking names its ship, so these are the sunk ones. */
  get contacts(): Contact[] {
    const { list, isWhole } = this.readings!;
    const placementIn = (reading: Reading, ship: number): Placement =>
      reading.ship === ship ? reading.site.placement : placementIn(reading.earlier!, ship);
    return this.options.fleet.flatMap((length, ship) => {
      const anchor = this.view.sunkAt[ship]!;
      if (anchor < 0) return [];
      const placements = isWhole
        ? [...new Set(list.map((reading) => placementIn(reading, ship)))]
        : this.reader.wreckSites(ship).map(({ placement }) => placement);
      return { ship, length, anchor, placements };
    });
  }

  /** One way in which the ships may lie, once they are all sunk. */
  wrecks(): Placement[] {
    const layout: Placement[] = [];
    for (let link = this.readings!.list[0]!; link.earlier; link = link.earlier)
      layout[link.ship] = link.site.placement;
    return layout;
  }

  update(): this {
    const { probes, marks } = this.view;
    if (this.readings && this.seen === probes.length) return this;
    const firstNew = this.seen;
    let hasOnlyMissed = true;
    for (; this.seen < probes.length; this.seen++) {
      const cell = probes[this.seen]!;
      if (marks[cell] === MISS) this.water.close(cell);
      else this.water.closeShip(cell);
      hasOnlyMissed &&= marks[cell] === MISS;
    }
    this.readings =
      hasOnlyMissed && this.readings?.isWhole
        ? this.reader.afterMisses(this.readings, firstNew)
        : this.reader.read();
    this.weigh(this.readings);
    return this;
  }

  chances(): Float64Array {
    const chances = (this.scratch ??= new Float64Array(this.leads.length));
    chances.set(this.leads);
    for (const { ship, coverage } of this.hidden) coverage.addShares(chances, this.untouched[ship]);
    return chances;
  }

  shownChances(): Float64Array {
    const { list, isWhole } = this.readings!;
    const layoutsOf = ({ laid }: Reading) =>
      this.fleet.reduce(
        (product, { ship, coverage }) => product * (laid & (1 << ship) ? 1 : coverage.total),
        1,
      );
    const layouts = list.reduce((sum, reading) => sum + layoutsOf(reading), 0);
    return isWhole && layouts <= MOST_LAYOUTS_COUNTED ? this.countLayouts(list) : this.chances().slice();
  }

  shares(cell: number): Share[] {
    let count = this.leads[cell]!;
    for (const { ship, coverage } of this.hidden)
      count += (this.untouched[ship]! / coverage.total) * coverage.counts[cell]!;
    return [{ ship: UNNAMED, count, total: 1 }];
  }

  unnamedChance(cell: number): number {
    return this.leads[cell]!;
  }

  hitShips(): Spread[] {
    return [{ ship: UNNAMED, counts: this.leads, total: 1 }];
  }

  suspects(): Suspect[] {
    const { list } = this.readings!;
    const total = list.reduce((sum, { weight }) => sum + weight, 0);
    const bySite = new Map<Site, Suspect>();
    for (const reading of list) {
      for (let link = reading; link.alike > 0; link = link.earlier!) {
        const { ship, site } = link;
        const chance = (bySite.get(site)?.chance ?? 0) + reading.weight / total;
        bySite.set(site, { ship, length: site.length, placement: site.placement, chance });
      }
    }
    return [...bySite.values()];
  }

  untouchedChance(ship: number): number {
    return this.untouched[ship]!;
  }

  hasLead(): boolean {
    return this.hidden.length === 0 || this.strongestLead >= WORTH_FOLLOWING;
  }

  /** Leaves out a cell that is much less likely than the best. */
  followUp(): { ship: number; cells: number[] } {
    const { leads, view } = this;
    const grid = new Grid(this.options.size);
    const beside = [...leads.keys()].filter(
      (cell) => leads[cell]! > 0 && grid.neighbours(cell).some((near) => view.marks[near]! > 0),
    );
    const most = beside.reduce((best, cell) => Math.max(best, leads[cell]!), 0);
    return { ship: UNNAMED, cells: beside.filter((cell) => leads[cell]! >= most / 3) };
  }

  private weigh({ list, isWhole }: Readings): void {
    const { leads, touched } = this;
    let total = 0;
    for (const { weight } of list) total += weight;
    touched.fill(0);
    const sites: Site[] = [];
    for (const reading of list) {
      const chance = reading.weight / total;
      // The sunk ships were laid first, so they are at the far end of the list.
      for (let link = reading; link.alike > 0; link = link.earlier!) {
        if (link.site.chance === 0) sites.push(link.site);
        link.site.chance += chance;
        touched[link.ship]! += chance;
      }
    }
    if (this.strongestLead > 0) leads.fill(0);
    this.strongestLead = 0;
    for (const site of sites) {
      this.addLead(site.placement, site.length, site.chance);
      site.chance = 0;
    }
    if (!isWhole) this.addUnsampled();
    this.findHidden(isWhole ? 0 : UNSAMPLED);
  }

  /** Works out how likely each ship is to be untouched, which is never less than `leastChance`. */
  private findHidden(leastChance: number): void {
    const { touched, untouched, view } = this;
    const { fleet } = this.options;
    let ships = 0;
    for (let ship = 0; ship < fleet.length; ship++) {
      if (view.sunkAt[ship]! >= 0) continue;
      // Among ships of one length, a reading always lays the first. It could be any of them, so they share the chance.
      let alike = 0;
      let shared = 0;
      for (let other = 0; other < fleet.length && this.strongestLead > 0; other++) {
        if (fleet[other] !== fleet[ship] || view.sunkAt[other]! >= 0) continue;
        alike++;
        shared += touched[other]!;
      }
      untouched[ship] = Math.max(leastChance, 1 - shared / (alike || 1));
      if (untouched[ship]! > ROUNDING && this.fleet[ship]!.coverage.total > 0) ships |= 1 << ship;
    }
    if (ships !== this.hiddenShips) this.hidden = this.fleet.filter(({ ship }) => ships & (1 << ship));
    this.hiddenShips = ships;
  }

  private addLead({ start, step }: Placement, length: number, chance: number): void {
    for (let cell = start; cell < start + length * step; cell += step)
      if (this.view.marks[cell] === UNPROBED)
        this.strongestLead = Math.max(this.strongestLead, (this.leads[cell]! += chance));
  }

  private addUnsampled(): void {
    const { probes, marks, sunkAt } = this.view;
    for (const length of new Set(this.options.fleet.filter((_, ship) => sunkAt[ship]! < 0))) {
      for (const hit of probes.filter((cell) => marks[cell]! > 0))
        for (const { placement } of this.reader.through(hit, length, false))
          this.addLead(placement, length, UNSAMPLED);
    }
  }

  /** The exact chances, found by adding the hidden ships to each reading in every way that fits. */
  private countLayouts(list: readonly Reading[]): Float64Array {
    const { options, closed } = this;
    const { size, fleet } = options;
    const open = fleet.map((length) =>
      placementsOf(size, length).filter((next) => cellsOf(next, length).every((cell) => !closed[cell])),
    );
    const counts = new Float64Array(closed.length);
    let total = 0;
    const complete = (laid: { ship: number; placement: Placement }[], worth: number): void => {
      const ship = fleet.findIndex((_, next) => !laid.some((other) => other.ship === next));
      if (ship < 0) {
        total += worth;
        for (const { ship, placement } of laid)
          for (const cell of cellsOf(placement, fleet[ship]!)) counts[cell]! += worth;
        return;
      }
      for (const placement of open[ship]!) {
        if (
          !laid.some((other) => clash(options, placement, fleet[ship]!, other.placement, fleet[other.ship]!))
        )
          complete([...laid, { ship, placement }], worth);
      }
    };
    for (const reading of list) {
      const laid = [];
      // The weight was divided by each laid ship's room. Undoing that leaves the number of ways to pick among like ships.
      let worth = reading.weight;
      for (let link = reading; link.earlier; link = link.earlier) {
        laid.push({ ship: link.ship, placement: link.site.placement });
        if (this.view.sunkAt[link.ship]! < 0) worth *= Math.max(1, this.fleet[link.ship]!.coverage.total);
      }
      complete(laid, Math.round(worth));
    }
    return counts.map((count, cell) => (this.view.marks[cell] === UNPROBED ? count / total : 0));
  }
}
