import { cellsOf, covers } from '../rules/fleet';
import { layoutsFitting } from '../rules/located';
import { UNPROBED, type BattleshipOptions } from '../rules/types';
import {
  MOST_LAYOUTS_COUNTED,
  type Answers,
  type Belief,
  type Hidden,
  type Share,
  type Spread,
  type Suspect,
} from './belief';
import {
  answerContact,
  certainPart,
  contactOf,
  isUnfinished,
  leadsOf,
  narrowAll,
  type Contact,
} from './contacts';
import { OpenWater } from './open-water';

/**
 * The belief where a hit names its ship. It takes the ships one at a time, except that where one must lie is closed
 * to the others.
 */
export class NamedBelief implements Belief {
  readonly contacts: Contact[] = [];
  readonly targets: Contact[] = [];
  hiddenShips: number;
  private seen = 0;
  /** Made only when needed, since closing in on a ship does without it. */
  private water: OpenWater | undefined;
  /** How many of the probes the water has been told of, and a bit for each finished contact that it has been told of. */
  private probesClosed = 0;
  private shipsClosed = 0;
  private scratch: Float64Array | undefined;

  constructor(
    readonly options: BattleshipOptions,
    readonly view: Answers,
  ) {
    this.hiddenShips = (1 << options.fleet.length) - 1;
  }

  get closed(): Uint8Array {
    return this.currentWater().closed;
  }

  get hidden(): readonly Hidden[] {
    return this.currentWater().coverageOf(this.hiddenShips);
  }

  update(): this {
    const { options, view, targets } = this;
    for (; this.seen < view.probes.length; this.seen++) {
      const cell = view.probes[this.seen]!;
      for (let index = 0; index < targets.length; index++) answerContact(targets[index]!, view, cell);
      const ship = view.marks[cell]! - 1;
      if (ship >= 0 && this.hiddenShips & (1 << ship)) this.addContact(ship);
    }
    if (targets.length === 0) return this;
    // A ship that is sunk lies only on probed cells, so it can narrow another only by keeping it away.
    narrowAll(options, targets, options.apart || options.until === 'located' ? this.contacts : targets);
    let kept = 0;
    for (const target of targets) if (isUnfinished(options, view, target)) targets[kept++] = target;
    while (targets.length > kept) targets.pop();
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
  private dropForegone(merits: Float64Array): void {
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

  suspects(): Suspect[] {
    return this.targets.flatMap(({ ship, length, placements }) =>
      placements.map((placement) => ({ ship, length, placement, chance: 1 / placements.length })),
    );
  }

  untouchedChance(): number {
    return 1;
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

  private addContact(ship: number): void {
    const contact = contactOf(this.options, this.view, ship);
    this.hiddenShips &= ~(1 << ship);
    insertInOrder(this.contacts, contact);
    insertInOrder(this.targets, contact);
  }

  /** Closes the probed cells, and those that a contact must cover. */
  private currentWater(): OpenWater {
    const water = (this.water ??= new OpenWater(this.options));
    if (this.probesClosed === this.seen) return water;
    while (this.probesClosed < this.seen) water.close(this.view.probes[this.probesClosed++]!);
    for (const contact of this.contacts) {
      if (this.shipsClosed & (1 << contact.ship)) continue;
      if (contact.placements.length === 1) this.shipsClosed |= 1 << contact.ship;
      const { start, step, length } = certainPart(contact);
      for (let cell = start; cell < start + length * step; cell += step) water.closeShip(cell);
    }
    return water;
  }
}

function insertInOrder(contacts: Contact[], contact: Contact): void {
  let at = contacts.length;
  for (; at > 0 && contacts[at - 1]!.ship > contact.ship; at--) contacts[at] = contacts[at - 1]!;
  contacts[at] = contact;
}
