import type { Coach, Grade, Judge } from '../../core/coach';
import { Random } from '../../core/random';
import { heatFromWeights } from '../../core/strategy';
import type { Heat, Searcher } from '../../core/strategy';
import { capitalise } from '../../core/text';
import { leadsOf } from './belief/contacts';
import type { Contact } from './belief/contacts';
import { firstBest, FleetBelief } from './belief/fleet-belief';
import type { Hidden } from './belief/fleet-belief';
import { cellName, shipNames } from './rules/names';
import { MISS } from './rules/types';
import type { Battleship, BattleshipMove } from './rules/types';
import { describeProbe } from './strategies/reasons';
import { strategic } from './strategies/strategic';

/** How much of a probe's work a cell does, from 0 to 1, and for which ship. */
interface Use {
  ship: number;
  worth: number;
}

/** The information in an answer that is yes with this chance. */
function bits(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}

function useAgainstContact(belief: FleetBelief, contact: Contact, cell: number): Use {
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

function useAgainstHidden(
  belief: FleetBelief,
  { ship, coverage: { counts, total } }: Hidden,
  cell: number,
): Use {
  const value = (count: number) => (count === total && belief.options.until === 'located' ? 0 : count);
  const most = counts.reduce((best, count) => Math.max(best, value(count)), 1);
  return { ship, worth: value(counts[cell]!) / most };
}

/** Every ship must be dealt with in the end, so a probe is judged by the ship that it serves best. */
function bestUse(belief: FleetBelief, cell: number): Use {
  return [
    ...belief.targets.map((contact) => useAgainstContact(belief, contact, cell)),
    ...belief.hidden.map((hidden) => useAgainstHidden(belief, hidden, cell)),
  ].reduce((best, use) => (use.worth > best.worth ? use : best));
}

class BattleshipJudge implements Judge<Battleship> {
  constructor(
    private readonly belief: FleetBelief,
    private readonly adviser: Searcher<Battleship>,
  ) {}

  advise(): { move: number; reason: string } {
    const planned = this.adviser.choose() as number;
    // The strategy takes the ships one at a time, so on a crowded board it may plan a probe that cannot hit.
    const chances = this.belief.update().shownChances();
    const likeliest = firstBest(chances);
    const move = chances[planned] === 0 && chances[likeliest]! > 0 ? likeliest : planned;
    return { move, reason: capitalise(describeProbe(this.belief.update(), move)) };
  }

  heat(): Heat {
    return heatFromWeights(this.belief.update().shownChances(), this.belief.options.size);
  }

  grade(move: BattleshipMove): Grade<Battleship> | undefined {
    if (move === 'give up') return undefined;
    const belief = this.belief.update();
    const advice = this.advise().move;
    const shortfall = bestUse(belief, advice).worth - bestUse(belief, move).worth;
    const loss = Math.max(0, Math.round(100 * shortfall) / 100);
    const chance = this.chanceOfHit(move);
    return {
      best: loss > 0 ? advice : move,
      loss,
      reason: loss > 0 ? this.fault(move, advice) : capitalise(describeProbe(belief, move)),
      luck: () => Number(belief.view.marks[move] !== MISS) - chance,
    };
  }

  private chanceOfHit(cell: number): number {
    const shares = this.belief.options.fleet.map((_, ship) => this.belief.share(ship, cell));
    return Math.min(
      1,
      shares.reduce((sum, { count, total }) => sum + count / total, 0),
    );
  }

  private fault(move: number, advice: number): string {
    const { belief } = this;
    const { size, fleet } = belief.options;
    if (bestUse(belief, move).worth === 0) {
      return this.chanceOfHit(move) === 0
        ? 'No ship still sought fits there, so the miss was certain.'
        : 'That hit was certain, and a ship need only be located, not sunk.';
    }
    const { ship } = bestUse(belief, advice);
    const name = shipNames(fleet)[ship]!;
    const { count, total } = belief.share(ship, advice);
    const better = cellName(advice, size);
    if (count === total) return `${better} was a certain hit on the ${name}.`;
    const tested = belief.share(ship, move).count;
    return tested > count
      ? `${better} splits the ${name}'s ${total} places more evenly: ${count} to ${total - count}.`
      : `${better} tests ${count} of the ${name}'s places; this tests ${tested}.`;
  }
}

/** A probe's loss is the share of a probe that it wastes, beside the one that `strategic` would make. */
export const coach: Coach<Battleship> = {
  measure: () => ({ lossUnit: 'probes', mistake: 0.55, blunder: 0.9, luckUnit: 'hits' }),
  follow: (options, view) =>
    new BattleshipJudge(new FleetBelief(options, view), strategic(options)(view, new Random(['coach']))),
};
