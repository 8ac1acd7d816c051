import { cellsAround, cellsOf, covers } from '../rules/fleet';
import { layoutsFitting } from '../rules/located';
import { UNPROBED, type BattleshipOptions } from '../rules/types';
import {
  MOST_LAYOUTS_COUNTED,
  type Answers,
  type Belief,
  type Hidden,
  type Share,
  type Spread,
} from './belief';
import {
  answerContact,
  certainPart,
  contactsOf,
  isUnfinished,
  leadsOf,
  narrowAll,
  type Contact,
} from './contacts';
import { Coverage } from './coverage';

/**
 * The belief where a hit names its ship. It takes the ships one at a time, except that where one must lie is closed
 * to the others.
 */
export class NamedBelief implements Belief {
  readonly closed: Uint8Array;
  contacts: Contact[] = [];
  targets: Contact[] = [];
  hidden: Hidden[];
  private coverages: Coverage[];
  private seen = 0;
  private scratch: Float64Array | undefined;

  constructor(
    readonly options: BattleshipOptions,
    readonly view: Answers,
  ) {
    const { size, fleet } = options;
    const lengths = [...new Set(fleet.filter((_, ship) => view.hits[ship] === 0))];
    this.closed = new Uint8Array(size * size);
    this.coverages = lengths.map((length) => new Coverage(size, length));
    this.hidden = fleet.flatMap((length, ship) =>
      view.hits[ship] === 0 ? [{ ship, coverage: this.coverages[lengths.indexOf(length)]! }] : [],
    );
  }

  update(): this {
    const { view } = this;
    let contactsChanged = this.targets.length > 0;
    for (; this.seen < view.probes.length; this.seen++) {
      const cell = view.probes[this.seen]!;
      this.close(cell);
      for (const target of this.targets) answerContact(target, view, cell);
      if (view.marks[cell]! > 0) contactsChanged = true;
    }
    if (contactsChanged) this.updateContacts();
    return this;
  }

  /** Adds up the ships' separate chances, which is close enough unless they crowd each other. */
  chances(): Float64Array {
    const chances = (this.scratch ??= new Float64Array(this.closed.length)).fill(0);
    for (const { coverage } of this.hidden) coverage.addShares(chances);
    for (const contact of this.targets) {
      for (const { cell, count } of leadsOf(this.options, this.view, contact)) {
        chances[cell]! += count / contact.placements.length;
      }
    }
    this.dropForegone(chances);
    return chances;
  }

  /**
   * Where layouts are few the ships crowd each other, and taking them one at
   * a time gives a chance to cells that no layout covers, so there the layouts are counted.
   */
  shownChances(): Float64Array {
    const { fleet, until } = this.options;
    const placements = [
      ...this.hidden.map(({ coverage }) => coverage.total),
      ...this.contacts.map((contact) => contact.placements.length),
    ];
    if (placements.reduce((a, b) => a * b) > MOST_LAYOUTS_COUNTED) return this.chances().slice();
    const layouts = layoutsFitting(this.options, this.view, Infinity);
    const counts = new Float64Array(this.closed.length);
    for (const layout of layouts) {
      layout.forEach((placement, ship) =>
        cellsOf(placement, fleet[ship]!).forEach((cell) => counts[cell]!++),
      );
    }
    const isWorthProbing = (cell: number) =>
      this.view.marks[cell] === UNPROBED && (until === 'sunk' || counts[cell]! < layouts.length);
    return counts.map((count, cell) => (isWorthProbing(cell) ? count / layouts.length : 0));
  }

  /** Until located, there is no need to probe a cell where a hidden ship must be. */
  dropForegone(merits: Float64Array): void {
    if (this.options.until === 'sunk') return;
    for (const { coverage } of this.hidden) {
      const { counts, total, length } = coverage;
      if (total > 2 * length) continue;
      for (let cell = 0; cell < counts.length; cell++) if (counts[cell] === total) merits[cell] = 0;
    }
  }

  shares(cell: number): Share[] {
    return this.options.fleet.map((_, ship) => {
      const coverage = this.hidden.find((hidden) => hidden.ship === ship)?.coverage;
      if (coverage) return { ship, count: coverage.counts[cell]!, total: coverage.total };
      const { placements, length } = this.contacts.find((contact) => contact.ship === ship)!;
      const count = placements.filter((placement) => covers(placement, length, cell)).length;
      return { ship, count, total: placements.length };
    });
  }

  unnamedChance(): number {
    return 0;
  }

  hitShips(): Spread[] {
    return this.targets.map(({ ship, length, placements }) => {
      const counts = new Uint8Array(this.closed.length);
      for (const placement of placements)
        for (const cell of cellsOf(placement, length))
          if (this.view.marks[cell] === UNPROBED) counts[cell]!++;
      return { ship, counts, total: placements.length };
    });
  }

  hasLead(): boolean {
    return this.targets.length > 0;
  }

  followUp(): { ship: number; cells: number[] } {
    const { options, view } = this;
    const target = this.targets[0]!;
    const certain = certainPart(target);
    const touchesShip = (cell: number) =>
      [-options.size, -1, 1, options.size].some((step) => covers(certain, certain.length, cell + step));
    const cells = leadsOf(options, view, target).map(({ cell }) => cell);
    return { ship: target.ship, cells: cells.filter(touchesShip) };
  }

  private updateContacts(): void {
    const { options, view } = this;
    if (this.hasNewContact()) {
      this.contacts = contactsOf(options, view);
      this.hidden = this.hidden.filter(({ ship }) => view.hits[ship] === 0);
      this.coverages = this.coverages.filter((kept) => this.hidden.some(({ coverage }) => coverage === kept));
      this.targets = this.contacts;
    } else {
      narrowAll(options, view, this.contacts);
    }
    for (const target of this.targets) this.closeAround(target);
    if (!this.targets.every((contact) => isUnfinished(options, view, contact)))
      this.targets = this.targets.filter((contact) => isUnfinished(options, view, contact));
  }

  private hasNewContact(): boolean {
    const { hits } = this.view;
    let hit = 0;
    for (let ship = 0; ship < hits.length; ship++) if (hits[ship]! > 0) hit++;
    return hit > this.contacts.length;
  }

  /** Closes the cells that a contact must cover to other ships and, if ships keep apart, the cells around them too. */
  private closeAround(contact: Contact): void {
    const { start, step, length } = certainPart(contact);
    for (let cell = start; cell < start + length * step; cell += step) {
      this.close(cell);
      if (this.options.apart) for (const near of cellsAround(this.options.size, cell)) this.close(near);
    }
  }

  private close(cell: number): void {
    if (this.closed[cell]) return;
    for (const coverage of this.coverages) coverage.close(cell, this.closed);
    this.closed[cell] = 1;
  }
}
