import { covers } from '../fleet';
import type { BattleshipOptions } from '../types';
import { leadsOf } from './contacts';
import type { Answers, Contact, Lead } from './contacts';

/** Solving takes time like the fourth power of a ship's length. This allows for ships of up to 6. */
const MOST_PLACEMENTS_SOLVED = 12;

/** How much of a hunting probe's work a probe at this cell does, from 0 to 1. */
export type Usefulness = (cell: number) => number;

/** The likeliest hit until sunk; until located, the probe that splits the placements most evenly. */
function greedyLead({ until }: BattleshipOptions, leads: readonly Lead[], placements: number): Lead {
  const ideal = until === 'sunk' ? placements : placements / 2;
  return leads.reduce((best, lead) =>
    Math.abs(lead.count - ideal) < Math.abs(best.count - ideal) ? lead : best,
  );
}

/**
 * The first probe of the cheapest way to tell a target's placements apart, over every way there is.
 * A miss costs less the more it helps the hunt, and until sunk a hit is free, since it has to be made anyway.
 */
function solve(
  { until }: BattleshipOptions,
  target: Contact,
  leads: readonly Lead[],
  usefulness: Usefulness,
): number {
  const { placements, length } = target;
  const hitCost = until === 'sunk' ? 0 : 1;
  // A set of placements is a number with one bit for each.
  const hitSets = leads.map(({ cell }) =>
    placements.reduce((set, placement, bit) => (covers(placement, length, cell) ? set | (1 << bit) : set), 0),
  );
  const missCosts = leads.map(({ cell }) => 1 - usefulness(cell));
  const solved = new Map<number, { size: number; cost: number; lead: number }>();
  placements.forEach((_, bit) => solved.set(1 << bit, { size: 1, cost: 0, lead: 0 }));

  const plan = (set: number) => {
    const known = solved.get(set);
    if (known) return known;
    const best = { size: 0, cost: Infinity, lead: 0 };
    for (let lead = 0; lead < hitSets.length; lead++) {
      const hits = set & hitSets[lead]!;
      if (hits === 0 || hits === set) continue;
      const hit = plan(hits);
      const miss = plan(set ^ hits);
      const cost = hit.cost + hit.size * hitCost + miss.cost + miss.size * missCosts[lead]!;
      if (cost >= best.cost) continue;
      best.size = hit.size + miss.size;
      best.cost = cost;
      best.lead = lead;
    }
    solved.set(set, best);
    return best;
  };
  return leads[plan(2 ** placements.length - 1).lead]!.cell;
}

/** The next probe at a ship that has been hit. `usefulness` is given while other ships are hidden. */
export function closeIn(
  options: BattleshipOptions,
  view: Answers,
  target: Contact,
  usefulness?: Usefulness,
): number {
  const leads = leadsOf(options, view, target);
  const placements = target.placements.length;
  const greedy = greedyLead(options, leads, placements);
  const isCertain = greedy.count === placements;
  if (!usefulness || isCertain || placements > MOST_PLACEMENTS_SOLVED) return greedy.cell;
  return solve(options, target, leads, usefulness);
}
