import { heatFromWeights, type Heat, type Searcher, type StartSearch } from '../../../core/game/strategy';
import type { Answers } from '../belief/belief';
import type { Contact } from '../belief/contacts';
import { NamedBelief } from '../belief/named';
import { roomLeftBy } from '../belief/room';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { Book } from './book';
import { canPack } from './fast/packed-belief';
import { packedPlanner } from './fast/planner';
import { Finisher } from './finisher';
import { CacheCursor, cacheFor, type PositionCache } from './position-cache';
import { explainProbe } from './reasons';
import { followRoute, usefulnessOnRoute } from './route';
import { LARGEST_DISCOUNTED, survey, surveyedProbe } from './survey';
import { closeIn } from './targeting';
import { unnamedSearch } from './unnamed';

/** Hunts by the book where there is one and by survey elsewhere, and closes in on each ship that it hits. */
class Strategist implements Searcher<Battleship> {
  private readonly cached: CacheCursor;
  private readonly finisher: Pick<Finisher, 'nextProbe'>;
  /** Made only when needed, since most probes come from the cache. */
  private belief: NamedBelief | undefined;
  private firstHidden = 0;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly book: Book | undefined,
    cache: PositionCache,
    private readonly fast?: (view: Answers) => number,
  ) {
    this.cached = new CacheCursor(cache, view, () => this.plan());
    this.finisher = fast ? { nextProbe: () => fast(view) } : new Finisher(options, view);
  }

  choose(): number {
    const { hits } = this.view;
    while (this.firstHidden < hits.length && hits[this.firstHidden] !== 0) this.firstHidden++;
    return this.firstHidden < hits.length ? this.cached.nextProbe() : this.finisher.nextProbe();
  }

  heat(): Heat {
    return heatFromWeights(this.currentBelief().shownChances(), this.options.size);
  }

  explain(move: number): string {
    const hunting = this.book?.restOfOpening(this.view) ? 'Planned opening' : 'Hunting';
    return explainProbe(this.currentBelief(), move, hunting);
  }

  /** While some ship is hidden: the next probe, and any that are already decided if it misses. */
  private plan(): readonly number[] {
    const opening = this.book?.restOfOpening(this.view);
    if (opening) return opening;
    if (this.fast) return [this.fast(this.view)];
    const belief = this.currentBelief();
    const route = this.book?.route(this.view);
    if (belief.targets.length > 0) {
      const usefulness = () => (route ? usefulnessOnRoute(belief, route) : survey(belief).usefulness);
      // Where ships keep apart, each blocks so much water that some placements leave far more room, and so are likelier.
      const oddsOf = this.options.apart ? (target: Contact) => roomLeftBy(target, belief) : undefined;
      return [closeIn(this.options, this.view, belief.targets, usefulness, oddsOf)];
    }
    const probes = route ? followRoute(belief, route) : [];
    return probes.length > 0 ? probes : [survey(belief).best];
  }

  private currentBelief(): NamedBelief {
    return (this.belief ??= new NamedBelief(this.options, this.view)).update();
  }
}

export function strategic(options: BattleshipOptions): StartSearch<Battleship> {
  if (options.reports === 'sunk') return unnamedSearch(options, surveyedProbe);
  const book = Book.for(options);
  const cache = cacheFor(options);
  const isFast =
    !book && canPack(options) && options.fleet.length > 1 && options.size ** 2 <= LARGEST_DISCOUNTED;
  const fast = isFast ? packedPlanner(options) : undefined;
  return (view) => new Strategist(options, view, book, cache, fast);
}
