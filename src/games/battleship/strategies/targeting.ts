import type { Answers } from '../belief/belief';
import { leadsOf, type Contact, type Lead } from '../belief/contacts';
import { covers } from '../rules/fleet';
import { LARGEST_BOARD } from '../rules/options';
import type { BattleshipOptions } from '../rules/types';

/** Solving takes time like the fourth power of a ship's length. This allows for ships of up to 6. */
const MOST_PLACEMENTS_SOLVED = 12;
/** Odds of 0 mark a set as unsolved, so real odds are kept above that. */
const LEAST_ODDS = 1e-9;

// Scratch tables for `solve`: the odds of each set of placements (0 until it is solved), and its cost weighed by them.
const odds = new Float64Array(2 ** MOST_PLACEMENTS_SOLVED);
const costs = new Float64Array(2 ** MOST_PLACEMENTS_SOLVED);

// For each lead: the set of placements that it would hit, and what a miss there costs.
const hitSets = new Int32Array(2 * LARGEST_BOARD);
const missCosts = new Float64Array(hitSets.length);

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
  placementOdds?: readonly number[],
): number {
  const { placements, length } = target;
  // A set of placements is a number with one bit for each.
  for (let lead = 0; lead < leads.length; lead++) {
    const { cell } = leads[lead]!;
    let set = 0;
    for (let bit = 0; bit < placements.length; bit++)
      if (covers(placements[bit]!, length, cell)) set |= 1 << bit;
    hitSets[lead] = set;
    missCosts[lead] = 1 - usefulness(cell);
  }
  const sets = 1 << placements.length;
  odds.fill(0, 0, sets);
  for (let bit = 0; bit < placements.length; bit++) {
    odds[1 << bit] = Math.max(LEAST_ODDS, placementOdds?.[bit] ?? 1);
    costs[1 << bit] = 0;
  }
  return leads[solveSet(sets - 1, leads.length, until === 'sunk' ? 0 : 1)]!.cell;
}

/** Fills in the tables for a set of placements, and returns the index of the best lead for it. */
function solveSet(set: number, leads: number, hitCost: number): number {
  let best = 0;
  let least = Infinity;
  for (let lead = 0; lead < leads; lead++) {
    const hit = set & hitSets[lead]!;
    const miss = set ^ hit;
    if (hit === 0 || miss === 0) continue;
    if (odds[hit] === 0) solveSet(hit, leads, hitCost);
    if (odds[miss] === 0) solveSet(miss, leads, hitCost);
    odds[set] = odds[hit]! + odds[miss]!;
    const cost = costs[hit]! + odds[hit]! * hitCost + costs[miss]! + odds[miss]! * missCosts[lead]!;
    if (cost < least) {
      least = cost;
      best = lead;
    }
  }
  costs[set] = least;
  return best;
}

/**
 * The next probe at one of the ships that have been hit. `usefulness` is given while others are hidden, and asked for
 * only if it matters. Without `oddsOf`, a ship's placements are equally likely. The last ship, and one with too many
 * placements to solve, gets the greedy probe.
 */
export function closeIn(
  options: BattleshipOptions,
  view: Answers,
  targets: readonly Contact[],
  usefulness?: () => Usefulness,
  oddsOf?: (target: Contact) => readonly number[],
): number {
  // Settling the one with the fewest placements may narrow the others for free.
  const target = targets.reduce((best, next) =>
    next.placements.length < best.placements.length ? next : best,
  );
  const leads = leadsOf(options, view, target);
  const placements = target.placements.length;
  const greedy = greedyLead(options, leads, placements);
  const isCertain = greedy.count === placements;
  if (!usefulness || isCertain || placements > MOST_PLACEMENTS_SOLVED) return greedy.cell;
  return solve(options, target, leads, usefulness(), oddsOf?.(target));
}
