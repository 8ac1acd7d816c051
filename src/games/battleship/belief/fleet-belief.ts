import { cellsOf, covers } from '../rules/fleet';
import { layoutsFitting } from '../rules/located';
import { UNPROBED } from '../rules/types';
import type { BattleshipOptions } from '../rules/types';
import { certainPart, contactsOf, isUnfinished, leadsOf } from './contacts';
import type { Answers, Contact } from './contacts';
import { Coverage } from './coverage';

/** Counting this many takes a few milliseconds. */
const MOST_LAYOUTS_COUNTED = 20_000;

/** A ship that has not been hit, and where it can still lie. */
export interface Hidden {
  readonly ship: number;
  readonly coverage: Coverage;
}

/**
 * What the answers say about each ship. It takes the ships one at a time, except that a cell where one
 * must lie is closed to the others. It depends on the answers alone, not on when it was updated.
 */
export class FleetBelief {
  /** 1 where no hidden ship can be: a probed cell, or a certain part of a contact. */
  readonly closed: Uint8Array;
  contacts: Contact[] = [];
  /** The contacts that need more probes. */
  targets: Contact[] = [];
  hidden: Hidden[];
  private coverages: Coverage[];
  private seen = 0;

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

  /** Catches up with the view. */
  update(): this {
    const { probes, marks } = this.view;
    let contactsChanged = this.targets.length > 0;
    for (; this.seen < probes.length; this.seen++) {
      const cell = probes[this.seen]!;
      this.close(cell);
      if (marks[cell]! > 0) contactsChanged = true;
    }
    if (contactsChanged) this.updateContacts();
    return this;
  }

  /** For each cell worth probing, the chance of a hit, by adding up the ships' chances. */
  chances(): Float64Array {
    const chances = new Float64Array(this.closed.length);
    for (const { coverage } of this.hidden) {
      const { counts, total } = coverage;
      for (let cell = 0; cell < counts.length; cell++) chances[cell]! += counts[cell]! / total;
    }
    for (const contact of this.targets) {
      for (const { cell, count } of leadsOf(this.options, this.view, contact)) {
        chances[cell]! += count / contact.placements.length;
      }
    }
    this.dropForegone(chances);
    return chances;
  }

  /**
   * `chances`, to be shown to a person. Where layouts are few the ships crowd each other, and taking them one at
   * a time gives a chance to cells that no layout covers, so there the layouts are counted.
   */
  shownChances(): Float64Array {
    const { fleet, until } = this.options;
    const placements = [
      ...this.hidden.map(({ coverage }) => coverage.total),
      ...this.contacts.map((contact) => contact.placements.length),
    ];
    if (placements.reduce((a, b) => a * b) > MOST_LAYOUTS_COUNTED) return this.chances();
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

  /** Until located, zeroes the score of any cell where a hidden ship must be: its answer is known. */
  dropForegone(scores: Float64Array): void {
    if (this.options.until === 'sunk') return;
    for (const { coverage } of this.hidden) {
      const { counts, total, length } = coverage;
      if (total > 2 * length) continue;
      for (let cell = 0; cell < counts.length; cell++) if (counts[cell] === total) scores[cell] = 0;
    }
  }

  /** How many of a ship's placements cover an unprobed cell, and how many it has. */
  share(ship: number, cell: number): { count: number; total: number } {
    const coverage = this.hidden.find((hidden) => hidden.ship === ship)?.coverage;
    if (coverage) return { count: coverage.counts[cell]!, total: coverage.total };
    const { placements, length } = this.contacts.find((contact) => contact.ship === ship)!;
    const count = placements.filter((placement) => covers(placement, length, cell)).length;
    return { count, total: placements.length };
  }

  private updateContacts(): void {
    const { options, view } = this;
    this.contacts = contactsOf(options, view);
    this.targets = this.contacts.filter((contact) => isUnfinished(options, view, contact));
    this.hidden = this.hidden.filter(({ ship }) => view.hits[ship] === 0);
    this.coverages = this.coverages.filter((kept) => this.hidden.some(({ coverage }) => coverage === kept));
    for (const contact of this.contacts) {
      const part = certainPart(contact);
      if (!part) continue;
      for (const cell of cellsOf(part, part.length)) if (view.marks[cell] === UNPROBED) this.close(cell);
    }
  }

  private close(cell: number): void {
    if (this.closed[cell]) return;
    for (const coverage of this.coverages) coverage.close(cell, this.closed);
    this.closed[cell] = 1;
  }
}

/** The first cell with the highest score. */
export function firstBest(scores: Float64Array): number {
  let best = 0;
  for (let cell = 1; cell < scores.length; cell++) if (scores[cell]! > scores[best]!) best = cell;
  return best;
}
