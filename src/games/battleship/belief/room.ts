import { cellsOf, clash, placementsOf } from '../rules/fleet';
import type { Belief } from './belief';
import type { Contact } from './contacts';

/**
 * For each of a contact's placements, the share of the hidden ships' placements that it leaves room for, taking
 * those ships one at a time. A placement is as likely as the ways to lay the rest of the fleet around it.
 */
export function roomLeftBy({ placements, length }: Contact, { options, hidden, closed }: Belief): number[] {
  const rooms = placements.map(() => 1);
  for (const { coverage } of hidden) {
    const open = placementsOf(options.size, coverage.length).filter((other) =>
      cellsOf(other, coverage.length).every((cell) => !closed[cell]),
    );
    placements.forEach((placement, index) => {
      const clear = open.filter((other) => !clash(options, placement, length, other, coverage.length));
      rooms[index]! *= clear.length / open.length;
    });
  }
  return rooms;
}
