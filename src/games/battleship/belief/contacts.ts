import { clash, covers } from '../rules/fleet';
import { placementsFitting } from '../rules/located';
import { UNPROBED, type BattleshipOptions, type BattleshipView, type Placement } from '../rules/types';

type Answers = Readonly<Pick<BattleshipView, 'marks' | 'hits'>>;

/** A ship that has been hit, and where it can still lie. */
export interface Contact {
  readonly ship: number;
  readonly length: number;
  /** One of its hits. */
  readonly anchor: number;
  /** The horizontal placements from left to right, then the vertical ones from top to bottom. */
  placements: Placement[];
}

/** An unprobed cell, and how many of a contact's placements cover it. */
export interface Lead {
  readonly cell: number;
  readonly count: number;
}

/** The stretch that all of a contact's placements cover: only its anchor, until its direction is known. */
export function certainPart({ placements, length, anchor }: Contact): Placement & { length: number } {
  const first = placements[0]!;
  const { start, step } = placements[placements.length - 1]!;
  if (first.step !== step) return { start: anchor, step: 1, length: 1 };
  return { start, step, length: length - (start - first.start) / step };
}

/** Drops the placements that clash with the cells that another ship must cover. Returns whether it dropped any. */
function narrow(options: BattleshipOptions, contact: Contact, other: Contact): boolean {
  const before = contact.placements.length;
  if (before === 1 || contact === other) return false;
  const part = certainPart(other);
  const kept = contact.placements.filter((next) => !clash(options, next, contact.length, part, part.length));
  // None is left only after an answer that cannot be, such as the coach may imagine on a crowded board.
  if (kept.length > 0) contact.placements = kept;
  return contact.placements.length < before;
}

/** Narrows the targets by all the contacts, until that changes nothing. */
export function narrowAll(
  options: BattleshipOptions,
  targets: readonly Contact[],
  contacts: readonly Contact[],
): void {
  for (let hasNarrowed = contacts.length > 1; hasNarrowed;) {
    hasNarrowed = false;
    for (const target of targets)
      for (const other of contacts) if (narrow(options, target, other)) hasNarrowed = true;
  }
}

export function contactOf(options: BattleshipOptions, view: Answers, ship: number): Contact {
  return {
    ship,
    length: options.fleet[ship]!,
    anchor: view.marks.indexOf(ship + 1),
    placements: placementsFitting(options, view, ship),
  };
}

/** Keeps the placements that agree with the answer at a cell. */
export function answerContact(contact: Contact, { marks }: Answers, cell: number): void {
  const { placements, length, ship } = contact;
  if (placements.length === 1) return;
  const isHit = marks[cell] === ship + 1;
  let kept = 0;
  for (const placement of placements)
    if (covers(placement, length, cell) === isHit) placements[kept++] = placement;
  while (placements.length > kept) placements.pop();
}

/** Whether the stopping rule asks for more probes at this ship. */
export function isUnfinished({ until }: BattleshipOptions, view: Answers, contact: Contact): boolean {
  return until === 'sunk' ? view.hits[contact.ship]! < contact.length : contact.placements.length > 1;
}

/** The cells worth probing at a contact. Until located, a certain hit tells nothing and is left out. */
export function leadsOf({ until }: BattleshipOptions, view: Answers, contact: Contact): Lead[] {
  const { placements, length } = contact;
  const leads: Lead[] = [];
  for (let first = 0; first < placements.length;) {
    // The placements in one direction are a run, each starting one cell after the last.
    const { start, step } = placements[first]!;
    let run = 1;
    while (placements[first + run]?.step === step) run++;
    first += run;
    for (let offset = 0; offset < run + length - 1; offset++) {
      const cell = start + offset * step;
      const count = Math.min(offset + 1, run, run + length - 1 - offset);
      const isTelling = until === 'sunk' || count < placements.length;
      if (isTelling && view.marks[cell] === UNPROBED) leads.push({ cell, count });
    }
  }
  return leads;
}
