import { heatFromWeights, type Heat, type Searcher, type StartSearch } from '../../../core/game/strategy';
import type { Answers } from '../belief/belief';
import type { Contact } from '../belief/contacts';
import { NamedBelief } from '../belief/named';
import { roomLeftBy } from '../belief/room';
import { canFollow, kernelFollowing } from '../kernel';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { Book } from './book';
import { CacheCursor, cacheFor, type PositionCache } from './position-cache';
import { explainProbe } from './reasons';
import { followRoute, usefulnessOnRoute } from './route';
import { huntingProbe, surveyedProbe, usefulnessInHunt } from './survey';
import { closeIn } from './targeting';
import { unnamedSearch } from './unnamed';

/** Hunts by the book where there is one and by survey elsewhere, and closes in on each ship that it hits. */
class Strategist implements Searcher<Battleship> {
  private readonly cached: CacheCursor;
  /** Made only when needed, since most probes come from the cache. */
  private belief: NamedBelief | undefined;
  private firstHidden = 0;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly book: Book | undefined,
    cache: PositionCache,
    private readonly isInKernel: boolean,
  ) {
    this.cached = new CacheCursor(cache, view, () => this.plan());
  }

  choose(): number {
    const { hits } = this.view;
    while (this.firstHidden < hits.length && hits[this.firstHidden] !== 0) this.firstHidden++;
    if (this.firstHidden < hits.length) return this.cached.nextProbe();
    // Two games seldom end alike, so once every ship has been hit nothing is cached.
    return this.isInKernel
      ? this.kernelProbe()
      : closeIn(this.options, this.view, this.currentBelief().targets);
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
    if (this.isInKernel) return [this.kernelProbe()];
    const belief = this.currentBelief();
    const route = this.book?.route(this.view);
    if (belief.targets.length > 0) {
      const usefulness = () => (route ? usefulnessOnRoute(belief, route) : usefulnessInHunt(belief));
      // Where ships keep apart, each blocks so much water that some placements leave far more room, and so are likelier.
      const oddsOf = this.options.apart ? (target: Contact) => roomLeftBy(target, belief) : undefined;
      return [closeIn(this.options, this.view, belief.targets, usefulness, oddsOf)];
    }
    const probes = route ? followRoute(belief, route) : [];
    return probes.length > 0 ? probes : [huntingProbe(belief)];
  }

  private kernelProbe(): number {
    return kernelFollowing(this.options, this.view).strategicProbe();
  }

  private currentBelief(): NamedBelief {
    return (this.belief ??= new NamedBelief(this.options, this.view)).update();
  }
}

export function strategic(options: BattleshipOptions): StartSearch<Battleship> {
  if (options.reports === 'sunk') return unnamedSearch(options, surveyedProbe);
  const book = Book.for(options);
  const cache = cacheFor(options);
  const isInKernel = !book && canFollow(options);
  return (view) => new Strategist(options, view, book, cache, isInKernel);
}
