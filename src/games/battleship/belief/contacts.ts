import { overlap } from '../rules/fleet';
import { placementsFitting } from '../rules/located';
import { UNPROBED } from '../rules/types';
import type { BattleshipOptions, BattleshipView, Placement } from '../rules/types';

export type Answers = Readonly<Pick<BattleshipView, 'marks' | 'hits' | 'probes'>>;

/** A ship that has been hit, and where it can still lie. */
export interface Contact {
  readonly ship: number;
  readonly length: number;
  /** Those along the row, then those along the column, each in order. */
  placements: Placement[];
}

/** An unprobed cell, and how many of a contact's placements cover it. */
export interface Lead {
  readonly cell: number;
  readonly count: number;
}

/** The stretch that all of a contact's placements cover, once its direction is known. */
export function certainPart({ placements, length }: Contact): (Placement & { length: number }) | undefined {
  const first = placements[0]!;
  const { start, step } = placements[placements.length - 1]!;
  return first.step === step ? { start, step, length: length - (start - first.start) / step } : undefined;
}

/** Drops the placements that cross another ship's certain part, and says whether there were any. */
function narrow(contact: Contact, other: Contact): boolean {
  const before = contact.placements.length;
  const part = before > 1 && contact !== other && certainPart(other);
  if (!part) return false;
  contact.placements = contact.placements.filter((next) => !overlap(next, contact.length, part, part.length));
  return contact.placements.length < before;
}

/** Every ship that has been hit, in the order of the fleet. */
export function contactsOf(options: BattleshipOptions, view: Answers): Contact[] {
  const contacts: Contact[] = [];
  options.fleet.forEach((length, ship) => {
    if (view.hits[ship]) contacts.push({ ship, length, placements: placementsFitting(options, view, ship) });
  });
  while (contacts.some((contact) => contacts.some((other) => narrow(contact, other))));
  return contacts;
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
