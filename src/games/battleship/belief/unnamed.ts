import { Grid } from '../../../core/game/grid';
import { cellsAround, cellsOf, clash, placementsOf } from '../rules/fleet';
import { MISS, UNNAMED, UNPROBED, type BattleshipOptions, type Placement } from '../rules/types';
import {
  MOST_LAYOUTS_COUNTED,
  type Answers,
  type Belief,
  type Hidden,
  type Share,
  type Spread,
} from './belief';
import type { Contact } from './contacts';
import { Coverage } from './coverage';
import { Reader } from './reader';
import { Reading, type Readings, type Site } from './reading';

/** A sample of the readings can miss the true one, so every placement over a hit keeps at least this chance. */
const UNSAMPLED = 0.001;

/** Fractions that should add up to 1 may miss it by a rounding error. A chance as small as this counts as 0. */
const ROUNDING = 1e-9;

/** A hit is followed up once some cell has this chance of continuing its ship. */
const WORTH_FOLLOWING = 0.2;

/** The belief where a hit does not name its ship. It weighs every reading of the hits. */
export class UnnamedBelief implements Belief {
  readonly closed: Uint8Array;
  hidden: Hidden[] = [];
  /** A sunk ship needs no more probes, so there are none. */
  readonly targets = [];
  /** For each unprobed cell, the chance that a ship which has been hit lies there. */
  private readonly leads: Float64Array;
  /** For each ship, and then once for each length. */
  private readonly coverages: Coverage[];
  private readonly distinct: Coverage[];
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
    this.distinct = [...new Set(fleet)].map((length) => new Coverage(size, length));
    this.closed = new Uint8Array(size * size);
    this.leads = new Float64Array(size * size);
    this.coverages = fleet.map((length) => this.distinct.find((coverage) => coverage.length === length)!);
    this.untouched = new Float64Array(fleet.length);
    this.touched = new Float64Array(fleet.length);
    this.reader = new Reader(options, view, (ship) => this.coverages[ship]!.total);
  }

  /** Only a sinking names its ship, so these are the sunk ones. */
  get contacts(): Contact[] {
    const { list, isWhole } = this.readings!;
    const placementIn = (reading: Reading, ship: number): Placement =>
      reading.ship === ship ? reading.site.berth.placement : placementIn(reading.earlier!, ship);
    return this.options.fleet.flatMap((length, ship) => {
      const anchor = this.view.sunkAt[ship]!;
      if (anchor < 0) return [];
      const placements = isWhole
        ? [...new Set(list.map((reading) => placementIn(reading, ship)))]
        : this.reader.wreckPlacements(ship);
      return { ship, length, anchor, placements };
    });
  }

  update(): this {
    const { probes, marks } = this.view;
    if (this.readings && this.seen === probes.length) return this;
    const fresh = probes.slice(this.seen);
    this.seen = probes.length;
    for (const cell of fresh) {
      this.close(cell);
      if (this.options.apart && marks[cell]! > 0)
        for (const near of cellsAround(this.options.size, cell)) this.close(near);
    }
    const hasOnlyMissed = this.readings?.isWhole && fresh.every((cell) => marks[cell] === MISS);
    this.readings = hasOnlyMissed ? this.reader.afterMisses(this.readings!, fresh) : this.reader.read();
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
      this.coverages.reduce((product, { total }, ship) => product * (laid & (1 << ship) ? 1 : total), 1);
    const layouts = list.reduce((sum, reading) => sum + layoutsOf(reading), 0);
    return isWhole && layouts <= MOST_LAYOUTS_COUNTED ? this.countLayouts(list) : this.chances().slice();
  }

  /** Every ship must be sunk, so no hit is foregone. */
  dropForegone(): void {}

  shares(cell: number): Share[] {
    return [{ ship: UNNAMED, count: this.chances()[cell]!, total: 1 }];
  }

  unnamedChance(cell: number): number {
    return this.leads[cell]!;
  }

  hitShips(): Spread[] {
    return [{ ship: UNNAMED, counts: this.leads, total: 1 }];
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
    const { options, view, leads, untouched, coverages } = this;
    const { fleet } = options;
    let total = 0;
    for (const { weight } of list) total += weight;
    const { touched } = this;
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
      this.addLead(site.berth.placement, site.length, site.chance);
      site.chance = 0;
    }
    if (!isWhole) this.addUnsampled();

    this.hidden = [];
    for (let ship = 0; ship < fleet.length; ship++) {
      if (view.sunkAt[ship]! >= 0) continue;
      // Among ships of one length, a reading always lays the first. It could be any of them, so they share the chance.
      let alike = 0;
      let shared = 0;
      for (let other = 0; other < fleet.length; other++) {
        if (fleet[other] !== fleet[ship] || view.sunkAt[other]! >= 0) continue;
        alike++;
        shared += touched[other]!;
      }
      untouched[ship] = Math.max(isWhole ? 0 : UNSAMPLED, 1 - shared / alike);
      if (untouched[ship]! > ROUNDING && coverages[ship]!.total > 0)
        this.hidden.push({ ship, coverage: coverages[ship]! });
    }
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
        for (const placement of this.reader.through(hit, length, false))
          this.addLead(placement, length, UNSAMPLED);
    }
  }

  /** The exact chances, found by adding the hidden ships to each reading in every way that fits. */
  private countLayouts(list: readonly Reading[]): Float64Array {
    const { options, closed, coverages } = this;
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
        laid.push({ ship: link.ship, placement: link.site.berth.placement });
        if (this.view.sunkAt[link.ship]! < 0) worth *= Math.max(1, coverages[link.ship]!.total);
      }
      complete(laid, Math.round(worth));
    }
    return counts.map((count, cell) => (this.view.marks[cell] === UNPROBED ? count / total : 0));
  }

  private close(cell: number): void {
    if (this.closed[cell]) return;
    for (const coverage of this.distinct) coverage.close(cell, this.closed);
    this.closed[cell] = 1;
  }
}
