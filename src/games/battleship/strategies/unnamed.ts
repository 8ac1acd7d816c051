// The strategies' ways where hits are unnamed, and nobody can close in on one ship at a time.
import { Grid } from '../../../core/grid';
import { heatFromWeights, type StartSearch } from '../../../core/strategy';
import { aPercent } from '../../../core/text';
import { firstBest } from '../belief/belief';
import { UnnamedBelief } from '../belief/unnamed';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { CacheCursor, cacheFor } from './position-cache';
import { survey } from './survey';

/** From this chance that a ship already hit lies on some cell, it is followed up before the hunt goes on. */
const WORTH_FOLLOWING = 0.2;
/** What a miss is worth beside a hit, if it does the whole work of a hunting probe. */
const WORTH_OF_MISS = 0.15;

export function hasLead({ leads, hidden }: UnnamedBelief): boolean {
  return hidden.length === 0 || leads[firstBest(leads)]! >= WORTH_FOLLOWING;
}

/** The likeliest hit, leaning toward one whose miss would help the hunt. Without a lead, the hunt itself. */
export function unnamedProbe(belief: UnnamedBelief, lean?: Float64Array): number {
  const { leads, hidden } = belief;
  const hunt = hidden.length > 0 ? survey(belief, lean) : undefined;
  if (hunt && !hasLead(belief)) return hunt.best;
  const chances = belief.chances();
  return firstBest(
    leads.map((lead, cell) =>
      lead > 0 ? chances[cell]! + WORTH_OF_MISS * (1 - lead) * (hunt?.usefulness(cell) ?? 0) : 0,
    ),
  );
}

/** The cells beside a hit that are about as likely as any to continue its ship. */
export function cellsAlong({ leads, view, options: { size } }: UnnamedBelief): number[] {
  const grid = new Grid(size);
  const beside = [...leads.keys()].filter(
    (cell) => leads[cell]! > 0 && grid.neighbours(cell).some((near) => view.marks[near]! > 0),
  );
  const most = beside.reduce((best, cell) => Math.max(best, leads[cell]!), 0);
  return beside.filter((cell) => leads[cell]! >= most / 3);
}

export function describeUnnamed(belief: UnnamedBelief, cell: number): string {
  return `${belief.leads[cell]! > 0 && hasLead(belief) ? 'Closing in' : 'Hunting'}: ${aPercent(Math.min(1, belief.chances()[cell]!))} chance of a hit.`;
}

/** `choose` is asked of a belief that is up to date. */
export function unnamedSearch(
  options: BattleshipOptions,
  choose: (belief: UnnamedBelief) => number,
): StartSearch<Battleship> {
  const cache = cacheFor(options);
  return (view) => {
    let belief: UnnamedBelief | undefined;
    const current = () => (belief ??= new UnnamedBelief(options, view)).update();
    const cached = new CacheCursor(cache, view, () => [choose(current())]);
    return {
      choose: () => cached.nextProbe(),
      heat: () => heatFromWeights(current().shownChances(), options.size),
      explain: (move: number) => describeUnnamed(current(), move),
    };
  };
}
