import { mostBy } from '../../../core/numbers';
import type { AnyBelief } from '../belief';
import type { Belief, Hidden } from '../belief/belief';
import { leadsOf, type Contact } from '../belief/contacts';
import type { NamedBelief } from '../belief/named';
import { UnnamedBelief } from '../belief/unnamed';
import { UNNAMED } from '../rules/types';

/** How much of a probe's work a cell does, from 0 to 1, and for which ship. */
interface Use {
  /** UNNAMED for whichever ship made a hit. */
  ship: number;
  worth: number;
}

export const CERTAIN = 1 - 1e-9;
/** A lead that is fainter than this is worth less than a probe, even if it is the best. */
const FAIR_LEAD = 0.2;

/** The information in an answer that is yes with this chance. */
function bits(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}

function useAgainstContact(belief: NamedBelief, contact: Contact, cell: number): Use {
  const { ship, placements } = contact;
  const leads = leadsOf(belief.options, belief.view, contact);
  const count = leads.find((lead) => lead.cell === cell)?.count ?? 0;
  if (count === placements.length) return { ship, worth: 1 };
  const value = (covering: number) =>
    belief.options.until === 'sunk' ? covering : bits(covering / placements.length);
  // A certain hit can be taken at any time, so it is no reason to fault a fair guess.
  const guesses = leads.filter((lead) => lead.count < placements.length).map((lead) => value(lead.count));
  return { ship, worth: count === 0 ? 0 : value(count) / Math.max(...guesses) };
}

function useAgainstHits({ leads }: UnnamedBelief, cell: number): Use {
  // As with a named ship, a certain hit can be taken at any time.
  const bestGuess = leads.reduce((best, lead) => (lead < CERTAIN ? Math.max(best, lead) : best), FAIR_LEAD);
  return { ship: UNNAMED, worth: Math.min(1, leads[cell]! / bestGuess) };
}

function useAgainstHidden(belief: Belief, { ship, coverage: { counts, total } }: Hidden, cell: number): Use {
  const value = (count: number) => (count === total && belief.options.until === 'located' ? 0 : count);
  const most = counts.reduce((best, count) => Math.max(best, value(count)), 1);
  return { ship, worth: value(counts[cell]!) / most };
}

/** Every ship must be dealt with in the end, so a probe is judged by the ship that it serves best. */
export function bestUse(belief: AnyBelief, cell: number): Use {
  const uses = [
    ...(belief instanceof UnnamedBelief
      ? [useAgainstHits(belief, cell)]
      : belief.targets.map((contact) => useAgainstContact(belief, contact, cell))),
    ...belief.hidden.map((hidden) => useAgainstHidden(belief, hidden, cell)),
  ];
  return mostBy(uses, ({ worth }) => worth);
}

export function chanceOfHit(belief: AnyBelief, cell: number): number {
  if (belief instanceof UnnamedBelief) return Math.min(1, belief.chances()[cell]!);
  const shares = belief.options.fleet.map((_, ship) => belief.share(ship, cell));
  return Math.min(
    1,
    shares.reduce((sum, { count, total }) => sum + count / total, 0),
  );
}
