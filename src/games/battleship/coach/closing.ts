import { leastBy, sumOf } from '../../../core/numbers';
import type { Belief } from '../belief/belief';
import { cellsOf } from '../rules/fleet';
import { UNPROBED, type BattleshipOptions } from '../rules/types';

/** A way that a ship may lie, by its unprobed cells. */
interface Candidate {
  cells: readonly number[];
  weight: number;
}

const weightOf = (candidates: readonly Candidate[]) => sumOf(candidates.map(({ weight }) => weight));

/** Until sunk, the misses made by always taking the likeliest cell. Until located, the probes made by halving. */
function settle(until: BattleshipOptions['until'], candidates: readonly Candidate[]): number {
  if (candidates.length < 2) return 0;
  const total = weightOf(candidates);
  const covering = new Map<number, number>();
  for (const { cells, weight } of candidates)
    for (const cell of cells) covering.set(cell, (covering.get(cell) ?? 0) + weight);
  const ideal = until === 'sunk' ? total : total / 2;
  const [probe] = leastBy([...covering], ([, weight]) => Math.abs(weight - ideal));
  const missed = candidates.filter(({ cells }) => !cells.includes(probe));
  const hit = candidates
    .filter(({ cells }) => cells.includes(probe))
    .map(({ cells, weight }) => ({ cells: cells.filter((cell) => cell !== probe), weight }))
    .filter(({ cells }) => cells.length > 0);
  return (until === 'sunk' ? weightOf(missed) : total) + settle(until, hit) + settle(until, missed);
}

/** What it takes to finish with the ships that have been hit, apart from hitting each cell of those that must sink. */
export function closingCost(belief: Belief): number {
  const { options, view } = belief;
  const byHits = new Map<number, Candidate[]>();
  for (const { placement, length, chance } of belief.suspects()) {
    const all = cellsOf(placement, length);
    const cells = all.filter((cell) => view.marks[cell] === UNPROBED);
    const hits = all.filter((cell) => view.marks[cell] !== UNPROBED);
    // Unnamed hits side by side may or may not be of one ship, so each is settled by itself, for its share of the ship.
    const owners = options.reports === 'sunk' ? hits : hits.slice(0, 1);
    for (const hit of cells.length > 0 ? owners : [])
      byHits.set(hit, [...(byHits.get(hit) ?? []), { cells, weight: chance / owners.length }]);
  }
  return sumOf([...byHits.values()].map((candidates) => settle(options.until, candidates)));
}
