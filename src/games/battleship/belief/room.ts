import { cellsAround, cellsOf } from '../rules/fleet';
import type { Belief } from './belief';
import type { Contact } from './contacts';

/**
 * For each of a contact's placements, the share of the hidden ships' placements that it leaves room for, taking
 * those ships one at a time. A placement is as likely as the ways to lay the rest of the fleet around it.
 */
export function roomLeftBy({ placements, length }: Contact, { options, hidden, closed }: Belief): number[] {
  return placements.map((placement) => {
    const blocked = closed.slice();
    const coverages = hidden.map(({ coverage }) => coverage.copy());
    for (const cell of cellsOf(placement, length)) {
      for (const near of options.apart ? [cell, ...cellsAround(options.size, cell)] : [cell]) {
        if (blocked[near]) continue;
        for (const coverage of coverages) coverage.close(near, blocked);
        blocked[near] = 1;
      }
    }
    return coverages.reduce((room, { total }, index) => room * (total / hidden[index]!.coverage.total), 1);
  });
}
