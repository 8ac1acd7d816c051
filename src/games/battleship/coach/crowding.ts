// The belief takes the ships one at a time. This says how much they are in each other's way, which matters most where they
// keep apart: a small ship is then far likelier at the edge, and the middle is likely to be ruled out without a probe.
import type { Belief } from '../belief/belief';
import type { Coverage } from '../belief/coverage';
import { cellsAround, cellsOf } from '../rules/fleet';
import type { Waters } from '../rules/types';

/** For each cell, the chance that a ship keeps the others from it. */
export type Claims = Float64Array;

export function claimsOfHidden({ counts, total, length }: Coverage, { size, apart }: Waters): Claims {
  const claims = new Float64Array(counts.length);
  const reach = apart ? 1 : 0;
  // A placement that touches a cell has about 3 × length / (length + 2) of its own cells in the square around it.
  const share = (apart ? (length + 2) / (3 * length) : 1) / total;
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      if (counts[cell] === 0) continue;
      for (let y = Math.max(0, row - reach); y <= Math.min(size - 1, row + reach); y++)
        for (let x = Math.max(0, column - reach); x <= Math.min(size - 1, column + reach); x++)
          claims[y * size + x]! += share * counts[cell]!;
    }
  }
  return claims;
}

/** Of all the ships that have been hit, together. */
export function claimsOfSuspects(belief: Belief): Claims {
  const { size, apart } = belief.options;
  const claims = new Float64Array(size * size);
  for (const { placement, length, chance } of belief.suspects()) {
    const cells = cellsOf(placement, length);
    const around = apart ? cells.flatMap((cell) => cellsAround(size, cell)) : [];
    for (const cell of new Set([...cells, ...around])) claims[cell]! += chance;
  }
  return claims;
}

/** The mean of some values over the cells where a ship may be, each by its chance. */
export function meanWhereItLies({ counts, total, length }: Coverage, values: ArrayLike<number>): number {
  let sum = 0;
  for (let cell = 0; cell < counts.length; cell++) sum += counts[cell]! * values[cell]!;
  return sum / (total * length);
}

/** For each hidden ship, how much likelier it is on a cell than it would be if it were alone. */
export function crowdingAt(belief: Belief, cell: number): number[] {
  const { hidden, options } = belief;
  const claims = hidden.map(({ coverage }) => claimsOfHidden(coverage, options));
  const bySuspects = claimsOfSuspects(belief);
  return hidden.map(({ coverage }, own) => {
    const free = bySuspects.map((claim) => Math.max(0, 1 - claim));
    claims.forEach((claim, other) => {
      const untouched = other === own ? 0 : belief.untouchedChance(hidden[other]!.ship);
      for (let at = 0; at < free.length; at++) free[at]! *= 1 - untouched * Math.min(1, claim[at]!);
    });
    return free[cell]! / meanWhereItLies(coverage, free) || 0;
  });
}
