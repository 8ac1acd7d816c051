import type { Answers } from '../belief/belief';
import { certainPart, leadsOf, type Contact, type Lead } from '../belief/contacts';
import { kernelFor } from '../kernel';
import { covers } from '../rules/fleet';
import { UNPROBED, type BattleshipOptions } from '../rules/types';

/** How much of a hunting probe's work a probe at this cell does, from 0 to 1. */
export type Usefulness = (cell: number) => number;

/** The likeliest hit until sunk; until located, the probe that splits the placements most evenly. */
function greedyLead({ until }: BattleshipOptions, leads: readonly Lead[], placements: number): Lead {
  const ideal = until === 'sunk' ? placements : placements / 2;
  return leads.reduce((best, lead) =>
    Math.abs(lead.count - ideal) < Math.abs(best.count - ideal) ? lead : best,
  );
}

/** The first probe of the cheapest way to tell a target's placements apart. */
function solve(
  options: BattleshipOptions,
  { placements, length }: Contact,
  leads: readonly Lead[],
  usefulness: Usefulness,
  placementOdds?: readonly number[],
): number {
  const kernel = kernelFor(options);
  kernel.startSolving(placements.length, options.until === 'sunk');
  placementOdds?.forEach((odds, placement) => kernel.setOdds(placement, odds));
  for (const { cell } of leads) {
    let hits = 0;
    for (let bit = 0; bit < placements.length; bit++)
      if (covers(placements[bit]!, length, cell)) hits |= 1 << bit;
    kernel.addLead(cell, hits, usefulness(cell));
  }
  return kernel.solve();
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
  let target = targets[0]!;
  for (const next of targets) if (next.placements.length < target.placements.length) target = next;
  if (options.until === 'sunk') {
    // A certain hit has to be made in any case.
    const { start, step, length } = certainPart(target);
    for (let cell = start; cell < start + length * step; cell += step)
      if (view.marks[cell] === UNPROBED) return cell;
  }
  const leads = leadsOf(options, view, target);
  const placements = target.placements.length;
  if (!usefulness || placements > kernelFor(options).MOST_PLACEMENTS_SOLVED.value)
    return greedyLead(options, leads, placements).cell;
  return solve(options, target, leads, usefulness(), oddsOf?.(target));
}
